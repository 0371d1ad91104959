//! The totals of the matches that count.

use std::collections::BTreeMap;

use super::{Entry, Feats};
use crate::rules::Mode;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Whether each finished match was won, oldest first.
    pub results: Vec<bool>,
    pub unfinished: usize,
    /// By the opponents' level.
    pub by_level: BTreeMap<String, WinsByMode>,
    /// Of the finished matches.
    pub feats: Feats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinsByMode {
    pub two_vs_two: Wins,
    pub one_vs_one: Wins,
}

/// So many won, of so many played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub won: u32,
    pub played: u32,
}

impl Statistics {
    pub fn of<'a>(oldest_first: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut totals = Self::default();
        for entry in oldest_first.into_iter().filter(|entry| entry.counts()) {
            match entry.won {
                Some(won) => totals.add_finished(entry, won),
                None => totals.unfinished += 1,
            }
        }
        totals
    }

    fn add_finished(&mut self, entry: &Entry, won: bool) {
        self.results.push(won);
        self.feats += entry.feats;
        let Some(level) = entry.level() else { return };
        let by_mode = self.by_level.entry(level.to_owned()).or_default();
        let wins = match entry.header.setup.mode {
            Mode::TwoVsTwo => &mut by_mode.two_vs_two,
            Mode::OneVsOne => &mut by_mode.one_vs_one,
        };
        wins.won += u32::from(won);
        wins.played += 1;
    }

    pub fn wins(&self) -> usize {
        self.results.iter().filter(|&&won| won).count()
    }

    /// The wins in a row up to now.
    pub fn current_streak(&self) -> usize {
        self.results.iter().rev().take_while(|&&won| won).count()
    }

    /// The most wins in a row ever.
    pub fn best_streak(&self) -> usize {
        self.results.split(|&won| !won).map(<[bool]>::len).max().unwrap_or(0)
    }
}
