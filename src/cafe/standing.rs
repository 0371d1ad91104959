//! Where the player stands on the tour and in rating, as their records show it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use jiff::civil::Date;

use super::daily::{self, FirstTry};
use super::rating::{self, RatingChange};
use super::{Cafe, Tour, first_release};
use crate::notation::Player;
use crate::store::Entry;

/// A café is known by its place in the tour, so a changed tour needs a new standing.
#[derive(Debug, Default)]
pub struct Standing {
    stars: Vec<[bool; 3]>,
    /// After each rated match, in the order in which they ended.
    pub ratings: Vec<f32>,
    /// How many matches are unfinished, and would count. A daily deck is no match.
    pub adjourned: usize,
    /// The try that counts of each daily deck that the player has begun.
    pub dailies: BTreeMap<Date, FirstTry>,
    /// The profiles with which or against which the player has finished a match.
    met: BTreeSet<String>,
    /// By the record's file.
    rewards: HashMap<PathBuf, Reward>,
}

/// What one match brought.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reward {
    /// `None` if it was not rated.
    pub rating: Option<RatingChange>,
    /// Those of its café's stars that it earned.
    pub stars: [bool; 3],
    /// Those of them that no earlier match had.
    pub new_stars: [bool; 3],
}

impl Reward {
    /// Whether it is the first win at its café, which brings the prizes.
    pub fn wins_cafe(self) -> bool {
        self.new_stars[0]
    }
}

impl Standing {
    /// It needs every entry of the history, in any order.
    pub fn of<'a>(tour: &Tour, entries: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let is_adjourned = |entry: &&Entry| entry.won.is_none() && entry.counts();
        let mut standing = Self {
            stars: vec![[false; 3]; tour.cafes.len()],
            adjourned: entries.clone().filter(is_adjourned).count(),
            dailies: daily::first_tries(entries.clone()),
            ..Self::default()
        };
        for entry in in_order_of_ending(entries) {
            standing.add(tour, entry);
        }
        standing
    }

    fn add(&mut self, tour: &Tour, entry: &Entry) {
        let rating = rating::change(tour, entry, &self.ratings);
        self.ratings.extend(rating.map(|change| change.after));

        if entry.is_own() {
            let profiles = entry.header.seats.iter().filter_map(Player::profile);
            self.met.extend(profiles.map(str::to_owned));
        }

        let mut reward = Reward { rating, ..Reward::default() };
        if let Some(place) = tour.place_of(entry.header.occasion.as_ref()) {
            reward.stars = stars_earned(&tour.cafes[place], entry);
            for (star, is_held) in self.stars[place].iter_mut().enumerate() {
                reward.new_stars[star] = reward.stars[star] && !*is_held;
                *is_held |= reward.stars[star];
            }
        }
        self.rewards.insert(entry.path.clone(), reward);
    }

    /// What a match of the history brought, which is nothing if it is unfinished.
    pub fn reward(&self, entry: &Entry) -> Reward {
        self.rewards.get(&entry.path).copied().unwrap_or_default()
    }

    /// How many matches are rated.
    pub fn rated(&self) -> usize {
        self.ratings.len()
    }

    /// A café's stars. They need not all come from one match.
    pub fn stars(&self, place: usize) -> [bool; 3] {
        self.stars.get(place).copied().unwrap_or_default()
    }

    /// How many stars the whole tour has given.
    pub fn star_count(&self) -> usize {
        self.stars.iter().flatten().filter(|&&is_earned| is_earned).count()
    }

    pub fn has_met(&self, profile: &str) -> bool {
        self.met.contains(profile)
    }

    /// A café's first star is for winning there.
    pub fn is_won(&self, place: usize) -> bool {
        self.stars(place)[0]
    }

    pub fn is_open(&self, place: usize) -> bool {
        place == 0 || self.is_won(place - 1) || self.is_won(place)
    }

    /// The cafés whose table, card back and regulars the player has earned.
    pub fn won<'t>(&self, tour: &'t Tour) -> impl Iterator<Item = &'t Cafe> + Clone {
        let cafes = tour.cafes.iter().enumerate();
        cafes.filter(|&(place, _)| self.is_won(place)).map(|(_, cafe)| cafe)
    }

    pub fn rating(&self) -> f32 {
        self.ratings.last().copied().unwrap_or(rating::FIRST)
    }

    /// The first café that has not been won or else the one whose regulars are the closest match.
    pub fn next_cafe(&self, tour: &Tour) -> usize {
        let places = 0..tour.cafes.len();
        if let Some(place) = places.clone().find(|&place| !self.is_won(place)) {
            return place;
        }
        let gap =
            |&place: &usize| (tour.rating_of(&tour.cafes[place]) - self.rating()).abs() as u32;
        places.min_by_key(gap).unwrap_or(0)
    }
}

/// The finished matches. Those whose records do not tell their end come first, in the order of
/// their files' names, which is how the first release rated them.
fn in_order_of_ending<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<&'a Entry> {
    let mut finished: Vec<_> = entries.filter(|entry| entry.won.is_some()).collect();
    finished.sort_by_cached_key(|entry| {
        let finish = entry.header.finish.as_ref();
        let end = finish.map(|finish| (finish.counts_at, entry.header.setup.seed));
        (end, entry.path.file_name())
    });
    // A record that has been copied under a second name is still one match.
    finished.dedup_by(|a, b| a.header.finish.is_some() && a.header == b.header);
    finished
}

/// By the goals of the time at which the match ended.
fn stars_earned(cafe: &Cafe, entry: &Entry) -> [bool; 3] {
    match &entry.header.finish {
        Some(finish) => finish.stars,
        None => {
            let goals = first_release::goals(&cafe.id).unwrap_or(cafe.stars);
            goals.map(|goal| goal.is_met_by(entry))
        }
    }
}
