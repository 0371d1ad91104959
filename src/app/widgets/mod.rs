//! The pieces that panels are made of.
//!
//! A panel is a system that describes a tree of [`El`]ements in each frame, from the state of the
//! game. `mount` turns the differences into Bevy UI entities, so no panel can show stale state.

mod charts;
mod controls;
mod dialog;
mod element;
mod intent;
mod lists;
mod mount;
mod outline;
mod panels;

use bevy::prelude::*;
pub use charts::*;
pub use controls::*;
pub use dialog::Sheet;
pub use element::{El, Type};
pub use intent::{Control, Field, Intent, Key, Look, Maker, Response};
pub use lists::{List, ListId, Scrolls, rows};
pub use mount::{Mounted, Pointing};
pub use outline::{Item, SpokenItems, plain};
pub use panels::{Panel, Ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrolls>().add_plugins(mount::plugin);
}
