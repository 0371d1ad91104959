//! The ids of the tree's nodes. A node keeps its id for as long as it is the same thing, so a late
//! request can hit nothing else. No id is used twice, since a reader ignores one that it has seen
//! removed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::NodeId;

/// Bevy gives the window its entity's bits, which are below this.
const FIRST_ID: u64 = 1 << 63;

#[derive(Default)]
pub struct NodeIds {
    /// Both are keyed by the hash of the thing that the node stands for.
    last_frame: HashMap<u64, NodeId>,
    this_frame: HashMap<u64, NodeId>,
    issued: u64,
}

impl NodeIds {
    /// A thing that is not assigned its id in some frame loses it.
    pub fn start_frame(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    /// An id that has never been used.
    pub fn issue(&mut self) -> NodeId {
        self.issued += 1;
        NodeId(FIRST_ID + self.issued)
    }

    /// The id that this thing had in the last frame, or else a new one.
    pub fn assign(&mut self, thing: impl Hash) -> NodeId {
        let mut hasher = DefaultHasher::new();
        thing.hash(&mut hasher);
        let mut key = hasher.finish();
        // Things that are alike are told apart by their order.
        while self.this_frame.contains_key(&key) {
            key = key.wrapping_add(1);
        }
        let id = match self.last_frame.get(&key) {
            Some(&id) => id,
            None => self.issue(),
        };
        self.this_frame.insert(key, id);
        id
    }
}
