//! The game around the table. Each file describes one screen or dialog, and answers its events.

mod archive;
mod history;
mod house_rules;
mod launch;
mod learn;
mod menu;
mod pause;
mod reference;
mod replay;
mod result;
mod settings;
mod setup;
mod summary;

use bevy::prelude::*;
#[cfg(test)]
pub use {
    learn::{Course, StartLesson},
    replay::{CopyRecord, OpenReplay, Transport},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, launch::plugin, menu::plugin, setup::plugin))
        .add_plugins((house_rules::plugin, settings::plugin, pause::plugin, reference::plugin))
        .add_plugins((summary::plugin, result::plugin, learn::plugin, history::plugin))
        .add_plugins(replay::plugin);
}
