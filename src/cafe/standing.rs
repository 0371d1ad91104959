//! Where the player stands on the tour and in rating, as their records show it.

use super::{Cafe, Tour, rating};
use crate::store::Entry;

#[derive(Default)]
pub struct Standing {
    stars: Vec<[bool; 3]>,
    /// After each rated match.
    pub ratings: Vec<f32>,
}

impl Standing {
    pub fn of<'a>(oldest_first: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        Self {
            stars: Tour::built_in().stars(oldest_first.clone()),
            ratings: rating::history(oldest_first),
        }
    }

    pub fn stars(&self, place: usize) -> [bool; 3] {
        self.stars.get(place).copied().unwrap_or_default()
    }

    pub fn is_open(&self, place: usize) -> bool {
        place == 0 || self.stars(place - 1)[0] || self.stars(place)[0]
    }

    /// The cafés whose table, card back and regulars the player has earned.
    pub fn won(&self) -> impl Iterator<Item = &'static Cafe> + Clone {
        let cafes = Tour::built_in().cafes.iter().enumerate();
        cafes.filter(|&(place, _)| self.stars(place)[0]).map(|(_, cafe)| cafe)
    }

    pub fn rating(&self) -> f32 {
        self.ratings.last().copied().unwrap_or(rating::FIRST)
    }

    /// The first café that has not been won or else the one whose regulars are the closest match.
    pub fn next_cafe(&self) -> usize {
        let Tour { cafes, ratings } = Tour::built_in();
        let gap = |&place: &usize| {
            let both: u16 = cafes[place].regulars.iter().filter_map(|id| ratings.get(id)).sum();
            (f32::from(both) / 2.0 - self.rating()).abs() as u32
        };
        let places = 0..cafes.len();
        places.clone().find(|&place| !self.stars(place)[0]).or(places.min_by_key(gap)).unwrap_or(0)
    }
}
