//! What makes each event felt: sparks, light, shaking and sound. All of it follows the director.

mod sound;
mod sparks;
mod speaker;
mod synth;

use bevy::prelude::*;
#[cfg(test)]
pub use {
    speaker::{Cue, Speaker},
    synth::Sound,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((sound::plugin, sparks::plugin));
}
