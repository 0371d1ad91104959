//! The lobby: the café's table, with friends sitting down at it.

mod chairs;
mod cloth;
mod dialog;
mod table_rules;
mod talk;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((chairs::plugin, dialog::plugin, table_rules::plugin, talk::plugin));
}
