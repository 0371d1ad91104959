//! The words of `seats=`.

use serde::{Deserialize, Serialize};

use super::words::{SyntaxError, Word};

/// Who fills a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Player {
    Human,
    /// The AI profile of this name.
    Bot(String),
}

impl Player {
    /// The word for a human in `seats=`, which no AI profile may take.
    pub const HUMAN: &str = "human";

    /// The name of its AI profile.
    pub fn profile(&self) -> Option<&str> {
        match self {
            Self::Human => None,
            Self::Bot(profile) => Some(profile),
        }
    }
}

impl TryFrom<String> for Player {
    type Error = SyntaxError;
    fn try_from(word: String) -> Result<Self, SyntaxError> {
        let name = String::read(&word)?;
        Ok(if name == Self::HUMAN { Self::Human } else { Self::Bot(name) })
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.profile().unwrap_or(Player::HUMAN).to_owned()
    }
}
