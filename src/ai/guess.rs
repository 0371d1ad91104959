//! A rough and quick guess at another seat's hand, for the network's inputs.

use super::position::Position;
use crate::rules::{Call, Rank, Seat};

/// How many kinds of clue there are.
pub const CLUES: usize = 5;
/// How plausible it is that a seat holds a rank, for each clue in turn.
const PLAUSIBILITY: [f32; CLUES] = [0.3, 0.12, 0.03, 4.0, 1.0];
/// Keeps the shares defined when no card is unseen.
const SMOOTHING: f32 = 1e-6;
/// How many steps of odds there are up to one expected copy.
const STEPS_TO_ONE_COPY: f32 = 8.0;

/// What one seat's plays in this round suggest about one rank.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Passed,
    Spared,
    Played,
    /// It has played one card of the rank, and has an announcement that it has not yet shown. Or
    /// an early contest has shown that it holds the rank.
    HalfShown,
    Nothing,
}

pub struct Guess {
    pub clues: [Clue; Rank::COUNT],
    expected_copies: [f32; Rank::COUNT],
    /// An announcement whose cards the seat has not all played.
    pub open_call: Option<Call>,
}

impl Guess {
    /// `unseen` is how many copies of each rank the guesser has not seen.
    #[inline]
    pub fn new(position: &Position, seat: Seat, unseen: &[usize; Rank::COUNT]) -> Self {
        let played = position.board.played(seat);
        let open_call = position.board.calls(seat).next().filter(|&call| match call {
            Call::Ronda => position.board.calls(seat).len() > usize::from(played.pairs().len()),
            Call::Tringla => true,
        });
        let mut clues = [Clue::Nothing; Rank::COUNT];
        for rank in position.passed[seat].iter() {
            clues[rank.index()] = Clue::Passed;
        }
        for rank in position.spared[seat].iter() {
            clues[rank.index()] = Clue::Spared;
        }
        for rank in played.ranks().iter() {
            clues[rank.index()] = if open_call.is_some() { Clue::HalfShown } else { Clue::Played };
        }
        let shown = position.board.shown(seat);
        if !shown.is_empty() {
            for rank in played.ranks().iter() {
                clues[rank.index()] = Clue::Played;
            }
            for rank in (shown - played.pairs()).iter() {
                clues[rank.index()] = Clue::HalfShown;
            }
        }

        let weights: [f32; Rank::COUNT] =
            std::array::from_fn(|rank| unseen[rank] as f32 * PLAUSIBILITY[clues[rank] as usize]);
        let scale =
            f32::from(position.board.hand_size(seat)) / (weights.iter().sum::<f32>() + SMOOTHING);
        Self { clues, expected_copies: weights.map(|weight| weight * scale), open_call }
    }

    /// The odds that the seat holds a rank, in steps that are finer where they are small.
    #[inline]
    pub fn odds(&self, rank: Rank) -> usize {
        let copies = self.expected_copies[rank.index()];
        if copies > 0.0 { 1 + (copies.sqrt() * STEPS_TO_ONE_COPY) as usize } else { 0 }
    }
}
