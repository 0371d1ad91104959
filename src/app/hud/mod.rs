//! All that is written round the table. It reads the scene, so it moves when the cards do.

mod banner_art;
mod banners;
mod cast;
mod hand;
mod labels;
mod moves;
mod notices;
mod picker;
mod prompt;
mod score;
mod seats;
mod toolbar;
mod wording;

use bevy::prelude::*;
pub use moves::move_list;
pub use prompt::{in_prompt, speech_box};
pub use wording::{Wording, award_key};

pub fn plugin(app: &mut App) {
    app.add_plugins((cast::plugin, score::plugin, seats::plugin, toolbar::plugin, moves::plugin))
        .add_plugins((hand::plugin, labels::plugin, prompt::plugin, banners::plugin))
        .add_plugins((picker::plugin, notices::plugin));
}
