//! How points land, and how a round and a deck end.

use super::board::{Carryover, Round};
use super::{Award, AwardKind, Board, CardSet, DealerVerdict, Event, Phase, Rank, Seat, Team};

/// So many cards of a pile score nothing in the count.
pub(crate) const FREE_CARDS: u8 = 20;

/// What a pile of so many cards scores in the count.
pub(crate) fn count_points(cards: u8) -> u16 {
    cards.saturating_sub(FREE_CARDS).into()
}

impl Board {
    /// Gives a team points, unless the match is already won.
    pub(super) fn award(
        &mut self,
        team: Team,
        seat: Option<Seat>,
        kind: AwardKind,
        earned: u16,
        emit: &mut impl FnMut(Event),
    ) {
        if self.phase == Phase::Over {
            return;
        }
        let needed = self.target() - self.carryover.score[team];
        let capped = self.rules.ronda_cap
            && matches!(kind, AwardKind::Ronda | AwardKind::Tie | AwardKind::SharedTie);
        let points = if capped { earned.min(needed - 1) } else { earned };
        self.carryover.score[team] += points;
        emit(Event::Awarded(Award { team, seat, kind, points, withheld: earned - points }));
        if points >= needed {
            self.phase = Phase::Over;
        }
    }

    /// Ends a round whose announcements are settled and, after its last round, the deck.
    pub(crate) fn end_round(&mut self, emit: &mut impl FnMut(Event)) {
        if self.phase != Phase::Over && self.rounds_left() == 0 {
            self.end_deck(emit);
        }
        if self.phase != Phase::Over {
            self.phase = Phase::Deal;
            if !self.rules.darba_across_deal {
                self.carryover.just_laid = None;
            }
            self.round = Round::new(0, self.carryover);
        }
    }

    fn end_deck(&mut self, emit: &mut impl FnMut(Event)) {
        if let Some(last) = self.carryover.last_capture {
            let team = last.seat.team();
            let cards = std::mem::take(&mut self.carryover.table);
            self.carryover.piles[team] |= cards;
            emit(Event::Swept { team, cards });
        }
        let piles = self.carryover.piles.map(CardSet::len);
        emit(Event::Counted { piles });
        if let Some(team) = Team::ALL.into_iter().find(|&team| piles[team] > FREE_CARDS) {
            let points = count_points(piles[team]);
            self.award(team, None, AwardKind::Count, points, emit);
        }

        let dealer = self.dealer;
        let verdict = self.dealer_verdict();
        let scorer = match verdict {
            Some(DealerVerdict::King) => Some(dealer.team()),
            Some(DealerVerdict::Missed | DealerVerdict::Ace) => Some(!dealer.team()),
            Some(DealerVerdict::Plain) | None => None,
        };
        if let Some((team, verdict)) = scorer.zip(verdict) {
            self.award(team, None, AwardKind::Dealer { verdict }, 5, emit);
        }

        if self.phase != Phase::Over {
            emit(Event::DeckEnded { dealer, verdict });
            self.carryover = Carryover { score: self.carryover.score, ..Carryover::default() };
            self.dealer = self.mode.after(dealer, 1);
            self.deck = self.deck.wrapping_add(1);
            self.rounds_dealt = 0;
        }
    }

    /// What the last capture so far would mean for the dealer, if the dealer's 5 is played.
    pub fn dealer_verdict(&self) -> Option<DealerVerdict> {
        let own = self.carryover.last_capture.filter(|last| last.seat == self.dealer);
        self.rules.dealer_five.then_some(match own.map(|last| last.rank) {
            None => DealerVerdict::Missed,
            Some(Rank::KING) => DealerVerdict::King,
            Some(Rank::ACE) => DealerVerdict::Ace,
            Some(_) => DealerVerdict::Plain,
        })
    }

    /// Ends an action's events.
    #[inline]
    pub(super) fn declare_winner(&self, emit: &mut impl FnMut(Event)) {
        if self.phase == Phase::Over
            && let Some(team) = self.winner()
        {
            emit(Event::Won { team });
        }
    }
}
