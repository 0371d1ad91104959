//! The steps in which the table shows what the rules have announced, and how long each takes.

use super::impact;
use super::zones::Zone;
use crate::config::{AnimationConfig, Impact};
use crate::rules::{
    Award, Board, ByTeam, Call, Card, CardSet, Darba, DarbaLevel, DealerVerdict, FREE_CARDS, Rank,
    Seat, Team,
};

/// A line of the list of moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// How many actions there had been, with the one that caused it.
    pub position: usize,
    pub what: Happening,
}

/// What a line of the list of moves tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Dealt {
        deck: u16,
        round: u8,
    },
    Played {
        seat: Seat,
        card: Card,
        /// How many other cards it took.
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
        is_right: bool,
    },
    Revealed {
        seat: Seat,
        call: Call,
        rank: Rank,
    },
    Scored(Award),
}

impl Happening {
    /// Who did it.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Played { seat, .. }
            | Self::Called { seat, .. }
            | Self::Challenged { seat, .. }
            | Self::Revealed { seat, .. } => Some(seat),
            Self::Scored(award) => award.seat,
            Self::Dealt { .. } | Self::Tie(_) => None,
        }
    }
}

/// How a deck ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DeckReport {
    pub swept: Option<Sweep>,
    pub piles: ByTeam<u8>,
    /// `None` where the dealer's 5 is not played.
    pub dealer: Option<DealerOutcome>,
}

/// The cards left on the table went to the team that captured last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub team: Team,
    pub count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DealerOutcome {
    pub seat: Seat,
    pub verdict: DealerVerdict,
}

/// One change to the table. Most trigger an event, which `events.rs` describes.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    BeginRound {
        deck: u16,
        round: u8,
    },
    /// In a shuffle, the deck is cut in two or joined again.
    Cut {
        is_apart: bool,
        is_first: bool,
    },
    /// The dealer takes up the stock.
    TakeStock(Seat),
    /// What is left of it goes to its corner.
    PlaceStock,
    Deal {
        to: Zone,
        /// `None` if the viewer cannot see it.
        face: Option<Card>,
        is_last: bool,
    },
    BeginTurn(Seat),
    /// A card leaves a hand and waits in the air: for a distant host's answer, or while the darba
    /// that it does not raise is scored.
    Hold {
        seat: Seat,
        card: Card,
    },
    /// A held card that the host has refused goes back to this seat's hand.
    TakeBack(Seat),
    /// A card is raised for a darba, and the one that it `hits` in the row slides to the middle.
    WindUp {
        seat: Seat,
        card: Card,
        hits: CardSet,
    },
    Play {
        seat: Seat,
        card: Card,
        to: Zone,
        darba: Option<DarbaLevel>,
    },
    Land {
        seat: Seat,
        card: Card,
        captures: bool,
    },
    Darba(Darba),
    /// The cards lying on one rank of a run move onto the next.
    Gather {
        seat: Seat,
        from: Rank,
        to: Rank,
    },
    Take {
        by: Option<Seat>,
        cards: CardSet,
        to: Zone,
    },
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
    /// Both sides have shown their calls, and this seat's is the strongest unless they tie.
    Contest(Option<Seat>),
    Count(ByTeam<u8>),
    DealerCapture(DealerVerdict),
    EarnAward(Award),
    ShowAward(Award),
    SendPoints(Award),
    Score(Award),
    EndDeck(DeckReport),
    /// Every card goes to the middle, face down.
    Collect,
    Win {
        team: Team,
        is_ours: bool,
    },
    EndMatch,
    AddLine(Line),
    /// The action has been shown in full, and this is the board now.
    EndAction(Box<Board>),
}

impl Step {
    /// How long the next step waits. What this one set moving may go on for longer.
    pub fn seconds(&self, config: &AnimationConfig) -> f32 {
        let hold = self.impact(config).map_or(0.0, |impact| impact.hold.0);
        self.pause(config) + hold
    }

    fn pause(&self, config: &AnimationConfig) -> f32 {
        let AnimationConfig { moves, pauses, effects, .. } = config;
        let overlapped = |seconds: f32| seconds * pauses.overlap.0;
        match *self {
            Self::Collect | Self::Take { .. } => overlapped(moves.collect.seconds.0),
            Self::Cut { .. } => pauses.shuffle.0,
            Self::TakeStock(_) | Self::Deal { is_last: true, .. } => {
                overlapped(moves.deal.seconds.0)
            }
            Self::Deal { .. } => pauses.deal.0,
            Self::WindUp { .. } => pauses.wind_up.0,
            Self::Play { darba: Some(_), .. } => moves.slap.seconds.0,
            Self::Play { .. } | Self::Hold { .. } => moves.play.seconds.0,
            Self::Land { captures: true, .. } => pauses.twin.0,
            Self::Gather { .. } => moves.gather.seconds.0,
            Self::Call { .. } => overlapped(pauses.call.0),
            Self::Tie(_) => pauses.tie.0,
            Self::Challenge { .. } => pauses.challenge.0,
            Self::Reveal { .. } => overlapped(pauses.reveal.0),
            Self::Contest(_) => pauses.contest.0,
            Self::Count(counted) if Team::ALL.iter().any(|&team| counted[team] > FREE_CARDS) => {
                pauses.count_past_twenty.0
            }
            Self::Count(_) => pauses.count.0,
            Self::ShowAward(_) => overlapped(pauses.banner.0),
            Self::SendPoints(_) => effects.points.seconds.0,
            _ => 0.0,
        }
    }

    fn impact<'a>(&self, config: &'a AnimationConfig) -> Option<&'a Impact> {
        match *self {
            Self::Darba(darba) => Some(impact::of_darba(darba.level, config)),
            Self::Missa => Some(&config.impacts.missa),
            Self::Call { call, .. } => Some(impact::of_call(call, config)),
            Self::DealerCapture(verdict) => Some(impact::of_dealer_capture(verdict, config)),
            Self::Win { is_ours: true, .. } => Some(&config.impacts.win),
            _ => None,
        }
    }
}
