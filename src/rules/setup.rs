//! What is chosen before a match begins.

use super::{ByTeam, Mode, RuleSet, Seat, Stream, draw_below};

/// How a match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// How many play.
    pub mode: Mode,
    /// The house rules.
    pub rules: RuleSet,
    /// Who deals first.
    pub dealer: Seat,
    /// The score before the first card.
    pub score: ByTeam<u16>,
    /// What the shuffles are drawn from.
    pub seed: u64,
}

impl Setup {
    /// A standard match from 0-0, its first dealer drawn from the seed.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let dealer = draw_below(&mut Stream::Dealer.rng(seed), mode.seat_count().into());
        Self {
            mode,
            rules: RuleSet::default(),
            dealer: Seat::ALL[dealer],
            score: ByTeam::default(),
            seed,
        }
    }
}
