//! All that is written round the table. It reads the scene, so it moves when the cards do.

mod banner_art;
mod banners;
mod cast;
mod hand;
mod labels;
mod moves;
mod notices;
mod phrases;
mod picker;
mod prompt;
mod reactions;
mod reasons;
mod score;
mod seats;
mod talk;
mod toolbar;
mod wording;

use bevy::prelude::*;
pub use cast::{Cast, HOUSE, PORTRAITS, portrait, regular};
pub use moves::{move_list, show_all_moves};
pub use prompt::{go_on_button, in_prompt, speech_box};
pub use score::spoken_score;
pub use wording::{Wording, award_key};
#[cfg(test)]
pub use {phrases::Say, talk::Chatter};

pub fn plugin(app: &mut App) {
    app.add_plugins((cast::plugin, score::plugin, seats::plugin, toolbar::plugin, moves::plugin))
        .add_plugins((hand::plugin, labels::plugin, prompt::plugin, banners::plugin))
        .add_plugins((picker::plugin, notices::plugin, phrases::plugin, talk::plugin));
}
