//! What the player is being told of their own choices: a refusal, and the challenge window.

use bevy::prelude::*;

use super::hand::{Continue, PlayerMove};
use super::rules::{Rejected, Rules, SendRequest, TableSet};
use crate::app::shell::{Clock, Stage, TableKind, Tuning};
use crate::app::table::Scene;
use crate::host::{Request, Wait};
use crate::rules::Phase;

#[derive(Resource, Default)]
pub struct Feedback {
    /// The last thing that could not be done, while it is shown.
    pub rejected: Option<Rejected>,
    rejected_until: f64,
    /// When the challenge window opened on screen, until the player passes.
    pub window_opened: Option<f64>,
    has_passed: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Feedback>()
        .add_systems(Update, (expire_rejection, follow_challenge_window).in_set(Stage::Act))
        .add_observer(show_rejection)
        .add_observer(hide_rejection)
        .add_observer(pass)
        .add_observer(forget);
}

fn forget(_: On<TableSet>, mut feedback: ResMut<Feedback>) {
    *feedback = Feedback::default();
}

fn show_rejection(
    rejected: On<Rejected>,
    mut feedback: ResMut<Feedback>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
) {
    feedback.rejected = Some(*rejected);
    feedback.rejected_until = clock.now + f64::from(tuning.animation.player.refusal.0);
}

fn hide_rejection(_: On<PlayerMove>, mut feedback: ResMut<Feedback>) {
    feedback.rejected = None;
}

fn expire_rejection(mut feedback: ResMut<Feedback>, mut clock: ResMut<Clock>) {
    if clock.now >= feedback.rejected_until {
        feedback.rejected = None;
    }
    if feedback.rejected.is_some() {
        clock.wake_at(feedback.rejected_until);
    }
}

fn follow_challenge_window(
    mut feedback: ResMut<Feedback>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    scene: Res<Scene>,
    kind: Res<TableKind>,
) {
    if rules.board().phase() != Phase::Settle {
        feedback.has_passed = false;
    }
    let host_waits = matches!(rules.wait(&clock), Wait::Challenges { .. });
    let is_open = host_waits && scene.board.phase() == Phase::Settle;
    let may_challenge =
        kind.is_playing() && !feedback.has_passed && !rules.board().is_barred(rules.seat());
    if !(is_open && may_challenge) {
        feedback.window_opened = None;
    } else if feedback.window_opened.is_none() {
        feedback.window_opened = Some(clock.now);
    }
}

fn pass(
    _: On<Continue>,
    mut commands: Commands,
    mut feedback: ResMut<Feedback>,
    rules: Res<Rules>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
) {
    let Some(opened) = feedback.window_opened else { return };
    // A press as the window opens was meant to hurry the last card.
    if clock.now - opened < f64::from(tuning.animation.player.fresh_press.0) {
        return;
    }
    feedback.window_opened = None;
    feedback.has_passed = true;
    commands.trigger(SendRequest(Request::Pass { position: rules.position() }));
}
