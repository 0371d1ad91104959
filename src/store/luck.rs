//! The rondas and tringlas that each side was dealt, beside what chance predicts.

use std::ops::{AddAssign, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::odds::{Expectation, SideDeal};
use crate::rules::{Call, CardSet, Deal, Game, Team};

/// With fewer deals than this, no gap means anything.
const LEAST_DEALS: u32 = 20;
/// In standard deviations. A fair shuffle passes the first about 1 time in 20, and the second
/// about 1 time in 400.
const ORDINARY_GAP: f64 = 2.0;
const UNCOMMON_GAP: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    pub deals: u32,
    pub rondas: Dealt,
    pub tringlas: Dealt,
}

/// How often a call was dealt, whether or not it was announced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub us: u32,
    pub them: u32,
    /// For either side, since both draw as many cards from one stock.
    pub expected: Expectation,
}

/// How far a count is from what chance predicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    TooEarly,
    Ordinary,
    Uncommon,
    Rare,
}

impl Luck {
    /// Counts a deal that is about to be made in this game.
    pub(super) fn count(&mut self, game: &Game, deal: Deal, own: Team) {
        let mode = game.board().mode();
        let side = SideDeal {
            // The cards that open a deck are turned before any hand is dealt.
            stock: game.stock() - deal.table,
            hands: mode.seat_count() / 2,
            cards_each: deal.hands.0[0].len(),
        };
        self.deals += 1;
        for (call, dealt) in [(Call::Ronda, &mut self.rondas), (Call::Tringla, &mut self.tringlas)]
        {
            dealt.expected += side.expectation(call);
            for seat in mode.seats() {
                let count = if seat.team() == own { &mut dealt.us } else { &mut dealt.them };
                *count += calls_in(deal.hands[seat], call);
            }
        }
    }

    /// Judges one side's count of a call.
    pub fn gap(&self, count: u32, expected: Expectation) -> Gap {
        if self.deals < LEAST_DEALS {
            Gap::TooEarly
        } else if within(expected, ORDINARY_GAP).contains(&count) {
            Gap::Ordinary
        } else if within(expected, UNCOMMON_GAP).contains(&count) {
            Gap::Uncommon
        } else {
            Gap::Rare
        }
    }
}

impl Dealt {
    /// The counts that are ordinary for a side.
    pub fn ordinary(&self) -> RangeInclusive<u32> {
        within(self.expected, ORDINARY_GAP)
    }
}

/// The counts that lie within so many standard deviations of the mean, to the nearest whole.
fn within(expected: Expectation, deviations: f64) -> RangeInclusive<u32> {
    let reach = deviations * expected.variance.sqrt();
    let lowest = (expected.mean - reach).max(0.0).round() as u32;
    let highest = (expected.mean + reach).round() as u32;
    lowest..=highest
}

fn calls_in(hand: CardSet, call: Call) -> u32 {
    let pairs = hand.pairs().iter();
    pairs.filter(|&rank| Call::for_copies(hand.count(rank)) == call).count() as u32
}

impl AddAssign for Luck {
    fn add_assign(&mut self, other: Self) {
        self.deals += other.deals;
        self.rondas += other.rondas;
        self.tringlas += other.tringlas;
    }
}

impl AddAssign for Dealt {
    fn add_assign(&mut self, other: Self) {
        self.us += other.us;
        self.them += other.them;
        self.expected += other.expected;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Bot, Lineup};
    use crate::notation::{Record, read_rules};
    use crate::rules::{Mode, Setup};
    use crate::store::Entry;

    fn luck_of(lines: &str) -> Luck {
        Entry::unsaved(&Record::read(lines.as_bytes()).unwrap()).luck
    }

    /// That of a whole match by the game's own shuffle.
    fn simulated(mode: Mode, rules: &str, seed: u64) -> Luck {
        let setup = Setup { rules: read_rules(rules).unwrap(), ..Setup::new(mode, seed) };
        let mut record = Record::new(setup).unwrap();
        let lineup = Lineup::of(Bot::named("greedy", seed).unwrap());
        while let Some(action) = lineup.next_action(record.game()) {
            record.apply(action).unwrap();
        }
        Entry::unsaved(&record).luck
    }

    #[test]
    fn what_is_dealt_counts_for_the_side_that_holds_it_announced_or_not() {
        let deal = "deal 1o 1c 2o 2c / 3o 3c 3e 3b / 4o 4c 5o 6o / 7o 7c 7e 10o";
        let Luck { deals, rondas, tringlas } = luck_of(&format!("match 2v2\n{deal}"));
        assert_eq!((deals, rondas.us, rondas.them, tringlas.us, tringlas.them), (1, 3, 0, 0, 2));
        let from_the_other_side = luck_of(&format!("match 2v2 owner=1\n{deal}"));
        assert_eq!((from_the_other_side.rondas.us, from_the_other_side.rondas.them), (0, 3));
    }

    #[test]
    fn the_games_own_shuffle_deals_what_is_predicted_and_is_seldom_called_unusual() {
        const PLAYERS: u64 = 60;
        const MATCHES_EACH: u64 = 6;
        let mut gaps = Vec::new();
        for (mode, rules) in
            [(Mode::TwoVsTwo, ""), (Mode::OneVsOne, ""), (Mode::TwoVsTwo, "opening=four")]
        {
            let mut of_everyone = Luck::default();
            for player in 0..PLAYERS {
                let mut luck = Luck::default();
                for number in 0..MATCHES_EACH {
                    luck += simulated(mode, rules, player * MATCHES_EACH + number);
                }
                gaps.extend(every_gap(&luck));
                of_everyone += luck;
            }
            println!("{mode} {rules}: {of_everyone:?}");
            assert!(!every_gap(&of_everyone).contains(&Gap::Rare), "{mode} {rules}");
        }
        let ordinary = gaps.iter().filter(|&&gap| gap == Gap::Ordinary).count();
        let share = ordinary as f64 / gaps.len() as f64;
        println!("{ordinary} of {} gaps are ordinary", gaps.len());
        assert!((0.94..0.99).contains(&share), "{share}");
    }

    fn every_gap(luck: &Luck) -> Vec<Gap> {
        let of_call = |dealt: Dealt| [dealt.us, dealt.them].map(|n| luck.gap(n, dealt.expected));
        [luck.rondas, luck.tringlas].map(of_call).concat()
    }

    #[test]
    fn a_stacked_deck_is_called_rare_once_there_are_deals_enough() {
        let stacked = luck_of("match 1v1\ndeal 1o 2o 3o 4o / 5o 5c 5e 6o");
        let mut luck = Luck::default();
        for _ in 0..LEAST_DEALS {
            assert_eq!(luck.gap(luck.tringlas.them, luck.tringlas.expected), Gap::TooEarly);
            luck += stacked;
        }
        assert_eq!(every_gap(&luck), [Gap::Rare, Gap::Rare, Gap::Ordinary, Gap::Rare]);
    }
}
