//! What the table waits for, as a screen shows it.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

/// A day, in seconds. No time limit in the config is longer.
const LONGEST_COUNTDOWN: f32 = 86_400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "for", rename_all = "snake_case")]
pub enum Wait {
    #[default]
    Nothing,
    /// The challenge window is open for this seat. With no timer it stays open until every person has passed.
    Challenges { timer: Option<Countdown> },
    /// A person's card, after which a bot plays one for them.
    Card { timer: Countdown },
}

/// Its times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    pub left: f32,
    pub length: f32,
    pub running: bool,
}

impl Wait {
    pub fn timer(self) -> Option<Countdown> {
        match self {
            Self::Nothing => None,
            Self::Challenges { timer } => timer,
            Self::Card { timer } => Some(timer),
        }
    }

    /// Whether its timer is one that a screen can count down.
    pub fn is_valid(self) -> bool {
        self.timer().is_none_or(|Countdown { left, length, .. }| {
            (0.0..=length).contains(&left) && length <= LONGEST_COUNTDOWN
        })
    }

    /// The same wait, so many seconds later.
    pub fn after(mut self, seconds: f32) -> Self {
        if let Self::Challenges { timer: Some(timer) } | Self::Card { timer } = &mut self
            && timer.running
        {
            timer.left = (timer.left - seconds).max(0.0);
        }
        self
    }

    /// Whether a screen that was told of `earlier` gets here by counting down on its own.
    pub(super) fn follows_from(self, earlier: Self) -> bool {
        if discriminant(&self) != discriminant(&earlier) {
            return false;
        }
        match (self.timer(), earlier.timer()) {
            (Some(now), Some(then)) => now.running == then.running && now.left <= then.left,
            (None, None) => true,
            _ => false,
        }
    }
}
