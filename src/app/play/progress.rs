//! What moves a match on in each frame: the host is told how far the screen has got and whether
//! to wait, a local host is given the time, and the match is saved.

use bevy::prelude::*;

use super::autosave::{self, Autosave};
use super::director::Director;
use super::local_host::LocalHost;
use super::options::challenge_window;
use super::rules::{Attempt, Rules, SendRequest, TableSet};
use crate::app::shell::{
    Clock, Dialog, Dialogs, Disk, Preferences, Stage, TableKind, Tuning, at_match, at_table,
};
use crate::host::{Move, Pacing, Request};
use crate::store::Toggle;

/// What the host was last told.
#[derive(Resource, Default)]
struct Reported {
    shown_position: Option<usize>,
    is_holding: bool,
}

impl Reported {
    /// Whether the screen has caught up with a position of which the host has yet to hear.
    fn is_behind(&self, rules: &Rules, director: &Director) -> bool {
        director.is_idle() && self.shown_position != Some(rules.position())
    }
}

pub fn plugin(app: &mut App) {
    let each_frame =
        (announce_for_player.run_if(at_match), report_hold, report_shown_position, tick_local_host);
    app.init_resource::<Reported>()
        .add_systems(Update, each_frame.chain().run_if(at_table).in_set(Stage::Act))
        .add_systems(Update, autosave::save.after(Stage::Act).before(Stage::Direct))
        .add_observer(forget_reports);
}

fn forget_reports(_: On<TableSet>, mut reported: ResMut<Reported>) {
    *reported = Reported::default();
}

/// Announces one pair at each new position, before the host hears that it may go on.
fn announce_for_player(
    mut commands: Commands,
    reported: Res<Reported>,
    rules: Res<Rules>,
    director: Res<Director>,
    kind: Res<TableKind>,
    preferences: Res<Preferences>,
) {
    let is_wanted = kind.is_playing() && preferences.is_on(Toggle::AnnounceForMe);
    if is_wanted
        && reported.is_behind(&rules, &director)
        && let Some(pair) = rules.view().announceable().next()
    {
        commands.trigger(Attempt(Move::Announce(pair.rank)));
    }
}

fn report_hold(
    mut commands: Commands,
    mut reported: ResMut<Reported>,
    dialogs: Res<Dialogs>,
    kind: Res<TableKind>,
) {
    let is_picking = matches!(dialogs.top(), Some(Dialog::Picker(_)));
    let is_holding = is_picking || (kind.pauses_for_dialogs() && dialogs.is_open());
    if reported.is_holding != is_holding {
        reported.is_holding = is_holding;
        commands.trigger(SendRequest(Request::Hold(is_holding)));
    }
}

fn report_shown_position(
    mut commands: Commands,
    mut reported: ResMut<Reported>,
    rules: Res<Rules>,
    director: Res<Director>,
) {
    if reported.is_behind(&rules, &director) {
        reported.shown_position = Some(rules.position());
        commands.trigger(SendRequest(Request::Shown(rules.position())));
    }
}

fn tick_local_host(
    mut commands: Commands,
    mut local: If<ResMut<LocalHost>>,
    mut clock: ResMut<Clock>,
    autosave: Option<Res<Autosave>>,
    disk: Res<Disk>,
    tuning: Res<Tuning>,
    preferences: Res<Preferences>,
) {
    if autosave.is_some_and(|autosave| autosave.holds_up_bots(&clock, &disk)) {
        clock.keep_awake();
        return;
    }
    let counts_down = !preferences.is_on(Toggle::NoCountdown);
    let window = counts_down.then(|| challenge_window(&preferences, &tuning));
    let pacing = Pacing { speed: clock.table_speed, window, deadlines: None };
    local.tick(pacing, &mut clock);
    local.send_updates(&mut commands);
}
