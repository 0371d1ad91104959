//! A record on the table with every hand open, to be stepped through, reviewed or taken over.

mod coach;
mod opening;
mod transport;

use bevy::prelude::*;
pub use coach::verdict;
pub use opening::OpenReplay;

use crate::app::play::{Dictate, Director, Link, Manner, Rules, sit_down};
use crate::app::shell::{Clock, CopyText, Dialogs, Screen, Stage, Tuning};
use crate::app::table::{Line, Step, script};
use crate::host::Host;
use crate::notation::{Player, Record};

/// The record being replayed. How far it has got is [`Rules::position`].
#[derive(Resource)]
pub struct Replay {
    record: Record,
    /// Not in a match that the player has yet to finish.
    shows_all_hands: bool,
    /// The list of moves, to the record's end.
    lines: Vec<Line>,
    is_playing: bool,
    waited: f32,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    /// Show the table after so many actions.
    Seek(usize),
    StepOn,
    PlayPause,
    PlayFromHere,
}

/// Puts the record that is being replayed, or that has just ended, on the clipboard.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CopyRecord;

impl Replay {
    fn new(record: Record, shows_all_hands: bool) -> Self {
        let whole = rules_at(&record, usize::MAX, shows_all_hands);
        let actions = whole.iter().flat_map(|rules| (1..).zip(rules.knowledge().replay()));
        let steps = actions
            .flat_map(|(position, (seen, events, view))| script(position, seen, &events, &view));
        let lines =
            steps.filter_map(|step| if let Step::AddLine(line) = step { Some(line) } else { None });
        Self { lines: lines.collect(), record, shows_all_hands, is_playing: false, waited: 0.0 }
    }

    fn seek(&mut self, position: usize, commands: &mut Commands) {
        self.is_playing = false;
        if let Some(rules) = rules_at(&self.record, position, self.shows_all_hands) {
            rules.put_on_table(commands);
        }
    }
}

fn rules_at(record: &Record, position: usize, shows_all_hands: bool) -> Option<Rules> {
    let host = if shows_all_hands { Host::replaying } else { Host::scripted };
    Rules::new(Link::to(host(record.truncated(position))), Manner::WATCHING)
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_on.run_if(in_state(Screen::Replay)).in_set(Stage::Act))
        .add_observer(wind)
        .add_observer(copy)
        .add_plugins((opening::plugin, transport::plugin, coach::plugin));
}

fn wind(
    transport: On<Transport>,
    mut commands: Commands,
    replay: Option<ResMut<Replay>>,
    (rules, director): (Res<Rules>, Res<Director>),
) {
    let Some(mut replay) = replay else { return };
    let at = rules.position();
    match *transport {
        Transport::Seek(position) => replay.seek(position, &mut commands),
        Transport::StepOn => {
            // Stepping faster than the cards fly cuts their flight short.
            if !director.is_idle() {
                replay.seek(at, &mut commands);
            }
            replay.is_playing = false;
            if let Some(&action) = replay.record.actions().get(at) {
                commands.trigger(Dictate(action));
            }
        }
        Transport::PlayPause => replay.is_playing = !replay.is_playing,
        Transport::PlayFromHere => {
            let mut record = replay.record.truncated(at);
            let header = &mut record.header;
            (header.practice, header.given_up, header.occasion) = (true, false, None);
            // The player takes the owner's seat, and bots those of anyone else who was there.
            header.names = default();
            if let Some(own) = header.seats.get_mut(usize::from(header.owner.number())) {
                *own = Player::Human;
            }
            commands.run_system_cached_with(sit_down, (record, None));
        }
    }
}

fn copy(
    _: On<CopyRecord>,
    mut commands: Commands,
    (replay, rules, screen): (Option<Res<Replay>>, Res<Rules>, Res<State<Screen>>),
) {
    let replayed =
        replay.as_deref().filter(|_| *screen == Screen::Replay).map(|replay| &replay.record);
    if let Some(record) = replayed.or(rules.finished_record()) {
        commands.trigger(CopyText(record.to_string()));
    }
}

fn play_on(
    mut commands: Commands,
    (mut replay, mut clock): (ResMut<Replay>, ResMut<Clock>),
    (rules, director, dialogs, tuning): (Res<Rules>, Res<Director>, Res<Dialogs>, Res<Tuning>),
) {
    if !replay.is_playing || !director.is_idle() || dialogs.is_open() {
        return;
    }
    clock.keep_awake();
    replay.waited += clock.table_delta();
    if replay.waited >= tuning.animation.pauses.step.0 {
        let next = replay.record.actions().get(rules.position()).copied();
        (replay.is_playing, replay.waited) = (next.is_some(), 0.0);
        if let Some(action) = next {
            commands.trigger(Dictate(action));
        }
    }
}
