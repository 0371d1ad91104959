//! The player's rating, by Elo's method, against the ratings that the bots had at the time.

use super::{Stakes, Tour, first_release};
use crate::notation::Header;
use crate::rules::BySeat;
use crate::store::Entry;

/// The rating before any match.
pub const FIRST: f32 = 1400.0;

/// How far one match can move a rating: more in the first matches, which have more to tell.
const K_AT_FIRST: f32 = 48.0;
const K: f32 = 24.0;
const FIRST_MATCHES: usize = 15;
/// A side that is rated so much higher is expected to win ten matches for each that it loses.
const TENFOLD_LEAD: f32 = 400.0;

/// What one rated match did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f32,
    pub after: f32,
}

impl RatingChange {
    /// The difference between the two ratings as they are shown, which is rounded.
    pub fn points(self) -> i32 {
        (self.after.round() - self.before.round()) as i32
    }
}

/// What a match does to the rating, if it is rated. `earlier` is the rating after each rated match
/// that ended before it.
pub(super) fn change(tour: &Tour, entry: &Entry, earlier: &[f32]) -> Option<RatingChange> {
    let header = &entry.header;
    let is_won = entry.won?;
    let ratings = ratings_then(tour, header)?;
    if !Stakes::against(header, ratings).is_rated(is_won) {
        return None;
    }
    let before = earlier.last().copied().unwrap_or(FIRST);
    let lead = rating_lead(header, ratings, before)?;
    let expected = 1.0 / (1.0 + 10_f32.powf(-lead / TENFOLD_LEAD));
    let k = if earlier.len() < FIRST_MATCHES { K_AT_FIRST } else { K };
    Some(RatingChange { before, after: before + k * (f32::from(is_won) - expected) })
}

/// The bots' ratings when the match ended, unless the release of that time left it unrated.
fn ratings_then(tour: &Tour, header: &Header) -> Option<BySeat<Option<u16>>> {
    match &header.finish {
        Some(finish) => Some(finish.ratings),
        // The first release rated no match with a hint, not even a lost one.
        None if header.hinted => None,
        None => Some(BySeat::from_fn(|seat| {
            let profile = header.player(seat)?.profile()?;
            // A tour of the player's own may have rated others too.
            first_release::rating(profile).or_else(|| tour.ratings.get(profile).copied())
        })),
    }
}

/// The mean rating of the owner's side less that of the other.
fn rating_lead(header: &Header, ratings: BySeat<Option<u16>>, own_rating: f32) -> Option<f32> {
    let mut lead = 0.0;
    for seat in header.setup.mode.seats() {
        let rating = if seat == header.owner { own_rating } else { f32::from(ratings[seat]?) };
        lead += if seat.team() == header.owner.team() { rating } else { -rating };
    }
    let seats_a_side = header.setup.mode.seat_count() / 2;
    Some(lead / f32::from(seats_a_side))
}
