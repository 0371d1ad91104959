//! The totals of the matches that count.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Feats, Luck, Tendencies};
use crate::notation::Header;

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    /// Whether each finished match was won, oldest first.
    pub results: Vec<bool>,
    pub unfinished: usize,
    /// By an opponent's profile.
    pub by_opponent: BTreeMap<String, Wins>,
    /// These three are of the finished matches alone, so they tell nothing of a hand still in play.
    pub feats: Feats,
    pub tendencies: Tendencies,
    pub luck: Luck,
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
        self.tendencies += entry.tendencies;
        self.luck += entry.luck;
        for profile in opposing_profiles(&entry.header) {
            let wins = self.by_opponent.entry(profile.to_owned()).or_default();
            wins.won += u32::from(won);
            wins.played += 1;
        }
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

/// Two opponents who play by one profile count once.
fn opposing_profiles(header: &Header) -> BTreeSet<&str> {
    let seats = header.setup.mode.seats().filter(|seat| seat.team() != header.owner.team());
    seats.filter_map(|seat| header.player(seat)?.profile()).collect()
}
