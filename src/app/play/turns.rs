//! What the host is told in each frame: the time, how far the screen has got, and whether to wait.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::director::Director;
use super::link::Wake;
use super::rules::{Attempt, Rules, receive};
use super::start::challenge_window;
use crate::app::shell::{Clock, Dialog, Dialogs, Disk, Preferences, Screen, Stage, Tuning};
use crate::app::table::at_table;
use crate::host::{Move, Pacing, Request};
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    let announce = announce_for_player.run_if(in_state(Screen::Match));
    let keep_up = (announce, keep_host_informed, receive).chain().run_if(at_table);
    app.add_systems(Update, reseat.run_if(resource_changed::<Tuning>).in_set(Stage::Prepare))
        .add_systems(Update, keep_up.in_set(Stage::Act));
}

fn reseat(mut rules: ResMut<Rules>, tuning: Res<Tuning>) {
    let is_playing = rules.is_playing();
    rules.link.reseat(&tuning.ai, is_playing);
}

/// It is done once for each position, as the screen reaches it.
fn announce_for_player(
    mut commands: Commands,
    (rules, director, preferences): (Res<Rules>, Res<Director>, Res<Preferences>),
) {
    let is_new = director.is_idle() && rules.shown != Some(rules.position());
    if is_new && rules.is_playing() && preferences.is_on(Toggle::AnnounceForMe) {
        for pair in rules.view().announceable().take(1) {
            commands.trigger(Attempt(Move::Announce(pair.rank)));
        }
    }
}

fn keep_host_informed(
    (mut rules, mut clock): (ResMut<Rules>, ResMut<Clock>),
    (director, dialogs, disk): (Res<Director>, Res<Dialogs>, Res<Disk>),
    (tuning, preferences, reader): (Res<Tuning>, Res<Preferences>, Res<AccessibilityRequested>),
) {
    let is_picking = matches!(dialogs.top(), Some(Dialog::Picker(_)));
    let is_holding = is_picking || rules.manner.pauses_for_dialogs && dialogs.is_open();
    if std::mem::replace(&mut rules.is_holding, is_holding) != is_holding {
        rules.ask(Request::Hold(is_holding), &clock);
    }
    let position = rules.position();
    if director.is_idle() && rules.shown.replace(position) != Some(position) {
        rules.ask(Request::Shown(position), &clock);
    }

    // With a screen reader, nothing counts down.
    let window = (!reader.get()).then(|| challenge_window(&preferences, &tuning));
    let pacing = Pacing { speed: clock.table_speed, window, deadlines: None };
    match rules.link.tick(Duration::from_secs_f64(clock.now), pacing, &disk) {
        Wake::Now => clock.keep_awake(),
        Wake::At(time) if !clock.is_before(time.as_secs_f64()) => clock.keep_awake(),
        Wake::At(_) | Wake::OnInput => {}
    }
}
