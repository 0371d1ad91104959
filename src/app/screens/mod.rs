//! The game around the table. Each file describes one screen or dialog, and answers its events.

mod archive;
mod friends;
mod help;
mod history;
mod house_rules;
mod launch;
mod learn;
mod menu;
mod pause;
mod puzzles;
mod reference;
mod replay;
mod result;
mod reviewer;
mod settings;
mod setup;
mod standing;
mod summary;
mod today;
mod tour;
mod unasked;

use bevy::prelude::*;
#[cfg(test)]
pub use {
    friends::{CopyInvitation, Door},
    learn::{Course, StartLesson},
    pause::GiveUp,
    puzzles::{Puzzles, Solve},
    replay::{CopyRecord, OpenReplay, Transport},
    reviewer::Reviewer,
    standing::Standing,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, launch::plugin, menu::plugin, setup::plugin))
        .add_plugins((house_rules::plugin, settings::plugin, pause::plugin, reference::plugin))
        .add_plugins((summary::plugin, result::plugin, learn::plugin, history::plugin))
        .add_plugins((replay::plugin, reviewer::plugin, friends::plugin, standing::plugin))
        .add_plugins((tour::plugin, today::plugin, puzzles::plugin, unasked::plugin, help::plugin));
}
