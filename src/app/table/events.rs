//! The moments of a match, each triggered as the table shows it.
//!
//! The scoreboard, banners, sparks, sounds and faces observe these. None holds a hidden card.
//! A table that is set at once to another position triggers none of them.

use bevy::prelude::*;

use super::step::Line;
use crate::rules::{
    Award, Call, Card, CardSet, Darba, DarbaLevel, DealerVerdict, Rank, Seat, Team,
};

/// A round is about to be dealt. Decks and rounds count from 1.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RoundBegan {
    pub deck: u16,
    pub round: u8,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShuffleBegan;

/// A card leaves the stock, for a hand or for the table.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardDealt {
    pub dealer: Seat,
    /// Whether it ends the deal.
    pub is_last: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TurnBegan {
    pub seat: Seat,
}

/// A card is lifted, and waits while the darba that it does not raise is scored.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardLifted {
    pub seat: Seat,
}

/// A card is raised, to be slapped onto a darba.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardRaised {
    pub seat: Seat,
}

/// A card sets off for the table. It ends in [`DarbaMade`] if it makes or raises a `darba`, and
/// otherwise in [`CardLanded`].
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardPlayed {
    pub seat: Seat,
    pub card: Card,
    pub darba: Option<DarbaLevel>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardLanded {
    pub seat: Seat,
    pub card: Card,
    pub captures: bool,
}

/// A card strikes the table, and makes or raises a darba.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct DarbaMade(pub Darba);

/// A capture moves along its run, onto the next rank.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RunGathered {
    pub seat: Seat,
    pub to: Rank,
}

/// Cards set off for a pile, or for the spot where a darba waits.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardsTaken {
    /// Who has won them. Nobody has won a darba that waits, or what is left at a deck's end.
    pub by: Option<Seat>,
    pub cards: CardSet,
}

/// A capture has emptied the table.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct MissaMade;

/// A ronda or a tringla is announced.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CallMade {
    pub seat: Seat,
    pub call: Call,
}

/// A tie arises on a rank or, with `None`, is lifted.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TieChanged(pub Option<Rank>);

/// `seat` says that `accused` hid a pair of `rank`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChallengeMade {
    pub seat: Seat,
    pub accused: Seat,
    pub rank: Rank,
    /// The cards that prove it, if any.
    pub caught: CardSet,
}

impl ChallengeMade {
    pub fn is_right(&self) -> bool {
        !self.caught.is_empty()
    }
}

/// At a round's end, a seat shows the cards behind its call.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CallRevealed {
    pub seat: Seat,
    pub call: Call,
    pub cards: CardSet,
}

/// Both sides have shown their calls. The `winner` has the strongest, unless they tie.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ContestDecided {
    pub winner: Option<Seat>,
}

/// The count has moved on.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardsCounted;

/// The dealer made the deck's last capture with a 12 or a 1.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct DealerCaptured {
    pub verdict: DealerVerdict,
}

/// The first of an award's four moments. Its [`MissaMade`] or [`DealerCaptured`] comes next.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AwardEarned(pub Award);

/// The table names an award.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AwardShown(pub Award);

/// An award's points set off for the scoreboard.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PointsSent(pub Award);

/// An award's points land on the scoreboard.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Scored(pub Award);

/// A deck has been counted and scored, and the match goes on.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct DeckEnded;

/// All the cards go to the middle, for the next deck.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CardsCollected;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct MatchWon {
    pub team: Team,
    /// Whether that is the viewer's team.
    pub is_ours: bool,
}

/// The match is over, however it ended, and the table has no more to show.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct MatchEnded;

/// The list of moves gains a line.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LineAdded(pub Line);
