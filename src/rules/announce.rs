//! Rondas, tringlas, ties, and the challenge of a hidden pair.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{AwardKind, Board, ByTeam, CardSet, Event, Game, Illegal, Rank, RankSet, RuleSet};
use super::{Seat, TieRule, TringlaWinner};

/// What the table hears of an announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Two cards of a rank.
    Ronda,
    /// Three or four.
    Tringla,
}

impl Call {
    /// The call for holding so many cards of a rank, two at least.
    pub(crate) const fn for_copies(copies: u8) -> Self {
        if copies > 2 { Self::Tringla } else { Self::Ronda }
    }

    /// What the announcement scores on its own.
    pub const fn points(self) -> u16 {
        match self {
            Self::Ronda => 1,
            Self::Tringla => 5,
        }
    }
}

/// An announcement, as its maker knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Announcement {
    /// Who holds it.
    pub seat: Seat,
    /// Its rank.
    pub rank: Rank,
    /// Ronda or tringla.
    pub call: Call,
}

impl Announcement {
    /// A key by which the stronger announcement is the greater.
    pub(crate) fn strength(self, rules: &RuleSet) -> impl Ord + use<> {
        let lower_wins = self.call == Call::Tringla && rules.tringla_winner == TringlaWinner::Lower;
        let number = i16::from(self.rank.number());
        (self.call, if lower_wins { -number } else { number })
    }
}

impl Board {
    /// The ranks that a seat with this hand can announce, or has announced.
    pub(super) fn intact_pairs(&self, seat: Seat, hand: CardSet) -> RankSet {
        hand.pairs() - self.round.played[seat].ranks()
    }
}

impl Game {
    pub(super) fn announce(
        &mut self,
        seat: Seat,
        rank: Rank,
        emit: &mut impl FnMut(Event),
    ) -> Result<(), Illegal> {
        if self.announced[seat].contains(rank) {
            return Err(Illegal::AlreadyAnnounced(seat, rank));
        }
        if !self.board.intact_pairs(seat, self.hands[seat]).contains(rank) {
            let was_dealt_it = self.dealt_to(seat).pairs().contains(rank);
            let why = if was_dealt_it { Illegal::TooLateToAnnounce } else { Illegal::NoPair };
            return Err(why(seat, rank));
        }
        let call = Call::for_copies(self.hands[seat].count(rank));
        self.announced[seat] |= rank;
        self.board.round.calls[seat] = Some((call, self.announced[seat].len()));
        emit(Event::Announced { seat, call });

        let tie = self.tied_rank();
        if tie != self.board.round.tie {
            self.board.round.tie = tie;
            emit(Event::Tie { rank: tie });
        }
        Ok(())
    }

    pub(super) fn challenge(
        &mut self,
        seat: Seat,
        accused: Seat,
        rank: Rank,
        emit: &mut impl FnMut(Event),
    ) -> Result<(), Illegal> {
        let round = &mut self.board.round;
        if !self.board.rules.challenges {
            return Err(Illegal::ChallengesOff);
        } else if seat.team() == accused.team() {
            return Err(Illegal::OwnTeam);
        } else if round.barred[seat] {
            return Err(Illegal::Barred(seat));
        } else if round.caught[accused].contains(rank) {
            return Err(Illegal::AlreadyCaught(accused, rank));
        }
        let shown = round.played[accused].of_rank(rank);
        if shown.len() >= 2 && !self.announced[accused].contains(rank) {
            round.caught[accused] |= rank;
            emit(Event::Challenged { seat, accused, rank, caught: shown });
            self.board.award(seat.team(), Some(seat), AwardKind::Challenge, 1, emit);
        } else {
            round.barred[seat] = true;
            emit(Event::Challenged { seat, accused, rank, caught: CardSet::EMPTY });
        }
        Ok(())
    }

    pub(super) fn settle_announcements(&mut self, emit: &mut impl FnMut(Event)) {
        let all = self.announcements();
        for &Announcement { seat, rank, call } in &all {
            let cards = self.dealt_to(seat).of_rank(rank);
            emit(Event::Revealed { seat, call, cards });
        }
        let board = &mut self.board;
        let count = all.len() as u16;
        if board.round.tie.is_some() {
            if board.rules.tie == TieRule::Share {
                let dealers = board.dealer.team();
                for team in [!dealers, dealers] {
                    board.award(team, None, AwardKind::SharedTie, count / 2, emit);
                }
            }
        } else if let Some(best) = all.iter().max_by_key(|each| each.strength(&board.rules)) {
            let team = best.seat.team();
            let points = if all.iter().all(|each| each.seat.team() == team) {
                all.iter().map(|each| each.call.points()).sum()
            } else {
                best.call.points() + count - 1
            };
            let kind = match best.call {
                Call::Ronda => AwardKind::Ronda,
                Call::Tringla => AwardKind::Tringla,
            };
            board.award(team, Some(best.seat), kind, points, emit);
        }
    }

    /// The rank of both teams' strongest announcements, if it is the same.
    pub(super) fn tied_rank(&self) -> Option<Rank> {
        let mut strongest = ByTeam([None::<Announcement>; 2]);
        for each in self.announcements() {
            let best = strongest[each.seat.team()].get_or_insert(each);
            if each.strength(&self.board.rules) > best.strength(&self.board.rules) {
                *best = each;
            }
        }
        let ByTeam([even, odd]) = strongest.map(|best| best.map(|best| best.rank));
        even.filter(|_| even == odd)
    }

    fn announcements(&self) -> ArrayVec<Announcement, 8> {
        let mut all = ArrayVec::new();
        for seat in self.board.order() {
            all.extend(self.announced[seat].iter().map(|rank| Announcement {
                seat,
                rank,
                call: Call::for_copies(self.dealt_to(seat).count(rank)),
            }));
        }
        all
    }

    /// The hand with which a seat began the round.
    pub(super) fn dealt_to(&self, seat: Seat) -> CardSet {
        self.hands[seat] | self.board.round.played[seat]
    }
}
