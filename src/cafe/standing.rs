//! Where the player stands on the tour and in rating, as their records show it.

use super::{Cafe, Tour, rating};
use crate::store::Entry;

/// A café is known by its place in the tour, so a changed tour needs a new standing.
#[derive(Default)]
pub struct Standing {
    stars: Vec<[bool; 3]>,
    /// After each rated match.
    pub ratings: Vec<f32>,
}

impl Standing {
    pub fn of<'a>(tour: &Tour, oldest_first: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        Self {
            stars: tour.stars(oldest_first.clone()),
            ratings: rating::history(tour, oldest_first),
        }
    }

    pub fn stars(&self, place: usize) -> [bool; 3] {
        self.stars.get(place).copied().unwrap_or_default()
    }

    /// A café's first star is for winning there.
    fn is_won(&self, place: usize) -> bool {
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
