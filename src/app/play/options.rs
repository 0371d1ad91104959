//! The player's settings for a match, with the config's values where they have chosen none.

use std::time::Duration;

use crate::app::shell::{Preferences, Tuning};
use crate::host::Levels;

pub fn levels(preferences: &Preferences, tuning: &Tuning) -> Levels {
    Levels::chosen(&tuning.ai, preferences.partner.as_ref(), preferences.opponents.as_ref())
}

pub(super) fn challenge_window(preferences: &Preferences, tuning: &Tuning) -> Duration {
    let usual = tuning.animation.player.challenge_window.0;
    Duration::from_secs_f32(preferences.challenge_window.map_or(usual, f32::from))
}
