//! Rondas, tringlas, ties, and the challenge of a hidden pair.

use arrayvec::ArrayVec;

use super::{
    AwardKind, Board, BySeat, Call, Calls, CardSet, Event, Illegal, Phase, Rank, RankSet, RuleSet,
    Seat, TringlaWinner,
};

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
    pub(crate) fn intact_pairs(&self, seat: Seat, hand: CardSet) -> RankSet {
        if self.takes_calls_from(seat) {
            hand.pairs() - self.round.played[seat].ranks()
        } else {
            RankSet::EMPTY
        }
    }

    pub(super) fn takes_calls_from(&self, seat: Seat) -> bool {
        self.rules.calls == Calls::Late || self.round.played[seat].is_empty()
    }

    /// The call with which a seat that holds `hand`, and has `announced` some of it, announces a
    /// rank now.
    pub(super) fn check_announcement(
        &self,
        seat: Seat,
        rank: Rank,
        hand: CardSet,
        announced: RankSet,
    ) -> Result<Call, Illegal> {
        self.expect_phase(Phase::Play)?;
        self.expect_seat(seat)?;
        if announced.contains(rank) {
            Err(Illegal::AlreadyAnnounced(seat, rank))
        } else if self.intact_pairs(seat, hand).contains(rank) {
            Ok(Call::for_copies(hand.count(rank)))
        } else if !(hand | self.played(seat)).pairs().contains(rank) {
            Err(Illegal::NoPair(seat, rank))
        } else if self.takes_calls_from(seat) {
            Err(Illegal::TooLateToAnnounce(seat, rank))
        } else {
            Err(Illegal::CallsClosed(seat))
        }
    }

    /// Takes in a call, after which this rank is tied.
    pub(crate) fn hear(
        &mut self,
        seat: Seat,
        call: Call,
        tie: Option<Rank>,
        emit: &mut impl FnMut(Event),
    ) {
        self.round.calls[seat] = Some((call, self.calls(seat).len() as u8 + 1));
        self.round.last_called_after[seat] = self.round.play_count;
        emit(Event::Announced { seat, call });
        if tie != self.round.tie {
            self.round.tie = tie;
            emit(Event::Tie { rank: tie });
        }
    }

    /// Whether a seat may challenge, and an opponent has played more pairs in this round than
    /// were announced or caught. Everyone has seen all of that.
    pub(crate) fn has_pair_to_catch(&self, seat: Seat) -> bool {
        let has_hidden_one = |accused| {
            let uncaught = self.played(accused).pairs() - self.caught(accused);
            usize::from(uncaught.len()) > self.calls(accused).len()
        };
        let mut opponents = self.order().filter(|other| other.team() != seat.team());
        self.rules.challenges && !self.is_barred(seat) && opponents.any(has_hidden_one)
    }

    pub(super) fn check_challenge(
        &self,
        seat: Seat,
        accused: Seat,
        rank: Rank,
    ) -> Result<(), Illegal> {
        self.expect_phase(Phase::Play).or(self.expect_phase(Phase::Settle))?;
        self.expect_seat(seat)?;
        self.expect_seat(accused)?;
        if !self.rules.challenges {
            Err(Illegal::ChallengesOff)
        } else if seat.team() == accused.team() {
            Err(Illegal::OwnTeam)
        } else if self.round.barred[seat] {
            Err(Illegal::Barred(seat))
        } else if self.round.caught[accused].contains(rank) {
            Err(Illegal::AlreadyCaught(accused, rank))
        } else {
            Ok(())
        }
    }

    pub(super) fn challenge(
        &mut self,
        seat: Seat,
        accused: Seat,
        rank: Rank,
        was_announced: bool,
        emit: &mut impl FnMut(Event),
    ) {
        let shown = self.round.played[accused].of_rank(rank);
        if shown.len() >= 2 && !was_announced {
            self.round.caught[accused] |= rank;
            emit(Event::Challenged { seat, accused, rank, caught: shown });
            self.award(seat.team(), Some(seat), AwardKind::Challenge, 1, emit);
        } else {
            self.round.barred[seat] = true;
            emit(Event::Challenged { seat, accused, rank, caught: CardSet::EMPTY });
        }
    }

    /// The announcements of these ranks, in order of play, by seats that were `dealt` these cards.
    pub(super) fn announcements(
        &self,
        ranks: BySeat<RankSet>,
        dealt: impl Fn(Seat) -> CardSet,
    ) -> ArrayVec<Announcement, 8> {
        let mut all = ArrayVec::new();
        for seat in self.order() {
            all.extend(ranks[seat].iter().map(|rank| Announcement {
                seat,
                rank,
                call: Call::for_copies(dealt(seat).count(rank)),
            }));
        }
        all
    }
}
