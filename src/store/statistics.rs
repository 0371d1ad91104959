//! The totals of the matches that count.

use std::collections::BTreeMap;

use super::{Entry, Feats};
use crate::rules::Mode;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Whether each finished match was won, oldest first.
    pub results: Vec<bool>,
    pub unfinished: usize,
    /// Wins and matches, by the opponents' level, for 2v2 and then 1v1.
    pub by_level: BTreeMap<String, [(u32, u32); 2]>,
    /// Of the finished matches.
    pub feats: Feats,
}

impl Statistics {
    pub fn of<'a>(oldest_first: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut totals = Self::default();
        for entry in oldest_first.into_iter().filter(|entry| entry.counts()) {
            let Some(won) = entry.won else {
                totals.unfinished += 1;
                continue;
            };
            totals.results.push(won);
            totals.feats.add(&entry.feats);
            if let Some(level) = entry.level() {
                let modes = totals.by_level.entry(level.to_owned()).or_default();
                let (wins, matches) =
                    &mut modes[usize::from(entry.header.setup.mode == Mode::OneVsOne)];
                *wins += u32::from(won);
                *matches += 1;
            }
        }
        totals
    }

    pub fn wins(&self) -> usize {
        self.results.iter().filter(|&&won| won).count()
    }

    /// The wins in a row up to now, and the most ever.
    pub fn streaks(&self) -> (usize, usize) {
        let mut runs = self.results.split(|&won| !won).map(<[bool]>::len);
        (runs.clone().next_back().unwrap_or(0), runs.by_ref().max().unwrap_or(0))
    }
}
