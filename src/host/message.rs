//! What a seat may ask of the host, and what the host tells a seat.

use serde::{Deserialize, Serialize};

use super::knowledge::Terms;
use super::wait::Wait;
use crate::ai::Bot;
use crate::notation::Record;
use crate::rules::{Action, Card, Illegal, Phase, Rank, Seat, Seen, View};

/// What a player can do. It names no seat, so nobody can act for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Card),
    Announce(Rank),
    Challenge { accused: Seat, rank: Rank },
}

impl Move {
    /// The action that it is when this seat makes it.
    pub const fn by(self, seat: Seat) -> Action {
        match self {
            Self::Play(card) => Action::Play { seat, card },
            Self::Announce(rank) => Action::Announce { seat, rank },
            Self::Challenge { accused, rank } => Action::Challenge { seat, accused, rank },
        }
    }

    /// The move that an action is, if it is this seat's to make.
    pub fn of(action: Action, mover: Seat) -> Option<Self> {
        let made = match action {
            Action::Play { card, .. } => Self::Play(card),
            Action::Announce { rank, .. } => Self::Announce(rank),
            Action::Challenge { accused, rank, .. } => Self::Challenge { accused, rank },
            Action::Deal | Action::DealCards(_) | Action::Settle => return None,
        };
        (made.by(mover) == action).then_some(made)
    }
}

/// What a seat asks of the host. A `position` is the number of actions that it knew of by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move {
        made: Move,
        position: usize,
    },
    /// The seat has no challenge to make in this window.
    Pass {
        position: usize,
    },
    /// The seat is choosing, or has stopped. Bots and clocks wait meanwhile.
    Hold(bool),
    /// The seat's screen has caught up with so many actions.
    Shown(usize),
    Say(Phrase),
}

impl Request {
    /// What a bot does in a seat that the host takes for a person's.
    pub fn of_a_bot(bot: &Bot, view: &View, position: usize) -> Option<Self> {
        let made = bot.decide(view).and_then(|action| Move::of(action, view.seat()));
        match made {
            Some(made) => Some(Self::Move { made, position }),
            None if view.board().phase() == Phase::Settle => Some(Self::Pass { position }),
            None => None,
        }
    }
}

/// What the host tells a seat.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// All that the seat has seen, from the first deal.
    Snapshot {
        terms: Box<Terms>,
        /// A watcher has none.
        seat: Option<Seat>,
        seen: Vec<Seen>,
    },
    /// One more action, after which there have been `position`.
    Applied {
        position: usize,
        seen: Seen,
        by_stand_in: bool,
    },
    Waiting(Wait),
    Refused(Refusal),
    Said {
        seat: Seat,
        phrase: Phrase,
    },
    /// The match is over, and has no more secrets.
    Finished(Box<Record>),
}

/// Why a request came to nothing. It speaks only of what the seat that asked already knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("the table has moved on since that was asked")]
    Late,
    #[error("a player can only play, announce or challenge, and only for their own seat")]
    NotYours,
    #[error("that is no line of the notation")]
    Malformed,
}

/// All that players can say to each other. Each reader sees it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Thanks,
    Oops,
    Ouch,
    Laugh,
    Moment,
    YourTurn,
    GoodGame,
}

impl Phrase {
    pub const ALL: [Self; 10] = [
        Self::Hello,
        Self::GoodLuck,
        Self::WellPlayed,
        Self::Thanks,
        Self::Oops,
        Self::Ouch,
        Self::Laugh,
        Self::Moment,
        Self::YourTurn,
        Self::GoodGame,
    ];
}
