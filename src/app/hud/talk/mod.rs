//! What the people at the table make of the match, and what they say.
//!
//! `listening` turns the table's events into [`Reacted`], by the meanings in `reactions`.
//! `conversation` decides which of those get a word, and `repertoire` which word. None of them is
//! given a card that anyone holds.

mod conversation;
mod farewell;
mod listening;
mod moment;
mod reactions;
mod repertoire;
mod speech;
mod tension;

use bevy::prelude::*;
#[cfg(test)]
pub use farewell::Farewell;
pub use moment::{Moment, Reacted};
#[cfg(test)]
pub use speech::Speech;
pub use speech::TableTalk;

pub fn plugin(app: &mut App) {
    app.add_plugins((conversation::plugin, listening::plugin, farewell::plugin));
}
