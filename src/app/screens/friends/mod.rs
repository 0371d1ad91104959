//! Play with friends: the way in, the lobby, and the ways out.

mod host_or_join;
mod leave;
mod lobby;
mod nearby;
mod parted;

use bevy::prelude::*;
pub use parted::ending_key;
#[cfg(test)]
pub use {host_or_join::JoinAction, lobby::CopyInvitation, nearby::LookNearby};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        host_or_join::plugin,
        nearby::plugin,
        lobby::plugin,
        leave::plugin,
        parted::plugin,
    ));
}
