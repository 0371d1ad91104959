//! The seeded shuffle, and the checks on a deal that is spelt out.
//!
//! Saved matches go on from their seed, so what a seed deals must never change. That is why the
//! draws use ChaCha's raw output, and none of `rand`'s ranges or shuffles, which may change.

use arrayvec::ArrayVec;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::board::Round;
use super::{Board, BySeat, Card, CardSet, Event, Game, Illegal, Opening, Phase, RankSet, Seat};

/// The cards of one deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// Each seat's hand.
    pub hands: BySeat<CardSet>,
    /// The cards turned face up, where a deck opens with four.
    pub table: CardSet,
}

/// What a seed is used for. Each use gets numbers that tell nothing about the others'.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Dealer,
    Shuffle { deck: u16, round: u8 },
    Bots,
}

impl Stream {
    pub fn rng(self, seed: u64) -> ChaCha8Rng {
        let purpose = match self {
            Self::Dealer => [0; 4],
            Self::Shuffle { deck, round } => [1, round, deck as u8, (deck >> 8) as u8],
            Self::Bots => [2, 0, 0, 0],
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&purpose);
        ChaCha8Rng::from_seed(key)
    }
}

/// A number below `bound`, biased by less than one part in 10¹⁷ for a deck of cards.
pub(crate) fn draw_below(rng: &mut impl Rng, bound: usize) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}

/// Whether these cards may lie on the table as a deck opens: no pair, and no run of four.
fn can_open(table: CardSet) -> bool {
    table.pairs() == RankSet::EMPTY
        && table.iter().all(|card| table.run_from(card.rank()).len() < 4)
}

impl Game {
    /// What the seeded shuffle deals next. It depends only on the seed, the deck's number, the
    /// round and the stock.
    pub(crate) fn shuffled_deal(&self) -> Deal {
        let board = &self.board;
        let mut rng =
            Stream::Shuffle { deck: board.deck, round: board.rounds_dealt }.rng(self.seed);
        let mut stock: ArrayVec<Card, 40> = self.stock.iter().collect();
        let mut deal = Deal::default();
        while deal.table.len() < board.table_cards_due() {
            let place = draw_below(&mut rng, stock.len());
            if can_open(deal.table | stock[place]) {
                deal.table |= stock.swap_remove(place);
            }
        }
        for seat in board.mode.seats() {
            for _ in 0..board.hand_cards_due() {
                deal.hands[seat] |= stock.swap_remove(draw_below(&mut rng, stock.len()));
            }
        }
        deal
    }

    pub(super) fn check_deal(&self, deal: &Deal) -> Result<(), Illegal> {
        self.board.check_deal(deal, |seat| self.board.mode.has(seat))
    }

    pub(super) fn deal(&mut self, deal: &Deal, emit: &mut impl FnMut(Event)) {
        self.hands = deal.hands;
        self.stock -= deal.hands.0.into_iter().fold(deal.table, |all, hand| all | hand);
        self.board.deal(deal.table, emit);
    }
}

impl Board {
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
