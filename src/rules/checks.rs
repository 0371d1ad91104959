//! The checks that actions share: the phase, the seat and the turn.

use super::{Board, Card, CardSet, Illegal, Phase, Seat};

impl Board {
    pub(super) fn expect_phase(&self, wanted: Phase) -> Result<(), Illegal> {
        match self.phase {
            phase if phase == wanted => Ok(()),
            Phase::Deal => Err(Illegal::NotDealt),
            Phase::Play => Err(Illegal::RoundInPlay),
            Phase::Settle => Err(Illegal::NotSettled),
            Phase::Over => Err(Illegal::MatchOver),
        }
    }

    pub(super) fn expect_seat(&self, seat: Seat) -> Result<(), Illegal> {
        if self.mode.has(seat) { Ok(()) } else { Err(Illegal::NoSuchSeat(seat)) }
    }

    /// Whether a seat that may hold these cards can play this one now.
    #[inline]
    pub(super) fn check_play(&self, seat: Seat, card: Card, held: CardSet) -> Result<(), Illegal> {
        self.expect_phase(Phase::Play)?;
        self.expect_seat(seat)?;
        if seat != self.next_to_play() {
            Err(Illegal::OutOfTurn(self.next_to_play()))
        } else if !held.contains(card) {
            Err(Illegal::NotHeld(seat, card))
        } else {
            Ok(())
        }
    }
}
