//! Lessons, played on the real table through the real rules.

mod course;
mod lesson;
mod list;
mod panels;
mod playing;
mod reading;

use bevy::prelude::*;
pub use lesson::parse_lesson;
#[cfg(test)]
pub use playing::OpenLesson;
pub use playing::StartLesson;

pub fn plugin(app: &mut App) {
    app.add_plugins((reading::plugin, list::plugin, playing::plugin, panels::plugin));
}
