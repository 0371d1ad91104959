//! The one way in for the mouse, touch and the keyboard. `route` takes the window's events, and
//! hands them to `keyboard`, `typing` and `devices`.
//!
//! `docs/architecture.md` says why Bevy's picking and key dispatch are not used.

mod devices;
mod fields;
mod focus;
mod hotspots;
mod keyboard;
mod keys;
mod pointer;
mod presses;
mod route;
mod shortcuts;
mod tips;
mod typing;

use bevy::prelude::*;
#[cfg(test)]
pub use hotspots::{Hotspot, Hotspots};
pub use keys::KeyPress;
pub use pointer::{Pointer, ScenePress, TablePointer};
pub use route::{Activated, FileDropped};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        route::plugin,
        hotspots::plugin,
        focus::plugin,
        pointer::plugin,
        fields::plugin,
        tips::plugin,
        shortcuts::plugin,
    ));
}
