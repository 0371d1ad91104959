//! What a player could have seen or counted for themselves. A reason begins with it.

use super::Why;
use crate::ai::guess::{Clue, Guess};
use crate::ai::position::Position;
use crate::rules::{Call, DarbaLevel, Rank, Seat, View};

/// A seat that a fact names is never the viewer's own. A card is out if the viewer has not seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// So many cards of the rank are out, which may be none.
    Out {
        rank: Rank,
        count: u8,
    },
    /// The same, and this seat plays next.
    OutBefore {
        rank: Rank,
        count: u8,
        next: Seat,
    },
    /// The same, and the seat's announced cards have yet to be seen.
    OutBeforeCaller {
        rank: Rank,
        count: u8,
        next: Seat,
    },
    /// The stock is empty, and no other seat has a card left.
    MustHold {
        seat: Seat,
        rank: Rank,
    },
    /// An early contest has shown the seat's cards of the rank, and it has not played them all.
    Shown {
        seat: Seat,
        rank: Rank,
    },
    /// The seat has announced, and has played one card of the rank so far.
    HalfShown {
        seat: Seat,
        rank: Rank,
    },
    /// In this round the seat could have taken a card of the rank, and did not.
    Passed {
        seat: Seat,
        rank: Rank,
    },
    JustPlayed {
        seat: Seat,
        rank: Rank,
    },
    Called {
        seat: Seat,
        call: Call,
    },
    /// Of so many ranks above the viewer's pair, two cards or more are out.
    HigherPairs {
        count: u8,
    },
    Deals {
        seat: Seat,
    },
    OwnDeal,
}

/// Those of one reason, in the order in which they are told.
pub type Facts = [Option<Fact>; 2];

/// The ranks that a reason speaks of.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    pub advised: Rank,
    pub other: Rank,
    pub key: Rank,
}

/// Reads facts off one seat's view.
pub(super) struct FactFinder<'a> {
    view: &'a View,
    position: Position,
    next: Seat,
}

impl<'a> FactFinder<'a> {
    pub fn new(view: &'a View) -> Self {
        let next = view.board().mode().after(view.seat(), 1);
        Self { view, position: Position::of(view.board()), next }
    }

    /// What bears on a choice between two cards.
    pub fn for_cards(&self, why: Why, Ranks { advised, other, key }: Ranks) -> Facts {
        match why {
            Why::Darba => [Some(self.just_played(advised)), self.risk_of_a_raise(advised)],
            Why::Takes => [self.urgency(advised, other), None],
            Why::DarbaRisk => [Some(self.threat(other)), self.safety(advised, other)],
            Why::DarbaRaised => [Some(self.threat(other)), None],
            Why::RunLeftOpen => [Some(self.threat(key)), None],
            Why::Bait => [Some(self.threat(advised)), self.partners_call()],
            Why::DarbaAhead | Why::DarbaGiven | Why::MissaAhead | Why::MissaGiven | Why::Count => {
                [Some(self.whereabouts(key)), None]
            }
            Why::DealerWon | Why::DealerLost | Why::LastCapture => {
                [Some(self.dealer()), Some(self.whereabouts(key))]
            }
            _ => [None, None],
        }
    }

    /// What bears on announcing a ronda of this rank against the other side's call.
    pub fn for_contest(&self, rank: Rank) -> Facts {
        let board = self.view.board();
        let opponents = self.others().filter(|seat| seat.team() != self.view.seat().team());
        let calls = opponents.filter_map(|seat| Some((seat, board.calls(seat).next()?)));
        let strongest = calls.max_by_key(|&(_, call)| call.points());
        let called = strongest.map(|(seat, call)| Fact::Called { seat, call });
        if matches!(strongest, Some((_, Call::Tringla))) {
            return [called, None];
        }
        let higher = self.view.unseen().pairs().iter().filter(|&other| other > rank);
        [called, Some(Fact::HigherPairs { count: higher.count() as u8 })]
    }

    /// Why the next player may hold this rank.
    fn threat(&self, rank: Rank) -> Fact {
        let next = self.next;
        let count = self.count_out(rank);
        let may_be_the_pair = count > 1
            && self.guess(next).open_call.is_some()
            && self.view.board().shown(next).is_empty();
        if let Some(fact) = self.sure_holder(rank).or_else(|| self.half_shown(next, rank)) {
            fact
        } else if may_be_the_pair {
            Fact::OutBeforeCaller { rank, count, next }
        } else {
            Fact::OutBefore { rank, count, next }
        }
    }

    /// Why the next player is less likely to hold this rank than the `risky` one. A card that
    /// captures cannot be hit, and needs no such reason.
    fn safety(&self, rank: Rank, risky: Rank) -> Option<Fact> {
        let captures = !self.view.board().preview(rank).takes.is_empty();
        if captures {
            return None;
        }
        let is_scarcer = self.count_out(rank) < self.count_out(risky);
        self.passed(rank).or_else(|| is_scarcer.then(|| self.out(rank)))
    }

    /// `None` if the rules let nobody raise this darba.
    fn risk_of_a_raise(&self, rank: Rank) -> Option<Fact> {
        let board = self.view.board();
        let is_full = board.preview(rank).darba == Some(DarbaLevel::Ten);
        let can_grow = board.rules().chains(board.mode()) && !is_full;
        can_grow.then(|| self.passed(rank).unwrap_or_else(|| self.out(rank)))
    }

    /// Why one capture should not wait, or else why the other can.
    fn urgency(&self, advised: Rank, other: Rank) -> Option<Fact> {
        let other_captures = !self.view.board().preview(other).takes.is_empty();
        if self.count_out(advised) > 0 {
            Some(self.threat(advised))
        } else if other_captures && self.count_out(other) == 0 {
            Some(self.out(other))
        } else {
            None
        }
    }

    /// The most that is known of where the unseen cards of a rank are.
    fn whereabouts(&self, rank: Rank) -> Fact {
        let half_shown = || self.others().find_map(|seat| self.half_shown(seat, rank));
        self.sure_holder(rank).or_else(half_shown).unwrap_or_else(|| self.out(rank))
    }

    fn sure_holder(&self, rank: Rank) -> Option<Fact> {
        let board = self.view.board();
        let still_holds =
            |&seat: &Seat| (board.shown(seat) - board.played(seat).pairs()).contains(rank);
        if let Some(seat) = self.others().find(still_holds) {
            return Some(Fact::Shown { seat, rank });
        }
        let holds_all =
            |&seat: &Seat| self.view.board().hand_size(seat) == self.view.unseen().len();
        let seat = self.others().find(holds_all)?;
        (self.count_out(rank) > 0).then_some(Fact::MustHold { seat, rank })
    }

    fn half_shown(&self, seat: Seat, rank: Rank) -> Option<Fact> {
        let board = self.view.board();
        let may_hold_another = board.hand_size(seat) > 0 && self.count_out(rank) > 0;
        let has_played_one = board.played(seat).count(rank) == 1;
        let has_open_call = self.guess(seat).open_call.is_some() && board.shown(seat).is_empty();
        (may_hold_another && has_played_one && has_open_call)
            .then_some(Fact::HalfShown { seat, rank })
    }

    /// `None` too where counting alone shows whether the next player holds the rank.
    fn passed(&self, rank: Rank) -> Option<Fact> {
        let clue = self.guess(self.next).clues[rank.index()];
        let is_in_doubt = self.count_out(rank) > 0 && self.sure_holder(rank).is_none();
        (is_in_doubt && matches!(clue, Clue::Passed | Clue::Spared))
            .then_some(Fact::Passed { seat: self.next, rank })
    }

    fn partners_call(&self) -> Option<Fact> {
        let seat = self.others().find(|seat| seat.team() == self.view.seat().team())?;
        Some(Fact::Called { seat, call: self.guess(seat).open_call? })
    }

    fn just_played(&self, rank: Rank) -> Fact {
        let mode = self.view.board().mode();
        Fact::JustPlayed { seat: mode.after(self.view.seat(), mode.seat_count() - 1), rank }
    }

    fn dealer(&self) -> Fact {
        let seat = self.view.board().dealer();
        if seat == self.view.seat() { Fact::OwnDeal } else { Fact::Deals { seat } }
    }

    fn out(&self, rank: Rank) -> Fact {
        Fact::Out { rank, count: self.count_out(rank) }
    }

    fn count_out(&self, rank: Rank) -> u8 {
        self.view.unseen().count(rank)
    }

    fn guess(&self, seat: Seat) -> Guess {
        let mut unseen = [0; Rank::COUNT];
        for rank in Rank::all() {
            unseen[rank.index()] = self.count_out(rank).into();
        }
        Guess::new(&self.position, seat, &unseen)
    }

    /// In the order in which they will play.
    fn others(&self) -> impl Iterator<Item = Seat> {
        let mode = self.view.board().mode();
        (1..mode.seat_count()).map(move |steps| mode.after(self.view.seat(), steps))
    }
}
