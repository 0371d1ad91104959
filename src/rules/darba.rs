//! A darba, and how far it has grown.

use serde::Serialize;

use super::{CardSet, Rank, Seat};

/// How far a darba has grown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DarbaLevel {
    /// The second card of the rank: b'wahed.
    One,
    /// The third: b'khamsa.
    Five,
    /// The fourth: b'achra.
    Ten,
}

impl DarbaLevel {
    /// What a darba that closes at this level scores.
    pub const fn points(self) -> u16 {
        match self {
            Self::One => 1,
            Self::Five => 5,
            Self::Ten => 10,
        }
    }

    pub(super) const fn raised(self) -> Self {
        match self {
            Self::One => Self::Five,
            Self::Five | Self::Ten => Self::Ten,
        }
    }
}

/// A darba: the capture of the card that was just laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Darba {
    /// The last player of the chain so far.
    pub seat: Seat,
    /// The rank struck.
    pub rank: Rank,
    /// How far it has grown.
    pub level: DarbaLevel,
    /// Every card of the chain, the run included.
    pub cards: CardSet,
    /// Whether a missa's point goes with it.
    pub missa: bool,
}

impl Darba {
    /// What it scores if it closes now.
    pub const fn points(&self) -> u16 {
        self.level.points() + self.missa as u16
    }
}
