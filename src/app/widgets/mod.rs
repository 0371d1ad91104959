//! The pieces that panels are made of.
//!
//! A panel is a system that describes a tree of [`El`]ements in each frame, from the state of the
//! game. `mount` turns the differences into Bevy UI entities, so no panel can show stale state.

mod arrival;
mod charts;
mod controls;
mod dialog;
mod element;
mod frames;
mod intent;
mod interaction;
mod lists;
mod mount;
mod panels;
mod paper;
mod scroll;
mod shade;
mod slate;
mod spoken;
mod text;

pub use arrival::Arrival;
use bevy::prelude::*;
pub use charts::*;
pub use controls::*;
pub use dialog::{DIALOG_BODY, Sheet};
pub use element::El;
pub use frames::Frame;
pub use intent::{Intent, IntentMaker};
pub use interaction::{Control, Field, Key, Look, Pointing, Response};
pub use lists::Rows;
pub use mount::Mounted;
pub use panels::{Panel, Ui};
pub use paper::*;
pub use scroll::{List, ListId, Scroll, Scrolls};
pub use slate::*;
pub use spoken::{SpokenItem, SpokenItems, without_direction_marks};
pub use text::TextStyle;

use crate::app::shell::Stage;

pub fn plugin(app: &mut App) {
    // Mounting uses up the descriptions, so it comes last.
    let show_panels = (spoken::collect_items, mount::mount_panels).chain();
    app.init_resource::<panels::Descriptions>()
        .init_resource::<Arrival>()
        .init_resource::<Pointing>()
        .init_resource::<Scrolls>()
        .init_resource::<SpokenItems>()
        .add_systems(Update, arrival::advance.in_set(Stage::Animate))
        .add_systems(Update, show_panels.in_set(Stage::Show));
}
