//! The player's rating, by Elo's method, against characters whose own ratings are fixed.

use super::Tour;
use crate::store::Entry;

/// The rating before any match.
pub const FIRST: f32 = 1400.0;

/// How far one match can move a rating: more in the first matches, which have more to tell.
const K_AT_FIRST: f32 = 48.0;
const K: f32 = 24.0;
const FIRST_MATCHES: usize = 15;
/// A side that is rated so much higher is expected to win ten matches for each that it loses.
const TENFOLD_LEAD: f32 = 400.0;

/// The rating after each rated match.
pub fn history<'a>(tour: &Tour, oldest_first: impl Iterator<Item = &'a Entry>) -> Vec<f32> {
    let mut ratings = Vec::new();
    for entry in oldest_first {
        let before = ratings.last().copied().unwrap_or(FIRST);
        let k = if ratings.len() < FIRST_MATCHES { K_AT_FIRST } else { K };
        if let Some(surprise) = surprise(tour, entry, before) {
            ratings.push(before + k * surprise);
        }
    }
    ratings
}

pub fn is_rated(tour: &Tour, entry: &Entry) -> bool {
    surprise(tour, entry, FIRST).is_some()
}

/// The result less the expected result, if the match is rated.
fn surprise(tour: &Tour, entry: &Entry, own_rating: f32) -> Option<f32> {
    if !entry.counts() || entry.header.hinted {
        return None;
    }
    let result = f32::from(entry.won?);
    let lead = rating_lead(tour, entry, own_rating)?;
    let expected = 1.0 / (1.0 + 10_f32.powf(-lead / TENFOLD_LEAD));
    Some(result - expected)
}

/// The mean rating of the owner's side less that of the other, if everyone has a rating.
fn rating_lead(tour: &Tour, entry: &Entry, own_rating: f32) -> Option<f32> {
    let header = &entry.header;
    let mut lead = 0.0;
    for seat in header.setup.mode.seats() {
        let rating = if seat == header.owner {
            own_rating
        } else {
            let profile = header.player(seat)?.profile()?;
            f32::from(*tour.ratings.get(profile)?)
        };
        lead += if seat.team() == header.owner.team() { rating } else { -rating };
    }
    let seats_a_side = header.setup.mode.seat_count() / 2;
    Some(lead / f32::from(seats_a_side))
}
