//! The end of a match: what it brought, and what it leads to.

mod best_moment;
mod ceremony;
mod ended;
mod figures;
mod notes;
mod prizes;
mod slate;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((ended::plugin, ceremony::plugin, slate::plugin, figures::plugin));
}
