//! The host of every table but one with friends. It runs in the game's own frames.

use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::rules::{SendRequest, UpdateArrived};
use crate::app::shell::{Clock, Notice, Notices, Stage, TableKind, Tuning};
use crate::cafe::{Stakes, Tour};
use crate::host::{Host, JobResult, Knowledge, Pacing, Update, has_retuned_bot, sitters};
use crate::notation::{Header, Player, Record};
use crate::rules::{Action, Seat};

/// A lesson or a replay makes an action, for any seat.
#[derive(Event, Clone, Copy, Debug)]
pub struct Dictate(pub Action);

/// Ends the match as a loss for the player.
#[derive(Event, Clone, Copy, Debug)]
pub struct Resign;

/// The player has been shown a hint, which the record notes.
#[derive(Event, Clone, Copy, Debug)]
pub struct HintGiven;

/// It exists while such a table is set. Only `play` may use it, as its record holds every hand.
#[derive(Resource)]
pub struct LocalHost {
    host: Host,
    /// The viewer's seat, which is that of the record's owner.
    seat: Seat,
    /// A bot that is choosing its card.
    thinking: Option<Task<JobResult>>,
}

impl LocalHost {
    pub(super) fn new(mut host: Host) -> Self {
        let seat = host.record().header.owner;
        host.attach(seat);
        Self { host, seat, thinking: None }
    }

    pub fn record(&self) -> &Record {
        self.host.record()
    }

    /// What the match is played for, with the bots that are seated now.
    pub(super) fn stakes(&self, tour: &Tour) -> Stakes {
        Stakes::of(&Header { retuned: self.host.retuned(), ..self.record().header.clone() }, tour)
    }

    /// Lets the host do what is due, and asks for a frame when it next has something to do.
    pub(super) fn tick(&mut self, pacing: Pacing, clock: &mut Clock) {
        let result = self.thinking.as_mut().and_then(check_ready);
        if let Some(result) = result {
            self.thinking = None;
            self.host.finish_job(result);
        }
        self.host.set_pacing(pacing);
        let deadline = self.host.tick(Duration::from_secs_f64(clock.now));
        if let Some(job) = self.host.take_job() {
            self.thinking = Some(AsyncComputeTaskPool::get().spawn(async { job.run() }));
        }

        match deadline.map(|time| time.as_secs_f64()) {
            _ if self.thinking.is_some() => clock.keep_awake(),
            Some(time) if time <= clock.now => clock.keep_awake(),
            Some(time) => clock.wake_at(time),
            None => {}
        }
    }

    /// Passes on all that the host has told the viewer's seat.
    pub(super) fn send_updates(&mut self, commands: &mut Commands) {
        for (_, update) in self.host.take_updates() {
            commands.trigger(UpdateArrived(update));
        }
    }
}

/// All that the owner of a host's record knows of the match.
pub fn owners_knowledge(host: Host) -> Option<Knowledge> {
    let (_, first_update) = LocalHost::new(host).host.take_updates().into_iter().next()?;
    let Update::Snapshot { terms, seat, seen } = first_update else { return None };
    Knowledge::new(*terms, seat, &seen).ok()
}

pub fn plugin(app: &mut App) {
    let reseat_bots = reseat_bots.run_if(resource_changed::<Tuning>);
    app.add_systems(Update, reseat_bots.in_set(Stage::Prepare))
        .add_systems(Update, tell_of_gone_regulars.in_set(Stage::Act))
        .add_observer(handle_request)
        .add_observer(dictate)
        .add_observer(resign)
        .add_observer(note_hint);
}

fn handle_request(
    request: On<SendRequest>,
    mut commands: Commands,
    mut local: If<ResMut<LocalHost>>,
    clock: Res<Clock>,
) {
    let seat = local.seat;
    local.host.handle(seat, request.0, Duration::from_secs_f64(clock.now));
    local.send_updates(&mut commands);
}

fn dictate(action: On<Dictate>, mut commands: Commands, mut local: If<ResMut<LocalHost>>) {
    let outcome = local.host.dictate(action.0);
    if let Err(refusal) = outcome {
        warn!("a scripted action was refused: {refusal}");
    }
    local.send_updates(&mut commands);
}

fn resign(_: On<Resign>, mut commands: Commands, mut local: If<ResMut<LocalHost>>) {
    local.host.give_up();
    local.send_updates(&mut commands);
}

fn note_hint(_: On<HintGiven>, mut local: If<ResMut<LocalHost>>) {
    local.host.note_hint();
}

/// Makes the bots again from the config as it is now.
fn reseat_bots(mut local: If<ResMut<LocalHost>>, kind: Res<TableKind>, tuning: Res<Tuning>) {
    if kind.is_alone() {
        let is_taken = |seat| kind.is_playing() && seat == local.seat;
        let sitters = sitters(&local.record().header, &tuning.ai, is_taken);
        let is_retuned = has_retuned_bot(&local.record().header, &tuning.ai);
        local.host.reseat(sitters);
        local.host.note_retuning(is_retuned);
    }
}

/// It tells when such a match is set, and when a regular goes in the middle of one.
fn tell_of_gone_regulars(
    local: If<Res<LocalHost>>,
    mut told: Local<Vec<String>>,
    mut notices: ResMut<Notices>,
    kind: Res<TableKind>,
    tuning: Res<Tuning>,
) {
    if kind.is_changed() {
        told.clear();
    }
    let profiles = local.record().header.seats.iter().filter_map(Player::profile);
    for gone in profiles.filter(|name| kind.is_alone() && tuning.ai.profiles.get(name).is_none()) {
        if !told.iter().any(|name| name == gone) {
            told.push(gone.to_owned());
            notices.post(Notice::RegularGone(gone.to_owned()));
        }
    }
}
