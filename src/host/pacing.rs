//! How long the table waits. None of it changes what is played.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pacing {
    /// How many times faster than their profiles say the bots act.
    pub speed: f32,
    /// The length of the challenge window. With `None` it waits for every person to pass.
    pub window: Option<Duration>,
    /// With `None` the table waits for its player as long as they like.
    pub deadlines: Option<Deadlines>,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { speed: 1.0, window: None, deadlines: None }
    }
}

/// The longest that one person can keep the others waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deadlines {
    /// For a screen to show an action.
    pub screen: Duration,
    /// For the picker, in all of one round.
    pub hold: Duration,
    /// For a card.
    pub turn: Duration,
}
