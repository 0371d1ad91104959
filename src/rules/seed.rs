//! The numbers drawn from a match's seed.
//!
//! Saved matches go on from their seed, so what a seed deals must never change. That is why the
//! draws use ChaCha's raw output, and none of `rand`'s ranges or shuffles, which may change.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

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
