//! A record on the table with every hand open, to be stepped through, reviewed or taken over.

mod coach;
mod transport;

use std::path::Path;

use bevy::prelude::*;

use self::coach::Coach;
use crate::app::play::{Attempt, Director, Rules, levels, sit_down};
use crate::app::shell::{Clock, Dialog, Dialogs, Intent, Notice, Notices, Preferences};
use crate::app::shell::{Screen, Stage, Tuning, complain};
use crate::app::table::PLAYER;
use crate::app::theme::widgets::{button, dialog, footer, main_button};
use crate::app::theme::{El, Look, Panel, Type, Ui, say};
use crate::notation::{Player, Record};
use crate::rules::Event;
use crate::store::Trouble;

/// The record being replayed. How far it has got is [`Rules::position`].
#[derive(Resource)]
pub struct Reel {
    pub record: Record,
    /// The positions just after each action that scored.
    awards: Vec<usize>,
    is_playing: bool,
    waited: f32,
}

/// A record with a bad line, and the match up to it.
#[derive(Resource)]
struct BadRecord {
    line: usize,
    detail: String,
    before: Option<Record>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_on.run_if(in_state(Screen::Replay)).in_set(Stage::Act))
        .add_systems(Update, offer_good_part.in_set(Stage::Describe))
        .add_observer(open)
        .add_observer(wind)
        .add_plugins((transport::plugin, coach::plugin));
}

fn open(
    intent: On<Intent>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    (rules, dialogs, bad): (Res<Rules>, Res<Dialogs>, Option<Res<BadRecord>>),
) {
    let record = match &*intent {
        Intent::OpenRecord(path) => read(path, &mut commands, &mut notices),
        Intent::Replay if dialogs.top() == Some(Dialog::BadRecord) => {
            bad.and_then(|b| b.before.clone())
        }
        Intent::Replay | Intent::Review => rules.finished_record().cloned(),
        _ => None,
    };
    let Some(record) = record else { return };
    let scored = record.replay().zip(1..).filter_map(|((.., events), position)| {
        events.iter().any(|event| matches!(event, Event::Awarded(_))).then_some(position)
    });
    let awards = scored.collect();
    commands.trigger(Intent::Go(Screen::Replay));
    commands.insert_resource(Coach::review(&record, *intent == Intent::Review));
    Rules::with_open_hands(record.truncated(1)).set_table(&mut commands);
    commands.insert_resource(Reel { record, awards, is_playing: false, waited: 0.0 });
}

fn read(path: &Path, commands: &mut Commands, notices: &mut Notices) -> Option<Record> {
    let error = match Record::open(path) {
        Ok((record, _)) => return Some(record),
        Err(error) => error,
    };
    let path = path.to_owned();
    match error.line() {
        _ if error.is_from_newer_version() => notices.post(Notice::Store(Trouble::Newer { path })),
        None => notices.post(Notice::Store(Trouble::CannotRead { path, cause: error.to_string() })),
        Some(line) => {
            let detail = format!("{}: {error}", path.display());
            complain(&detail);
            commands.insert_resource(BadRecord { line, detail, before: error.before().cloned() });
            commands.trigger(Intent::Open(Dialog::BadRecord));
        }
    }
    None
}

fn offer_good_part(mut ui: Ui, dialogs: Res<Dialogs>, bad: Option<Res<BadRecord>>) {
    let (Some(Dialog::BadRecord), Some(bad)) = (dialogs.top(), bad) else { return };
    let offer =
        bad.before.as_ref().map(|_| main_button(say!(ui, "bad-record-open"), Intent::Replay));
    let cancel = button(Look::Plain, say!(ui, "cancel"), Intent::Close);
    let body = [
        El::prose(&bad.detail, Type::Body).muted().unmirrored(),
        footer([cancel.default_focus(offer.is_none())]).with(offer),
    ];
    let shown = dialog(say!(ui, "bad-record", line = bad.line), 700.0, Intent::Close, body);
    ui.show(Panel::Dialog, [shown]);
}

fn wind(
    intent: On<Intent>,
    mut commands: Commands,
    reel: Option<ResMut<Reel>>,
    (rules, director, screen): (Res<Rules>, Res<Director>, Res<State<Screen>>),
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    let Some(mut reel) = reel.filter(|_| *screen == Screen::Replay) else { return };
    let at = rules.position();
    match *intent {
        Intent::Seek(position) => {
            reel.is_playing = false;
            Rules::with_open_hands(reel.record.truncated(position)).set_table(&mut commands);
        }
        Intent::StepOn => {
            // Stepping faster than the cards fly cuts their flight short.
            if !director.is_idle() {
                commands.trigger(Intent::Seek(at));
            }
            reel.is_playing = false;
            if let Some(&action) = reel.record.actions().get(at) {
                commands.trigger(Attempt(action));
            }
        }
        Intent::PlayPause => reel.is_playing = !reel.is_playing,
        Intent::PlayFromHere => {
            let mut record = reel.record.truncated(at);
            let [opponents, partner] = levels(&preferences, &tuning);
            let seats = rules.board().mode().seats().map(|seat| match rules.player(seat) {
                _ if seat == PLAYER => Player::Human,
                Some(same @ Player::Bot(_)) => same.clone(),
                _ if seat.team() == PLAYER.team() => Player::Bot(partner.to_string()),
                _ => Player::Bot(opponents.to_string()),
            });
            (record.header.seats, record.header.practice) = (seats.collect(), true);
            commands.run_system_cached_with(sit_down, (record, None));
        }
        _ => {}
    }
}

fn play_on(
    mut commands: Commands,
    (mut reel, mut clock): (ResMut<Reel>, ResMut<Clock>),
    (rules, director, dialogs, tuning): (Res<Rules>, Res<Director>, Res<Dialogs>, Res<Tuning>),
) {
    if !reel.is_playing || !director.is_idle() || dialogs.is_open() {
        return;
    }
    clock.keep_awake();
    reel.waited += clock.show;
    if reel.waited >= tuning.animation.pauses.step.0 {
        let next = reel.record.actions().get(rules.position()).copied();
        (reel.is_playing, reel.waited) = (next.is_some(), 0.0);
        if let Some(action) = next {
            commands.trigger(Attempt(action));
        }
    }
}
