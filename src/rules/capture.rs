//! What a played card does: lay, capture, missa and darba.

use super::{
    AwardKind, Board, Card, CardSet, Darba, DarbaLevel, Event, LastCapture, MissaTo, Phase, Rank,
    TieRule,
};

/// What a card would do if it were played next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The cards it would take, from the table or a pending darba. None means that it is laid.
    pub takes: CardSet,
    /// The darba it would make or raise.
    pub darba: Option<DarbaLevel>,
    /// Whether it would earn a missa's point.
    pub missa: bool,
}

impl Preview {
    /// The points that the card would earn, if nobody raises its darba.
    pub fn points(&self) -> u16 {
        self.darba.map_or(0, DarbaLevel::points) + u16::from(self.missa)
    }

    /// What a greedy player sees in it: the points first, and then the cards.
    pub(crate) fn lure(&self) -> (u16, u8) {
        (self.points(), self.takes.len())
    }
}

impl Board {
    /// What a card of this rank would do if it were played next.
    #[inline]
    pub fn preview(&self, rank: Rank) -> Preview {
        if let Some(darba) = self.round.darba.filter(|darba| darba.rank == rank) {
            return Preview {
                takes: darba.cards,
                darba: Some(darba.level.raised()),
                missa: darba.missa,
            };
        }
        let takes = self.carryover.table.run_from(rank);
        let empties = !takes.is_empty() && takes == self.carryover.table;
        Preview {
            takes,
            darba: (self.carryover.just_laid == Some(rank)).then_some(DarbaLevel::One),
            missa: empties && self.allows_missa(),
        }
    }

    #[inline]
    fn allows_missa(&self) -> bool {
        let allows_last_card = self.rules.last_missa || self.cards_in_hands() > 1;
        (self.rules.last_round_missa && allows_last_card) || self.rounds_left() > 0
    }

    /// Plays a card that the seat whose turn it is holds.
    #[inline]
    pub(crate) fn play(&mut self, card: Card, emit: &mut impl FnMut(Event)) {
        let seat = self.next_to_play();
        let rank = card.rank();
        let preview = self.preview(rank);
        self.round.plays[usize::from(self.round.play_count)] = card;
        self.round.play_count += 1;
        self.round.played[seat] |= card;
        if self.cards_in_hands() == 0 {
            self.phase = Phase::Settle;
        }
        emit(Event::Played { seat, card });

        if self.round.darba.is_some_and(|darba| darba.rank != rank) {
            self.close_darba(emit);
        }
        if preview.takes.is_empty() {
            self.carryover.table |= card;
            self.carryover.just_laid = Some(rank);
            emit(Event::Laid { card });
            return;
        }

        let taken = self.carryover.table & preview.takes;
        self.carryover.table -= taken;
        self.carryover.just_laid = None;
        self.carryover.last_capture = Some(LastCapture { seat, rank });
        if let Some(level) = preview.darba {
            let cards = preview.takes | card;
            let darba = Darba { seat, rank, level, cards, missa: preview.missa };
            self.call_darba(card, taken, darba, emit);
        } else {
            self.carryover.piles[seat.team()] |= taken | card;
            emit(Event::Captured { seat, card, taken });
            if preview.missa {
                self.award(seat.team(), Some(seat), AwardKind::Missa, 1, emit);
            }
        }
    }

    fn call_darba(
        &mut self,
        card: Card,
        taken: CardSet,
        mut darba: Darba,
        emit: &mut impl FnMut(Event),
    ) {
        let seat = darba.seat;
        let missa_at_once = darba.missa && self.rules.missa_to == MissaTo::Emptier;
        darba.missa &= !missa_at_once;
        self.round.darba = Some(darba);
        emit(Event::DarbaCalled { card, taken, darba });

        if self.round.tie == Some(darba.rank) && self.rules.tie == TieRule::Darbas {
            self.award(!seat.team(), None, AwardKind::Tie, 1, emit);
        }
        if missa_at_once {
            self.award(seat.team(), Some(seat), AwardKind::Missa, 1, emit);
        }
        let can_grow = self.rules.chains(self.mode)
            && darba.level != DarbaLevel::Ten
            && self.cards_in_hands() > 0;
        if !can_grow {
            self.close_darba(emit);
        }
    }

    fn close_darba(&mut self, emit: &mut impl FnMut(Event)) {
        if let Some(darba @ Darba { seat, level, missa, .. }) = self.round.darba.take() {
            self.carryover.piles[seat.team()] |= darba.cards;
            emit(Event::DarbaClosed { darba });
            let kind = AwardKind::Darba { level, missa };
            self.award(seat.team(), Some(seat), kind, darba.points(), emit);
        }
    }
}
