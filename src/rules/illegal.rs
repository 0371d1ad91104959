//! Why the rules refuse something.

use serde::{Deserialize, Serialize};

use super::{Card, Rank, Seat};

/// Why an action or a set-up is refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Illegal {
    #[error("the match is over")]
    MatchOver,
    #[error("there is no seat {0} in this match")]
    NoSuchSeat(Seat),
    #[error("a starting score must be below the target of {0}")]
    ScoreAtTarget(u16),
    #[error("the next round has not been dealt")]
    NotDealt,
    #[error("the round is still being played")]
    RoundInPlay,
    #[error("the round's cards are all played, and it must be settled")]
    NotSettled,
    #[error("this round deals {cards} cards to each of {seats} seats")]
    WrongHands { seats: u8, cards: u8 },
    #[error("{0} is not in the stock")]
    NotInStock(Card),
    #[error("this deal puts no cards on the table")]
    NoTableCards,
    #[error("this deal puts four cards on the table, with no pair and no run of four")]
    BadTableCards,
    #[error("it is seat {0}'s turn")]
    OutOfTurn(Seat),
    #[error("seat {0} does not hold {1}")]
    NotHeld(Seat, Card),
    #[error("seat {0} does not hold two {1}s")]
    NoPair(Seat, Rank),
    #[error("seat {0} has already announced its {1}s")]
    AlreadyAnnounced(Seat, Rank),
    #[error("seat {0} has already played a {1}, so it is too late to announce")]
    TooLateToAnnounce(Seat, Rank),
    #[error("this match is played without challenges")]
    ChallengesOff,
    #[error("nobody challenges their own team")]
    OwnTeam,
    #[error("seat {0} guessed wrong and cannot challenge until the next round")]
    Barred(Seat),
    #[error("seat {0}'s {1}s have already been caught")]
    AlreadyCaught(Seat, Rank),
    #[error("seat {0} has played a card, and this match takes announcements only before that")]
    CallsClosed(Seat),
}
