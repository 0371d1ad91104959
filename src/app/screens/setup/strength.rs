//! How strongly someone plays.

use std::sync::LazyLock;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::{CurrentTour, Tuning};
use crate::config::{AiConfig, ConfigFile};

static BUILT_IN: LazyLock<AiConfig> = LazyLock::new(AiConfig::built_in);

#[derive(SystemParam)]
pub struct Strengths<'w> {
    tour: Res<'w, CurrentTour>,
    tuning: Res<'w, Tuning>,
}

impl Strengths<'_> {
    /// A profile that has none makes a match unrated. One that has been retuned has lost its own.
    pub fn rating(&self, profile: &str) -> Option<u16> {
        let both = self.tuning.ai.profiles.get(profile).zip(BUILT_IN.profiles.get(profile));
        let is_retuned = both.is_some_and(|(now, original)| !now.plays_like(original));
        self.tour.ratings.get(profile).copied().filter(|_| !is_retuned)
    }

    /// The rating as a figure, or a dash.
    pub fn figure(&self, profile: &str) -> String {
        self.rating(profile).map_or_else(|| "–".to_owned(), |rating| rating.to_string())
    }
}
