//! The player's settings for a match, with the config's values where they have chosen none.

use std::time::Duration;

use super::company::Company;
use crate::app::shell::{Preferences, Tuning};
use crate::app::words::Words;
use crate::rules::Mode;

/// Who would sit down to a new match of this mode.
pub fn company(mode: Mode, preferences: &Preferences, tuning: &Tuning, words: &Words) -> Company {
    Company::chosen(mode, preferences, &tuning.ai, |profile| words.regular(profile))
}

pub(super) fn challenge_window(preferences: &Preferences, tuning: &Tuning) -> Duration {
    let usual = tuning.animation.player.challenge_window.0;
    Duration::from_secs_f32(preferences.challenge_window.map_or(usual, f32::from))
}
