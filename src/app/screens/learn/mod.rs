//! Lessons, played on the real table through the real rules.

mod course;
mod lesson;
mod list;
mod panels;
mod playing;
mod reading;

use bevy::prelude::*;
#[cfg(test)]
pub use {
    playing::{OpenLesson, StartLesson},
    reading::read_lessons,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((reading::plugin, list::plugin, playing::plugin, panels::plugin));
}
