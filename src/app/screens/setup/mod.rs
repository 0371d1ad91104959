//! Setting up a match, by seating people at the café's table. Each choice is remembered as it is
//! made.

mod choosing;
mod dialog;
mod people;
mod places;
mod strength;
mod wall;

use bevy::prelude::*;
#[cfg(test)]
pub use choosing::Invite;
pub use choosing::{ChooseFor, Place, side_of};
pub use strength::Strengths;

pub fn plugin(app: &mut App) {
    app.add_plugins((choosing::plugin, dialog::plugin));
}
