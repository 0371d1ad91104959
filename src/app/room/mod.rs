//! The life of the room behind the table: its lanterns, steam and animals, and its light.

mod clicks;
mod motion;
mod near_target;
mod things;

use bevy::prelude::*;
pub use near_target::NearTarget;
#[cfg(test)]
pub use things::Living;

use super::shell::{Stage, is_loaded};

pub fn plugin(app: &mut App) {
    let each_frame = (
        near_target::follow_score,
        near_target::change_light,
        things::furnish,
        clicks::time_answers,
        motion::draw_things,
    );
    app.init_resource::<NearTarget>()
        .add_systems(
            Update,
            each_frame.chain().after(Stage::Direct).before(Stage::Animate).run_if(is_loaded),
        )
        .add_observer(clicks::answer_click);
}
