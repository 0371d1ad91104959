//! How many rondas or tringlas a fair shuffle deals from a given stock, exactly.

use std::ops::{AddAssign, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::rules::{Call, CardSet, Rank};

/// The most cards in a hand, and of one rank.
const MOST_CARDS: u8 = 4;

/// The mean and the variance of a count. Those of successive deals add up, since each is worked
/// out from the stock that the deals before it left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expectation {
    pub mean: f64,
    pub variance: f64,
}

impl AddAssign for Expectation {
    fn add_assign(&mut self, other: Self) {
        self.mean += other.mean;
        self.variance += other.variance;
    }
}

/// One side's share of a deal.
#[derive(Clone, Copy)]
pub struct SideDeal {
    pub stock: CardSet,
    pub hands: u8,
    pub cards_each: u8,
}

/// A hand of `drawn` cards from a `stock` of so many, of which `of_rank` have the rank in question.
#[derive(Clone, Copy)]
struct Draw {
    stock: u8,
    of_rank: u8,
    drawn: u8,
}

/// So many `ranks` have so many `copies` left in the stock.
#[derive(Clone, Copy, PartialEq)]
struct Group {
    copies: u8,
    ranks: f64,
}

impl SideDeal {
    /// Of the number of such calls that the side's hands hold between them.
    pub fn expectation(self, call: Call) -> Expectation {
        let groups = [2, 3, 4].map(|copies| {
            let ranks = Rank::all().filter(|&rank| self.stock.count(rank) == copies).count();
            Group { copies, ranks: ranks as f64 }
        });
        // The variance needs the chance of each two calls together: in one hand, and in two.
        let mut one_call = 0.0;
        let mut in_one_hand = 0.0;
        let mut in_two_hands = 0.0;
        for group in groups.into_iter().filter(|group| group.ranks > 0.0) {
            for held in copies_for(call) {
                let chance = group.ranks * self.first_hand(group.copies).chance_of(held);
                if chance == 0.0 {
                    continue;
                }
                one_call += chance;
                in_two_hands += chance * self.second_hand(group.copies - held).chance_to(call);
                for other in groups {
                    let other_ranks = if other == group { other.ranks - 1.0 } else { other.ranks };
                    let rest_of_hand = Draw {
                        stock: self.stock.len() - group.copies,
                        of_rank: other.copies,
                        drawn: self.cards_each - held,
                    };
                    let weight = chance * other_ranks;
                    in_one_hand += weight * rest_of_hand.chance_to(call);
                    in_two_hands += weight * self.chance_in_second_hand(rest_of_hand, call);
                }
            }
        }
        let hands = f64::from(self.hands);
        let mean = hands * one_call;
        let mean_square = hands * (one_call + in_one_hand) + hands * (hands - 1.0) * in_two_hands;
        // Rounding can take a variance of nothing below zero.
        Expectation { mean, variance: (mean_square - mean * mean).max(0.0) }
    }

    fn first_hand(self, of_rank: u8) -> Draw {
        Draw { stock: self.stock.len(), of_rank, drawn: self.cards_each }
    }

    fn second_hand(self, of_rank: u8) -> Draw {
        Draw { stock: self.stock.len() - self.cards_each, of_rank, drawn: self.cards_each }
    }

    /// The chance of a call on a rank of which the rest of the first hand may take some cards.
    fn chance_in_second_hand(self, rest_of_first: Draw, call: Call) -> f64 {
        let after_taking = |taken| {
            let second = self.second_hand(rest_of_first.of_rank - taken);
            rest_of_first.chance_of(taken) * second.chance_to(call)
        };
        (0..=rest_of_first.of_rank.min(rest_of_first.drawn)).map(after_taking).sum()
    }
}

impl Draw {
    /// The hypergeometric chance of exactly so many cards of the rank.
    fn chance_of(self, held: u8) -> f64 {
        let Self { stock, of_rank, drawn } = self;
        let is_possible = held <= drawn && drawn <= stock && of_rank <= stock;
        if !is_possible {
            return 0.0;
        }
        ways(of_rank, held) * ways(stock - of_rank, drawn - held) / ways(stock, drawn)
    }

    /// The chance that it holds this call on the rank.
    fn chance_to(self, call: Call) -> f64 {
        copies_for(call).map(|held| self.chance_of(held)).sum()
    }
}

const fn copies_for(call: Call) -> RangeInclusive<u8> {
    match call {
        Call::Ronda => 2..=2,
        Call::Tringla => 3..=MOST_CARDS,
    }
}

/// In how many ways `taken` things can be chosen among `all`.
fn ways(all: u8, taken: u8) -> f64 {
    let mut ordered = 1;
    let mut orders = 1;
    for earlier in 0..taken {
        ordered *= u32::from(all.saturating_sub(earlier));
        orders *= u32::from(earlier + 1);
    }
    f64::from(ordered / orders)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Card;

    /// Every hand of so many of these cards.
    fn every_hand(cards: CardSet, size: u8) -> Vec<CardSet> {
        if size == 0 {
            return vec![CardSet::EMPTY];
        }
        let Some(first) = cards.first() else { return Vec::new() };
        let mut hands = every_hand(cards - first, size);
        hands.extend(every_hand(cards - first, size - 1).into_iter().map(|rest| rest | first));
        hands
    }

    fn calls_in(hand: CardSet, call: Call) -> f64 {
        Rank::all().filter(|&rank| copies_for(call).contains(&hand.count(rank))).count() as f64
    }

    #[test]
    fn four_cards_of_a_whole_deck_hold_what_the_textbook_says() {
        let deal = SideDeal { stock: CardSet::ALL, hands: 1, cards_each: 4 };
        let hands = 91_390.0;
        assert!((deal.expectation(Call::Ronda).mean - 37_800.0 / hands).abs() < 1e-12);
        assert!((deal.expectation(Call::Tringla).mean - 1_450.0 / hands).abs() < 1e-12);
    }

    #[test]
    fn the_mean_and_the_variance_are_those_of_every_possible_deal() {
        let names = "1o 1c 1e 1b 2o 2c 2e 3o 3c 3e 4o 4c 5o";
        let stock: CardSet = names.split(' ').map(|name| name.parse::<Card>().unwrap()).collect();
        for (hands, cards_each) in [(1, 3), (1, 4), (2, 3), (2, 4)] {
            for call in [Call::Ronda, Call::Tringla] {
                let mut counts = Vec::new();
                for first in every_hand(stock, cards_each) {
                    let seconds = every_hand(stock - first, (hands - 1) * cards_each);
                    let both = |second| calls_in(first, call) + calls_in(second, call);
                    counts.extend(seconds.into_iter().map(both));
                }
                let deals = counts.len() as f64;
                let mean = counts.iter().sum::<f64>() / deals;
                let squares = counts.iter().map(|count| (count - mean).powi(2));
                let variance = squares.sum::<f64>() / deals;

                let found = SideDeal { stock, hands, cards_each }.expectation(call);
                let case = format!("{call:?} in {hands} hands of {cards_each}: {found:?}");
                assert!((found.mean - mean).abs() < 1e-9, "{case}, not {mean}");
                assert!((found.variance - variance).abs() < 1e-9, "{case}, not {variance}");
            }
        }
    }
}
