//! What a star asks for.

use serde::Deserialize;

use crate::store::Entry;

/// What earns a star, in a match that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    Win,
    Darbas(u32),
    /// A darba of 5 or of 10.
    Answer,
    Missas(u32),
    Catches(u32),
    /// Points in one count.
    Count(u32),
    King,
    Margin(u16),
    NoHints,
}

impl Goal {
    pub fn is_met_by(self, entry: &Entry) -> bool {
        let feats = entry.feats;
        let is_met = match self {
            Self::Win => true,
            Self::Darbas(count) => feats.darbas.total() >= count,
            Self::Answer => feats.darbas.fives + feats.darbas.tens > 0,
            Self::Missas(count) => feats.missas >= count,
            Self::Catches(count) => feats.catches >= count,
            Self::Count(points) => feats.best_count >= points,
            Self::King => feats.kings > 0,
            Self::Margin(points) => entry.score.lead() >= points.into(),
            Self::NoHints => !entry.header.hinted,
        };
        let can_earn = entry.is_own() && entry.header.retuned.is_none();
        is_met && can_earn && entry.won == Some(true)
    }
}
