//! The lobby: who sits where, and by which rules. Only the host can change either.

mod dialog;
mod seats;
mod table_rules;

use bevy::prelude::*;
#[cfg(test)]
pub use dialog::CopyInvitation;

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, table_rules::plugin));
}
