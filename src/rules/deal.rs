//! The seeded shuffle, and the checks on a deal that is spelt out.

use arrayvec::ArrayVec;

use super::board::Round;
use super::{
    Board, BySeat, Card, CardSet, Event, Illegal, Opening, Phase, RankSet, Seat, Stream, draw_below,
};

/// The cards of one deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// Each seat's hand.
    pub hands: BySeat<CardSet>,
    /// The cards turned face up, where a deck opens with four.
    pub table: CardSet,
}

/// Whether these cards may lie on the table as a deck opens: no pair, and no run of four.
fn can_open(table: CardSet) -> bool {
    table.pairs() == RankSet::EMPTY
        && table.iter().all(|card| table.run_from(card.rank()).len() < 4)
}

impl Board {
    /// What the seeded shuffle deals next. It depends only on the seed, the deck's number, the
    /// round and the stock. Saved matches rely on the order of its draws.
    pub(super) fn shuffled_deal(&self, stock: CardSet, seed: u64) -> Deal {
        let mut rng = Stream::Shuffle { deck: self.deck, round: self.rounds_dealt }.rng(seed);
        let mut stock: ArrayVec<Card, 40> = stock.iter().collect();
        let mut deal = Deal::default();
        while deal.table.len() < self.table_cards_due() {
            let place = draw_below(&mut rng, stock.len());
            if can_open(deal.table | stock[place]) {
                deal.table |= stock.swap_remove(place);
            }
        }
        for seat in self.mode.seats() {
            for _ in 0..self.hand_cards_due() {
                deal.hands[seat] |= stock.swap_remove(draw_below(&mut rng, stock.len()));
            }
        }
        deal
    }

    /// Checks a deal that holds the hands of the seats `in_sight`, and no other.
    pub(super) fn check_deal(
        &self,
        deal: &Deal,
        in_sight: impl Fn(Seat) -> bool,
    ) -> Result<(), Illegal> {
        let cards = self.hand_cards_due();
        let due = BySeat::from_fn(|seat| if in_sight(seat) { cards } else { 0 });
        if deal.hands.0.map(CardSet::len) != due.0 {
            return Err(Illegal::WrongHands { seats: self.mode.seat_count(), cards });
        }
        match self.table_cards_due() {
            0 if !deal.table.is_empty() => return Err(Illegal::NoTableCards),
            due if deal.table.len() != due || !can_open(deal.table) => {
                return Err(Illegal::BadTableCards);
            }
            _ => {}
        }
        let mut stock = CardSet::ALL - self.seen();
        for cards in deal.hands.0.into_iter().chain([deal.table]) {
            if let Some(card) = (cards - stock).first() {
                return Err(Illegal::NotInStock(card));
            }
            stock -= cards;
        }
        Ok(())
    }

    pub(super) fn deal(&mut self, table: CardSet, emit: &mut impl FnMut(Event)) {
        let cards_each = self.hand_cards_due();
        self.carryover.table |= table;
        self.round = Round::new(cards_each, self.carryover);
        self.rounds_dealt += 1;
        self.phase = Phase::Play;
        emit(Event::Dealt { cards_each, table });
    }

    fn hand_cards_due(&self) -> u8 {
        self.rules.rounds(self.mode)[usize::from(self.rounds_dealt)]
    }

    fn table_cards_due(&self) -> u8 {
        match (self.rules.opening, self.rounds_dealt) {
            (Opening::Four, 0) => 4,
            _ => 0,
        }
    }
}
