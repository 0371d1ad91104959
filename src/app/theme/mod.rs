//! How everything looks, reads and answers: palette, art, words, widgets and input.
//!
//! A panel is a system that describes a tree of [`El`]ements in each frame, from the state of the
//! game. `mount` turns the differences into Bevy UI entities, so no panel can show stale state.

mod art;
mod element;
mod focus;
mod input;
mod mount;
mod paint;
pub mod palette;
pub mod widgets;
mod words;

pub use art::Art;
use bevy::prelude::*;
#[cfg(test)]
pub use element::Act;
pub use element::{El, Look, Type};
pub use focus::Controls;
pub use input::{Activated, Key, KeyPress, Mouse, TablePointer};
pub use mount::{Panel, Ui};
pub use paint::{CARD_ASPECT, Picture, Themes};
pub use words::Words;
pub(super) use words::say;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT)).add_plugins((
        art::plugin,
        words::plugin,
        mount::plugin,
        focus::plugin,
        input::plugin,
    ));
}
