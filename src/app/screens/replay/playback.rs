//! The record that is being replayed, and moving through it.

use bevy::prelude::*;

use crate::app::play::{Dictate, Director, PlayOn, Rules, open_local_table, owners_knowledge};
use crate::app::shell::{Clock, CopyText, Stage, TableKind, Tuning, no_dialog};
use crate::app::table::{Line, Step, script};
use crate::app::widgets::Intent;
use crate::host::{Host, Knowledge};
use crate::notation::{Player, Record};

/// The record being replayed. How far it has got is [`Rules::position`].
#[derive(Resource)]
pub struct Replay {
    record: Record,
    /// Not in a match that the player has yet to finish.
    pub shows_all_hands: bool,
    /// The list of moves, to the record's end.
    pub lines: Vec<Line>,
    /// Whether it moves on by itself.
    pub is_running: bool,
    /// The table's seconds since the last action was shown.
    waited: f32,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    /// Show the table after so many actions.
    Seek(usize),
    StepOn,
    PlayPause,
    /// Take the match over at this position.
    PlayFromHere,
}

/// Puts the record that is being replayed on the clipboard.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CopyRecord;

/// The intent of a control that goes to a position.
pub fn seek_to(position: usize) -> Intent {
    Playback::Seek(position).into()
}

impl Replay {
    pub fn new(record: Record, shows_all_hands: bool) -> Self {
        let at_end = owners_knowledge(host_of(record.clone(), shows_all_hands));
        let lines = at_end.as_ref().map(list_of_moves).unwrap_or_default();
        Self { record, shows_all_hands, lines, is_running: false, waited: 0.0 }
    }

    pub fn last_position(&self) -> usize {
        self.record.actions().len()
    }

    /// Stops, and sets the table to a position.
    pub fn seek(&mut self, position: usize, commands: &mut Commands) {
        self.is_running = false;
        let host = host_of(self.record.truncated(position), self.shows_all_hands);
        commands.queue(open_local_table(TableKind::Replay, host));
    }
}

fn host_of(record: Record, shows_all_hands: bool) -> Host {
    if shows_all_hands { Host::replaying(record) } else { Host::scripted(record) }
}

fn list_of_moves(knowledge: &Knowledge) -> Vec<Line> {
    let mut lines = Vec::new();
    for (position, (seen, events, view)) in (1..).zip(knowledge.replay()) {
        for step in script(position, seen, &events, &view) {
            if let Step::AddLine(line) = step {
                lines.push(line);
            }
        }
    }
    lines
}

pub fn plugin(app: &mut App) {
    let run_on = run_on.run_if(resource_equals(TableKind::Replay)).run_if(no_dialog);
    app.add_systems(Update, run_on.in_set(Stage::Act))
        .add_observer(control.run_if(resource_exists::<Replay>))
        .add_observer(copy.run_if(resource_equals(TableKind::Replay)));
}

fn control(
    playback: On<Playback>,
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    rules: Res<Rules>,
    director: Res<Director>,
) {
    let current = rules.position();
    match *playback {
        Playback::Seek(position) => replay.seek(position, &mut commands),
        Playback::StepOn => {
            // Stepping faster than the cards fly cuts their flight short.
            if !director.is_idle() {
                replay.seek(current, &mut commands);
            }
            replay.is_running = false;
            if let Some(&action) = replay.record.actions().get(current) {
                commands.trigger(Dictate(action));
            }
        }
        Playback::PlayPause => replay.is_running = !replay.is_running,
        Playback::PlayFromHere => {
            let record = practice_match(&replay.record, current);
            commands.trigger(PlayOn(record));
        }
    }
}

/// A match that goes on from a position of a record, and counts for nothing. The player takes the
/// owner's seat, and bots those of anyone else who was there.
fn practice_match(record: &Record, position: usize) -> Record {
    let mut record = record.truncated(position);
    let header = &mut record.header;
    header.practice = true;
    header.given_up = false;
    header.occasion = None;
    header.names = default();
    if let Some(owner) = header.seats.get_mut(usize::from(header.owner.number())) {
        *owner = Player::Human;
    }
    record
}

fn copy(_: On<CopyRecord>, mut commands: Commands, replay: Res<Replay>) {
    commands.trigger(CopyText(replay.record.to_string()));
}

/// While the replay runs, each action follows the last after a pause.
fn run_on(
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    mut clock: ResMut<Clock>,
    rules: Res<Rules>,
    director: Res<Director>,
    tuning: Res<Tuning>,
) {
    if !replay.is_running || !director.is_idle() {
        return;
    }
    clock.keep_awake();
    replay.waited += clock.table_delta();
    if replay.waited < tuning.animation.pauses.step.0 {
        return;
    }
    replay.waited = 0.0;
    match replay.record.actions().get(rules.position()) {
        Some(&action) => commands.trigger(Dictate(action)),
        None => replay.is_running = false,
    }
}
