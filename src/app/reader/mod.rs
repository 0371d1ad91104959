//! Play with a screen reader, through AccessKit.

mod actions;
mod countdowns;
mod ids;
mod nodes;
mod sentences;
mod speech;
mod table;
mod tree;
mod watcher;

use bevy::prelude::*;
#[cfg(test)]
pub use tree::Tree;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        tree::plugin,
        actions::plugin,
        watcher::plugin,
        table::plugin,
        countdowns::plugin,
    ));
}
