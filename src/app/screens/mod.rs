//! The game around the table. Each file describes one screen or dialog, and answers its intents.

mod history;
mod launch;
mod learn;
mod menu;
mod outcome;
mod pause;
mod reference;
mod replay;
mod settings;
mod setup;

use bevy::prelude::*;
#[cfg(test)]
pub use learn::Course;

pub fn plugin(app: &mut App) {
    app.add_plugins((launch::plugin, menu::plugin, setup::plugin, settings::plugin, pause::plugin))
        .add_plugins((outcome::plugin, reference::plugin, learn::plugin, history::plugin))
        .add_plugins(replay::plugin);
}
