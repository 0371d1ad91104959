//! How strongly someone plays.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::{CurrentTour, Tuning};

#[derive(SystemParam)]
pub struct Strengths<'w> {
    tour: Res<'w, CurrentTour>,
    tuning: Res<'w, Tuning>,
}

impl Strengths<'_> {
    /// A profile that has none makes a match unrated. One that has been retuned has lost its own.
    pub fn rating(&self, profile: &str) -> Option<u16> {
        self.tour.ratings.get(profile).copied().filter(|_| !self.tuning.ai.has_retuned(profile))
    }

    /// The rating as a figure, or a dash.
    pub fn figure(&self, profile: &str) -> String {
        self.rating(profile).map_or_else(|| "–".to_owned(), |rating| rating.to_string())
    }
}
