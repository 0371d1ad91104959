//! Puzzles on the real table: one card to choose, and then the coach shows what follows.

mod collection;
mod file;
mod playing_on;
mod prompt;
mod slate;
mod solving;

use bevy::prelude::*;
pub use collection::Puzzles;
pub use file::parse_puzzle;
#[cfg(test)]
pub use playing_on::WatchCard;
#[cfg(test)]
pub use solving::OpenPuzzle;
pub use solving::StartPuzzle;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        collection::plugin,
        solving::plugin,
        playing_on::plugin,
        prompt::plugin,
        slate::plugin,
    ));
}
