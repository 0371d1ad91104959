//! The player's rating, by Elo's method, against characters whose own ratings are fixed.

use super::Tour;
use crate::store::Entry;

pub const FIRST: f32 = 1400.0;
/// How far one match can move a rating: more in the first matches, which have more to tell.
const K_AT_FIRST: f32 = 48.0;
const K: f32 = 24.0;
const FIRST_MATCHES: usize = 15;

/// The rating after each rated match.
pub fn history<'a>(oldest_first: impl Iterator<Item = &'a Entry>) -> Vec<f32> {
    let mut ratings = Vec::new();
    for entry in oldest_first {
        let before = ratings.last().copied().unwrap_or(FIRST);
        let k = if ratings.len() < FIRST_MATCHES { K_AT_FIRST } else { K };
        ratings.extend(surprise(entry, before).map(|surprise| before + k * surprise));
    }
    ratings
}

pub fn is_rated(entry: &Entry) -> bool {
    surprise(entry, FIRST).is_some()
}

/// The result less the expected result, if the match is rated. A side is as strong as its mean.
fn surprise(entry: &Entry, own: f32) -> Option<f32> {
    let (header, ratings) = (&entry.header, &Tour::built_in().ratings);
    let won = entry.won.filter(|_| entry.counts() && !header.hinted)?;
    let mut lead = 0.0;
    for seat in header.setup.mode.seats() {
        let rating = if seat == header.owner {
            own
        } else {
            (*ratings.get(header.player(seat)?.profile()?)?).into()
        };
        lead += if seat.team() == header.owner.team() { rating } else { -rating };
    }
    let lead = lead / f32::from(header.setup.mode.seat_count() / 2);
    Some(f32::from(won) - 1.0 / (1.0 + 10_f32.powf(-lead / 400.0)))
}
