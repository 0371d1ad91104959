//! Puzzles on the real table: one card to choose, and then the coach's word on it.

mod collection;
mod file;
mod panels;
mod solving;

use bevy::prelude::*;
pub use collection::Puzzles;
pub use solving::StartPuzzle;
#[cfg(test)]
pub use {collection::read_shipped_puzzles, solving::OpenPuzzle};

pub fn plugin(app: &mut App) {
    app.add_plugins((collection::plugin, solving::plugin, panels::plugin));
}
