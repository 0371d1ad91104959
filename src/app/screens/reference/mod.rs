//! The illustrated rules, which follow the house rules in force.

mod dialog;
mod pages;

use bevy::prelude::*;
pub use pages::parse_reference;

pub fn plugin(app: &mut App) {
    app.add_plugins((pages::plugin, dialog::plugin));
}
