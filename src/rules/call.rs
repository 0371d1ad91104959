//! The two calls: ronda and tringla.

use serde::{Deserialize, Serialize};

/// What the table hears of an announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Two cards of a rank.
    Ronda,
    /// Three or four.
    Tringla,
}

impl Call {
    /// The call for holding so many cards of a rank, two at least.
    pub(crate) const fn for_copies(copies: u8) -> Self {
        if copies > 2 { Self::Tringla } else { Self::Ronda }
    }

    /// What the announcement scores on its own.
    pub const fn points(self) -> u16 {
        match self {
            Self::Ronda => 1,
            Self::Tringla => 5,
        }
    }
}
