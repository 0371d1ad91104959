//! Puzzles on the real table: one card to choose, and then the coach's word on it.

mod collection;
mod file;
mod panels;
mod solving;

use bevy::prelude::*;
pub use collection::Puzzles;
pub use file::parse_puzzle;
#[cfg(test)]
pub use solving::OpenPuzzle;
pub use solving::StartPuzzle;

pub fn plugin(app: &mut App) {
    app.add_plugins((collection::plugin, solving::plugin, panels::plugin));
}
