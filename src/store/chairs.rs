//! Whom the player has chosen to play with.

use serde::{Deserialize, Serialize};

use crate::config::Name;
use crate::rules::{Mode, Seat};

/// A place at the player's own table, other than theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Chair {
    Right,
    Partner,
    Left,
    /// The one opponent in 1v1.
    Rival,
}

impl Chair {
    /// In order of play.
    pub const fn all_in(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::TwoVsTwo => &[Self::Right, Self::Partner, Self::Left],
            Mode::OneVsOne => &[Self::Rival],
        }
    }

    /// The player is in seat 0.
    pub const fn seat(self) -> Seat {
        match self {
            Self::Right | Self::Rival => Seat::ALL[1],
            Self::Partner => Seat::ALL[2],
            Self::Left => Seat::ALL[3],
        }
    }
}

/// Who has been asked to take a chair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    /// A profile of `ai.ron`.
    pub profile: Name,
    /// The house player who plays by it. With `None` it is the profile's own regular, or else the
    /// house player whose chair this usually is.
    #[serde(default)]
    pub face: Option<String>,
}
