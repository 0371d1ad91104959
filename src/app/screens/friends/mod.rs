//! Play with friends: the way in, the lobby, the evening's people, and the ways out.

mod at_table;
mod host_or_join;
mod invitation;
mod known;
mod leave;
mod lobby;
mod names;
mod nearby;
mod parted;
mod people;
mod tally;

use bevy::prelude::*;
pub use parted::ending_key;
#[cfg(test)]
pub use {
    host_or_join::JoinAction, invitation::CopyInvitation, known::ForgetTable, nearby::LookNearby,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        host_or_join::plugin,
        known::plugin,
        nearby::plugin,
        invitation::plugin,
        lobby::plugin,
        people::plugin,
        at_table::plugin,
        leave::plugin,
        parted::plugin,
    ));
}
