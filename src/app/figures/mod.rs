//! The people at the table. A figure is an entity with parts, and one rig serves them all.
//!
//! `cues` turns the table's events into gestures, `acting` moves a figure through their poses, and
//! `parts` draws it. Nothing here is given a hidden card.

mod acting;
mod cast;
mod chair;
mod cues;
mod drawing;
mod gaze;
mod idling;
mod parts;
mod posture;
mod skeleton;
mod table_edge;
mod tea;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use cast::Cast;
pub use cues::Perform;
#[cfg(test)]
pub use {
    acting::Acting,
    cast::Figure,
    chair::{Arm, Chair},
    gaze::Expression,
    idling::Idling,
    parts::Piece,
    skeleton::Skeleton,
};

use super::shell::{Stage, is_loaded};
use super::table::TableSystems;

pub fn plugin(app: &mut App) {
    let animate = (idling::fidget, idling::blink, acting::act, skeleton::pose, tea::move_glasses);
    let animate = animate.chain().after(TableSystems::FindPlaces).before(TableSystems::MoveCards);
    // A screen names its cast as it describes itself, and they are drawn in the same frame.
    let draw = (cast::take_seats, gaze::look, drawing::draw_figures, table_edge::draw);
    let draw = draw.chain().after(Stage::Overlay).before(Stage::Show);
    app.init_resource::<Cast>()
        .add_plugins((cues::plugin, gaze::plugin))
        .add_systems(Startup, (parts::spawn_figures, table_edge::spawn))
        .add_systems(Update, animate.in_set(Stage::Animate))
        .add_systems(Update, draw.run_if(is_loaded));
}
