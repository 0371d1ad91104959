//! All that is written round the table. It follows the scene and the table's events, so it moves
//! when the cards do.

mod banner_art;
mod banners;
mod bubbles;
mod contest;
mod faces;
mod file_error;
mod hand_controls;
mod labels;
mod last_capture;
mod move_list;
mod notices;
mod phrases;
mod picker;
mod prompt;
mod rank_counter;
mod reasons;
mod scoreboard;
mod seats;
mod speaking;
mod stakes;
mod talk;
mod toolbar;
mod wording;

use bevy::prelude::*;
pub use bubbles::BubbleSpot;
pub use faces::{Faces, PORTRAITS, character, portrait};
pub use file_error::file_error;
pub use move_list::MoveList;
pub use phrases::phrase_key;
pub use prompt::{go_on_button, in_prompt, speech_box};
pub use scoreboard::Scoreboard;
#[cfg(test)]
pub use talk::Farewell;
pub use talk::{Moment, Reacted};
pub use toolbar::table_tools;
pub use wording::{Wording, award_key};
#[cfg(test)]
pub use {
    contest::Contest,
    phrases::Say,
    talk::{Speech, TableTalk},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        faces::plugin,
        scoreboard::plugin,
        seats::plugin,
        toolbar::plugin,
        move_list::plugin,
        last_capture::plugin,
        hand_controls::plugin,
        rank_counter::plugin,
        labels::plugin,
        prompt::plugin,
        banners::plugin,
        contest::plugin,
        picker::plugin,
        notices::plugin,
    ));
    // What is said round the table.
    app.add_plugins((phrases::plugin, talk::plugin, speaking::plugin));
    app.add_plugins(stakes::plugin);
}
