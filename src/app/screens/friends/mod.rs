//! Play with friends: the way in, the lobby, and the ways out.

mod door;
mod lobby;
mod parting;

use bevy::prelude::*;
pub use parting::ending_key;
#[cfg(test)]
pub use {door::Door, lobby::CopyInvitation};

pub fn plugin(app: &mut App) {
    app.add_plugins((door::plugin, lobby::plugin, parting::plugin));
}
