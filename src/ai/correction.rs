//! The network that corrects the curve of the winning chance. The curve errs most near the target,
//! where it matters who deals and whether the count comes in time.
//!
//! It speaks for the dealer's team, in log-odds. Changing an input calls for `ronda-cli train`.

use std::sync::LazyLock;

use super::block::Block;
use super::features::Features;
use super::network::Network;
use crate::rules::{Board, Mode};

/// A team, the points that it needs.
const NEEDED: Block<2> = Block::first([2, 42]);
/// Rounds left, a team, the points that it needs.
const NEEDED_IN_ROUND: Block<3> = NEEDED.then([5, 2, 24]);
/// Rounds left, a team, the pairs of cards in its pile.
const PILE: Block<3> = NEEDED_IN_ROUND.then([5, 2, 16]);
/// Rounds left, the gap between the piles.
const PILE_GAP: Block<2> = PILE.then([5, 17]);
/// Rounds left, what the rest of the deck should add to the lead.
const FUTURE: Block<2> = PILE_GAP.then([5, 16]);
/// Rounds left, cards on the table.
const TABLE_SIZE: Block<2> = FUTURE.then([5, 7]);
/// Rounds left, whether the dealer's last capture scores.
const DEALER_FIVE: Block<2> = TABLE_SIZE.then([5, 2]);
/// The curve's own chance.
const CHANCE: Block<1> = DEALER_FIVE.then([CHANCE_STEPS]);
const CHANCE_STEPS: usize = 16;

pub const INPUTS: usize = CHANCE.end();

const WEIGHTS_2V2: &[u8] = include_bytes!("weights/2v2-chance.bin");
const WEIGHTS_1V1: &[u8] = include_bytes!("weights/1v1-chance.bin");

pub fn trained(mode: Mode) -> &'static Network {
    static TWO: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(INPUTS, WEIGHTS_2V2));
    static ONE: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(INPUTS, WEIGHTS_1V1));
    match mode {
        Mode::TwoVsTwo => &TWO,
        Mode::OneVsOne => &ONE,
    }
}

/// Describes a board between rounds. `future` is what the rest of the deck should add to the
/// dealers' lead, and `chance` is theirs by the curve.
pub fn describe(board: &Board, future: f32, chance: f32) -> Features {
    let dealers = board.dealer().team();
    let round = usize::from(board.rounds_left()).saturating_sub(1);
    let piles = board.piles().map(|pile| usize::from(pile.len()));

    let mut on = Features::new();
    for (side, team) in [dealers, !dealers].into_iter().enumerate() {
        let needed = usize::from(board.target().saturating_sub(board.score()[team] + 1));
        on.push(NEEDED.at([side, needed]));
        on.push(NEEDED_IN_ROUND.at([round, side, needed]));
        on.push(PILE.at([round, side, piles[team] / 2]));
    }
    // These two may be below zero, so each counts from the least that is told apart.
    let pile_gap = (piles[dealers] + 16).saturating_sub(piles[!dealers]);
    let future_in_halves = (2.0 * future + 8.0) as usize;
    on.push(PILE_GAP.at([round, pile_gap / 2]));
    on.push(FUTURE.at([round, future_in_halves]));
    on.push(TABLE_SIZE.at([round, board.table().len().into()]));
    on.push(DEALER_FIVE.at([round, board.rules().dealer_five.into()]));
    on.push(CHANCE.at([(chance * CHANCE_STEPS as f32) as usize]));
    on
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_weights_fit_the_inputs() {
        for (mode, bytes) in [(Mode::TwoVsTwo, WEIGHTS_2V2), (Mode::OneVsOne, WEIGHTS_1V1)] {
            assert!(trained(mode).clone().into_bytes() == bytes, "{mode} needs training");
        }
    }
}
