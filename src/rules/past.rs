//! The match's public history, from which a player can learn how the others play.

use super::Board;

/// About a whole match of 2v2.
const ROUNDS_KEPT: usize = 8;

/// The latest rounds, each as it stood after its last card. It has a fixed size, so that a
/// [`View`](super::View) stays `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Past {
    rounds: [Option<Board>; ROUNDS_KEPT],
    oldest: usize,
}

impl Past {
    #[inline]
    pub fn add(&mut self, round: &Board) {
        self.rounds[self.oldest] = Some(*round);
        self.oldest = (self.oldest + 1) % ROUNDS_KEPT;
    }

    /// In no particular order.
    pub fn rounds(&self) -> impl Iterator<Item = &Board> {
        self.rounds.iter().flatten()
    }
}
