//! What makes each event felt: sparks, light, shaking and sound. All of it follows the director.

mod sound;
mod sparks;
mod synth;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((sound::plugin, sparks::plugin));
}
