//! The ids of the tree's nodes. A node keeps its id for as long as it is the same thing, so a late
//! request can hit nothing else. No id is used twice, since a reader takes a returning one for dead.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::NodeId;

/// Bevy gives the window its entity's bits, which are below this.
const FIRST: u64 = 1 << 63;

#[derive(Default)]
pub struct Ids {
    /// By the hash of what they stand for, in the last frame and in this one.
    before: HashMap<u64, NodeId>,
    now: HashMap<u64, NodeId>,
    given: u64,
}

impl Ids {
    pub fn next_frame(&mut self) {
        self.before = std::mem::take(&mut self.now);
    }

    pub fn fresh(&mut self) -> NodeId {
        self.given += 1;
        NodeId(FIRST + self.given)
    }

    /// Things that are alike are told apart by their order.
    pub fn of(&mut self, thing: impl Hash) -> NodeId {
        let mut hasher = DefaultHasher::new();
        thing.hash(&mut hasher);
        let mut key = hasher.finish();
        while self.now.contains_key(&key) {
            key = key.wrapping_add(1);
        }
        let id = self.before.get(&key).copied().unwrap_or_else(|| self.fresh());
        *self.now.entry(key).or_insert(id)
    }
}
