//! What a match can do to the player's rating.

use super::Tour;
use crate::config::AiConfig;
use crate::host::has_retuned_bot;
use crate::notation::{Header, Retuned};
use crate::rules::BySeat;

/// Whether a match is rated and, if not wholly, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stakes {
    /// A win gains, and a loss costs.
    Rated,
    /// The player has had a hint. A win gains no rating, and a loss still costs.
    Hinted,
    /// A bot was retuned during the match. A win brings no rating and no star, and a loss still
    /// costs, or retuning would be a way out of one.
    RetunedMidway,
    /// A bot was retuned from the start. The match brings no rating and no star, and costs nothing.
    Retuned,
    /// It is not a whole match of the player's own, or someone in it has no rating.
    #[default]
    Unrated,
}

impl Stakes {
    /// Of a match that is yet to start, with the bots as this config has them. The header must
    /// name its seats.
    pub fn before_match(header: &Header, tour: &Tour, ai: &AiConfig) -> Self {
        let retuned = has_retuned_bot(header, ai).then_some(Retuned::FromTheStart);
        Self::of(&Header { retuned, ..header.clone() }, tour)
    }

    /// Of a match that is under way, were it to end now.
    pub fn of(header: &Header, tour: &Tour) -> Self {
        Self::against(header, tour.ratings_at(header))
    }

    pub(super) fn against(header: &Header, ratings: BySeat<Option<u16>>) -> Self {
        let mut others = header.setup.mode.seats().filter(|&seat| seat != header.owner);
        let is_everyone_rated = others.all(|seat| ratings[seat].is_some());
        if !header.counts() || !is_everyone_rated {
            return Self::Unrated;
        }
        match header.retuned {
            Some(Retuned::FromTheStart) => Self::Retuned,
            Some(Retuned::Midway) => Self::RetunedMidway,
            None if header.hinted => Self::Hinted,
            None => Self::Rated,
        }
    }

    /// Whether a win, or else a loss, moves the rating.
    pub fn is_rated(self, is_won: bool) -> bool {
        match self {
            Self::Rated => true,
            Self::Hinted | Self::RetunedMidway => !is_won,
            Self::Retuned | Self::Unrated => false,
        }
    }
}
