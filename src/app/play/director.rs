//! Performs the steps in order, as many in a frame as their times allow.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::shell::{Clock, Dialogs, Stage, Tuning};
use crate::app::table::{Scene, Step, at_table};

/// A step has begun. Sounds, banners and sparks follow these.
#[derive(Event, Deref)]
pub struct Performed(pub Step);

#[derive(Resource, Default)]
pub struct Director {
    steps: VecDeque<Step>,
    /// Seconds until the next step may begin.
    wait: f32,
}

impl Director {
    pub(super) fn queue(&mut self, steps: Vec<Step>) {
        self.steps.extend(steps);
    }

    /// Whether the screen has caught up with the rules.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Director>()
        .add_systems(Update, perform.run_if(at_table).in_set(Stage::Direct));
}

fn perform(
    mut commands: Commands,
    (mut director, mut scene): (ResMut<Director>, ResMut<Scene>),
    mut clock: ResMut<Clock>,
    (dialogs, tuning): (Res<Dialogs>, Res<Tuning>),
) {
    if director.is_idle() || dialogs.is_open() {
        return;
    }
    clock.keep_awake();
    director.wait -= clock.show;
    while director.wait <= 0.0
        && let Some(step) = director.steps.pop_front()
    {
        scene.apply(&step);
        director.wait += step.seconds(&tuning.animation);
        // A summary opens a dialog, and nothing may go on behind that.
        let stops = matches!(step, Step::Summary(_)) || director.is_idle();
        commands.trigger(Performed(step));
        if stops {
            (director.wait, clock.hurry) = (0.0, false);
            break;
        }
    }
}
