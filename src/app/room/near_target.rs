//! Near the target the hour grows late: the room darkens round its lamps and the table.

use bevy::prelude::*;

use crate::app::art::{Art, Picture};
use crate::app::hud::Scoreboard;
use crate::app::play::Rules;
use crate::app::shell::{Clock, Screen, Tuning};
use crate::app::table::{Curtain, Lateness, Scene};

/// Whether the score on screen is near the target, and has not reached it.
#[derive(Resource, Default, PartialEq)]
pub struct NearTarget(pub bool);

pub fn follow_score(
    mut near_target: ResMut<NearTarget>,
    screen: Res<State<Screen>>,
    scoreboard: Res<Scoreboard>,
    scene: Res<Scene>,
    rules: Res<Rules>,
    tuning: Res<Tuning>,
) {
    let has_target = *screen == Screen::Table && !rules.terms().is_daily();
    let [us, them] = scene.sides().map(|team| scoreboard.score()[team]);
    let share = f32::from(us.max(them)) / f32::from(scene.board.target());
    let is_near = (tuning.animation.room.near.0..1.0).contains(&share);
    near_target.set_if_neq(NearTarget(has_target && is_near));
}

pub fn change_light(
    mut lateness: ResMut<Lateness>,
    mut art: ResMut<Art>,
    mut clock: ResMut<Clock>,
    near_target: Res<NearTarget>,
    curtain: Res<Curtain>,
    tuning: Res<Tuning>,
) {
    let late_room = if near_target.0 { art.get(Picture::LateTable, 0.0) } else { None };
    let wanted = if late_room.is_some() { 1.0 } else { 0.0 };
    let seconds = if curtain.is_down() { 0.0 } else { tuning.animation.room.dim.0 };
    let gap = wanted - lateness.0;
    if gap.abs() * seconds <= clock.delta {
        lateness.set_if_neq(Lateness(wanted));
    } else {
        lateness.0 += (clock.delta / seconds).copysign(gap);
        clock.keep_awake();
    }
    if !near_target.0 && lateness.0 == 0.0 {
        art.forget(Picture::LateTable);
    }
}
