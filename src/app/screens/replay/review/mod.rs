//! The slate that sums up a review.

mod look_at;
mod page;
mod rows;
mod summary;

use bevy::prelude::*;
#[cfg(test)]
pub use look_at::LookAt;

pub fn plugin(app: &mut App) {
    app.add_plugins((look_at::plugin, page::plugin));
}
