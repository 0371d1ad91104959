//! The illustrated rules, which follow the house rules in force.

mod dialog;
mod pages;

use bevy::prelude::*;
#[cfg(test)]
pub use pages::read_reference;

pub fn plugin(app: &mut App) {
    app.add_plugins((pages::plugin, dialog::plugin));
}
