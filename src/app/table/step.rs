//! The steps in which the table shows what the rules have announced.

use super::zones::Zone;
use crate::config::{AnimationConfig, Impact};
use crate::rules::{Award, Board, ByTeam, Call, Card, CardSet, Darba, DarbaLevel, DealerVerdict};
use crate::rules::{FREE_CARDS, Rank, Seat, Team};

/// A line of the list of moves, and the number of actions after which it was so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub position: usize,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Dealt {
        deck: u16,
        round: u8,
    },
    /// `takes` is how many other cards it took.
    Played {
        seat: Seat,
        card: Card,
        takes: u8,
        darba: Option<DarbaLevel>,
    },
    Called {
        seat: Seat,
        call: Call,
    },
    Tie(Option<Rank>),
    Challenged {
        seat: Seat,
        accused: Seat,
        rank: Rank,
        right: bool,
    },
    Shown {
        seat: Seat,
        call: Call,
        rank: Rank,
    },
    Scored(Award),
}

impl Happening {
    /// Whose doing it is.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Played { seat, .. }
            | Self::Called { seat, .. }
            | Self::Challenged { seat, .. }
            | Self::Shown { seat, .. } => Some(seat),
            Self::Scored(award) => award.seat,
            Self::Dealt { .. } | Self::Tie(_) => None,
        }
    }
}

/// How a deck ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DeckReport {
    pub swept: Option<(Team, u8)>,
    pub piles: ByTeam<u8>,
    pub dealer: Option<(Seat, DealerVerdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Every card goes to the middle, face down.
    Collect,
    /// The deck is cut in two, or joined.
    Cut {
        apart: bool,
        first: bool,
    },
    /// The shuffled deck goes to its corner.
    Square,
    Deal {
        to: Zone,
        face: Option<Card>,
        last: bool,
    },
    /// A card leaves a hand. On a darba it is slapped down.
    Play {
        seat: Seat,
        card: Card,
        to: Zone,
        slap: bool,
    },
    /// A card that the host has refused goes back to this seat's hand.
    TakeBack(Seat),
    /// A played card lands.
    Touch {
        captures: bool,
    },
    /// The cards lying on one rank of a run move onto the next.
    Gather {
        from: Rank,
        to: Rank,
    },
    /// Face-up cards go to the darba's spot or, with who took them, to a pile.
    Take {
        cards: CardSet,
        to: Zone,
        by: Option<Seat>,
    },
    Shout(Darba),
    Missa,
    Call {
        seat: Seat,
        call: Call,
    },
    Tie(Option<Rank>),
    Challenge {
        seat: Seat,
        accused: Seat,
        rank: Rank,
        caught: CardSet,
    },
    Reveal {
        seat: Seat,
        call: Call,
        cards: CardSet,
    },
    /// The count has reached so many cards of each pile.
    Count(ByTeam<u8>),
    /// An award's banner appears, its points fly, and they land.
    Banner(Award),
    Fly(Award),
    Score(Award),
    /// The dealer's last capture was made with a 12 or a 1.
    Flourish(DealerVerdict),
    Note(Line),
    Summary(DeckReport),
    /// The viewer's side has won, or has lost.
    Won(bool),
    /// It is this seat's turn, and was not before.
    Turn(Seat),
    /// The action has been shown in full, and this is the board now.
    Rest(Box<Board>),
    Result,
}

impl Step {
    /// How hard it strikes, if at all.
    pub fn impact<'a>(&self, config: &'a AnimationConfig) -> Option<&'a Impact> {
        let impacts = &config.impacts;
        Some(match *self {
            Self::Shout(darba) => match darba.level {
                DarbaLevel::One => &impacts.darba,
                DarbaLevel::Five => &impacts.darba_five,
                DarbaLevel::Ten => &impacts.darba_ten,
            },
            Self::Missa => &impacts.missa,
            Self::Call { call: Call::Ronda, .. } => &impacts.ronda,
            Self::Call { call: Call::Tringla, .. } => &impacts.tringla,
            Self::Flourish(DealerVerdict::King) => &impacts.dealer_king,
            Self::Flourish(_) => &impacts.dealer_ace,
            Self::Won(true) => &impacts.win,
            _ => return None,
        })
    }

    /// How long the table stays on it. What it set moving may go on under the next step.
    pub fn seconds(&self, config: &AnimationConfig) -> f32 {
        let AnimationConfig { moves, pauses, effects, .. } = config;
        let pause = match *self {
            Self::Collect | Self::Square | Self::Take { .. } => {
                moves.collect.seconds.0 * pauses.overlap.0
            }
            Self::Cut { .. } => pauses.shuffle.0,
            Self::Deal { last: true, .. } => moves.deal.seconds.0 * pauses.overlap.0,
            Self::Deal { .. } => pauses.deal.0,
            Self::Play { slap: true, .. } => moves.slap.seconds.0,
            Self::Play { .. } => moves.play.seconds.0,
            Self::Touch { captures: true } => pauses.twin.0,
            Self::Gather { .. } => moves.gather.seconds.0,
            Self::Call { .. } => pauses.call.0 * pauses.overlap.0,
            Self::Tie(_) => pauses.tie.0,
            Self::Challenge { .. } => pauses.challenge.0,
            Self::Reveal { .. } => pauses.reveal.0 * pauses.overlap.0,
            Self::Count(ByTeam([even, odd])) if even.max(odd) > FREE_CARDS => {
                pauses.count_past_twenty.0
            }
            Self::Count(_) => pauses.count.0,
            Self::Banner(_) => pauses.banner.0 * pauses.overlap.0,
            Self::Fly(_) => effects.points.seconds.0,
            _ => 0.0,
        };
        pause + self.impact(config).map_or(0.0, |impact| impact.hold.0)
    }
}
