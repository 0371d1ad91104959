//! A match under way: one seat's side of the rules, the player's hand, and the director who
//! shows what happens.

mod autoplay;
mod company;
mod director;
mod gestures;
mod hand;
mod hint;
mod link;
mod rules;
mod start;
mod turns;

use bevy::prelude::*;
pub use company::{Company, Connection, Gather, Gathering, NetworkInUse, host_at};
pub use director::{Director, Performed};
pub use hand::{Announce, Challenge, Continue, Feedback, PlayCard, PlayerMove};
pub use hint::{AskHint, Hint};
pub use link::Link;
pub use rules::{Attempt, Dictate, Manner, Refusal, Rules, Said, TableSet};
pub use start::{Begin, levels, sit_down};

pub fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, rules::plugin, turns::plugin, hand::plugin)).add_plugins((
        gestures::plugin,
        hint::plugin,
        start::plugin,
        company::plugin,
        autoplay::plugin,
    ));
}
