//! All that is written round the table. It reads the scene, so it moves when the cards do.

mod banners;
mod hand;
mod log;
mod notices;
mod picker;
mod prompt;
mod score;
mod seats;
mod toolbar;
pub mod wording;

use bevy::prelude::*;
pub use prompt::speech_box;

pub fn plugin(app: &mut App) {
    app.add_plugins((score::plugin, seats::plugin, toolbar::plugin, log::plugin, hand::plugin))
        .add_plugins((prompt::plugin, banners::plugin, picker::plugin, notices::plugin));
}
