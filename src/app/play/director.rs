//! Performs the steps in order, as many in a frame as their times allow.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use crate::app::shell::{Clock, Dialog, Dialogs, Flags, Preferences, Stage, Tuning};
use crate::app::table::{Step, at_table, perform};

/// A step has begun. Sounds, banners and sparks follow these.
#[derive(Event, Deref)]
pub struct Performed(pub Step);

/// Whether the player has asked to hurry what is on screen.
#[derive(Resource, Default)]
pub struct Hurry(pub bool);

#[derive(Resource, Default)]
pub struct Director {
    steps: VecDeque<Step>,
    /// Seconds until the next step may begin.
    wait: f32,
    /// Where others are playing, the show goes on behind the viewer's dialogs.
    waits_for_viewer: bool,
}

impl Director {
    pub(super) fn new(waits_for_viewer: bool) -> Self {
        Self { waits_for_viewer, ..default() }
    }

    pub(super) fn queue(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.steps.extend(steps);
    }

    /// Whether the screen has caught up with the rules.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    fn is_paused(&self, dialogs: &Dialogs) -> bool {
        dialogs.holds(Dialog::Summary) || self.waits_for_viewer && dialogs.is_open()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Director>()
        .init_resource::<Hurry>()
        .add_systems(First, set_speed.after(TimeSystems))
        .add_systems(Update, direct.run_if(at_table).in_set(Stage::Direct));
}

fn set_speed(
    mut clock: ResMut<Clock>,
    (hurry, director): (Res<Hurry>, Res<Director>),
    (flags, preferences, tuning): (Res<Flags>, Res<Preferences>, Res<Tuning>),
) {
    let hurry = if hurry.0 { tuning.animation.player.hurry.0 } else { 1.0 };
    // Nobody may slow the others' table down.
    let percent = preferences.speed.max(if director.waits_for_viewer { 0 } else { 100 });
    clock.table_speed = flags.speed * f32::from(percent) / 100.0 * hurry;
}

fn direct(world: &mut World) {
    let director = world.resource::<Director>();
    if director.is_idle() || director.is_paused(world.resource()) {
        return;
    }
    world.resource_mut::<Clock>().keep_awake();
    world.resource_mut::<Director>().wait -= world.resource::<Clock>().table_delta();
    while let Some(step) = next_step(world) {
        perform(world, &step);
        world.resource_mut::<Director>().wait +=
            step.seconds(&world.resource::<Tuning>().animation);
        world.trigger(Performed(step));
        world.flush();
        let director = world.resource::<Director>();
        if director.is_idle() || director.is_paused(world.resource()) {
            world.resource_mut::<Director>().wait = 0.0;
            return world.resource_mut::<Hurry>().0 = false;
        }
    }
}

fn next_step(world: &mut World) -> Option<Step> {
    let mut director = world.resource_mut::<Director>();
    (director.wait <= 0.0).then(|| director.steps.pop_front())?
}
