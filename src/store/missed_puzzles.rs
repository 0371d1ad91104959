//! The puzzles that were answered wrong on one day. They count again from the next.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MissedPuzzles {
    /// Written as 2026-12-25.
    day: String,
    ids: BTreeSet<String>,
}

impl MissedPuzzles {
    pub fn contains(&self, id: &str, day: Date) -> bool {
        self.is_of(day) && self.ids.contains(id)
    }

    /// Those of any other day are forgotten.
    pub(super) fn add(&mut self, id: String, day: Date) {
        if !self.is_of(day) {
            *self = Self { day: day.to_string(), ids: BTreeSet::new() };
        }
        self.ids.insert(id);
    }

    fn is_of(&self, day: Date) -> bool {
        self.day == day.to_string()
    }
}
