//! A match under way: the rules, who acts next, and the director who shows it.

mod director;
mod hand;
mod hint;
mod rules;
mod seats;
mod start;

use bevy::prelude::*;
pub use director::{Director, Performed};
pub use hand::{Choice, Refusal, Refused};
pub use hint::Hint;
pub use rules::{Attempt, Release, Rules, TableSet};
pub use seats::Seats;
pub use start::{levels, sit_down};

pub fn plugin(app: &mut App) {
    app.add_plugins((rules::plugin, director::plugin, seats::plugin)).add_plugins((
        hand::plugin,
        hint::plugin,
        start::plugin,
    ));
}
