//! A match under way: one seat's side of the rules, the player's hand, and the director who
//! shows what happens.

mod autoplay;
mod director;
mod friends;
mod gestures;
mod hand;
mod hint;
mod link;
mod rules;
mod saving;
mod start;
mod turns;

use bevy::prelude::*;
pub use director::Director;
pub use friends::{Connection, Friends, FriendsAction, FriendsTable, NetworkInUse, host_at};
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
        friends::plugin,
        autoplay::plugin,
    ));
}
