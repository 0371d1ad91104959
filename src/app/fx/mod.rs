//! Sparks, light, shaking and sound, all set off by the table's events.

mod device_log;
mod impacts;
mod radio;
mod shake;
mod sound;
mod sparks;
mod speaker;
mod stream;
mod synth;

use bevy::prelude::*;
pub use sound::PlaySound;
#[cfg(test)]
pub use speaker::{Cue, Speaker};
pub use synth::Sound;

pub fn plugin(app: &mut App) {
    app.add_plugins((impacts::plugin, shake::plugin, sound::plugin, sparks::plugin));
}
