//! What can be done in a match.

use super::{Card, Deal, Rank, Seat};

/// One step of a match, and one line of its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Deal the next round from the seeded shuffle.
    Deal,
    /// Deal the next round with these cards.
    DealCards(Deal),
    /// Play a card.
    Play {
        /// Who plays.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// Announce a ronda or a tringla; the hand decides which.
    Announce {
        /// Who announces.
        seat: Seat,
        /// The rank held more than once.
        rank: Rank,
    },
    /// Say that an opponent hid a pair. A wrong guess is a legal move.
    Challenge {
        /// Who challenges.
        seat: Seat,
        /// Who is said to have hidden it.
        accused: Seat,
        /// The pair's rank.
        rank: Rank,
    },
    /// Close the challenge window, and score the round and, if it is over, the deck.
    Settle,
}
