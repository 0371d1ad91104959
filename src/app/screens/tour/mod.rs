//! The tour: the road from café to café, and the page of each.

mod cafe;
mod road;
mod stars;
mod venue;

use bevy::prelude::*;
pub use stars::{goal_text, stars_in_a_row};

pub fn plugin(app: &mut App) {
    app.add_plugins((road::plugin, cafe::plugin, venue::plugin));
}
