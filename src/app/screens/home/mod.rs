//! Home: the café, with people at the table and on its cloth the things that lead elsewhere.

mod cloth;
mod left_off;
mod scene;
mod wall;
mod welcome;

use bevy::prelude::*;
#[cfg(test)]
pub use welcome::Welcome;

pub fn plugin(app: &mut App) {
    app.add_plugins((left_off::plugin, scene::plugin));
}
