//! Getting a record onto the table: from a file, the clipboard or the match that has just ended.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Replay;
use crate::app::input::FileDropped;
use crate::app::play::{Friends, Rules};
use crate::app::screens::reviewer::StartReview;
use crate::app::shell::{Desktop, Dialog, Dialogs, Nav, Notice, Notices, Screen, Stage, complain};
use crate::app::widgets::{El, Look, Sheet, Type, Ui, button, main_button};
use crate::app::words::say;
use crate::notation::{NumberedRecord, Record, RecordError};
use crate::store::Trouble;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenReplay {
    File(PathBuf),
    /// A match of the player's history.
    Own(PathBuf),
    Pasted,
    /// The match that has just ended.
    Finished,
    /// The same, with the page of its review.
    Review,
    /// The same, after so many actions.
    From {
        position: usize,
        plays: bool,
    },
    /// The lines above a bad one.
    GoodPart,
}

/// A record with a bad line, and the match up to it.
#[derive(Resource)]
struct BadRecord {
    line: usize,
    detail: String,
    before: Option<Record>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, offer_good_part.in_set(Stage::Describe))
        .add_observer(open)
        .add_observer(open_dropped);
}

fn open_dropped(file: On<FileDropped>, mut commands: Commands, friends: Res<Friends>) {
    // Friends must not be left waiting at the table.
    if !friends.is_at_a_table() {
        commands.trigger(OpenReplay::File(file.0.clone()));
    }
}

fn open(
    wanted: On<OpenReplay>,
    mut commands: Commands,
    (mut notices, mut desktop): (ResMut<Notices>, Desktop),
    (rules, bad): (Res<Rules>, Option<Res<BadRecord>>),
) {
    let mut checked = |read: Result<NumberedRecord, _>, path| {
        read.map_err(|error| explain(&error, path, &mut commands, &mut notices))
            .ok()
            .map(|found| found.record)
    };
    let record = match &*wanted {
        OpenReplay::File(path) | OpenReplay::Own(path) => {
            checked(Record::open(path), Some(path.clone()))
        }
        OpenReplay::Pasted => checked(Record::find_in(desktop.paste().as_bytes()), None),
        OpenReplay::Finished | OpenReplay::Review | OpenReplay::From { .. } => {
            rules.finished_record().cloned()
        }
        OpenReplay::GoodPart => bad.and_then(|bad| bad.before.clone()),
    };
    let Some(record) = record else { return };
    commands.trigger(Nav::Go(Screen::Replay));
    if *wanted == OpenReplay::Review {
        commands.trigger(Nav::Open(Dialog::Review));
    }
    let is_own = matches!(*wanted, OpenReplay::Own(_));
    commands.trigger(StartReview { record: record.clone(), keeps_mistakes: is_own });
    let (position, plays) = if let OpenReplay::From { position, plays } = *wanted {
        (position, plays)
    } else {
        (1, false)
    };
    let is_at_stake = is_own && !record.is_finished() && !record.header.practice;
    let mut replay = Replay::new(record, !is_at_stake);
    replay.seek(position, &mut commands);
    replay.is_playing = plays;
    commands.insert_resource(replay);
}

fn explain(
    error: &RecordError,
    path: Option<PathBuf>,
    commands: &mut Commands,
    notices: &mut Notices,
) {
    let cause = error.to_string();
    match (error.line().filter(|_| !error.is_from_newer_version()), path) {
        (Some(line), path) => {
            let detail = path.map_or(cause.clone(), |path| format!("{}: {cause}", path.display()));
            complain(&detail);
            commands.insert_resource(BadRecord { line, detail, before: error.before().cloned() });
            commands.trigger(Nav::Open(Dialog::BadRecord));
        }
        (None, Some(path)) if error.is_from_newer_version() => {
            notices.post(Notice::Store(Trouble::Newer { path }))
        }
        (None, Some(path)) => notices.post(Notice::Store(Trouble::CannotRead { path, cause })),
        (None, None) => notices.post(Notice::NoRecord(cause)),
    }
}

fn offer_good_part(mut ui: Ui, dialogs: Res<Dialogs>, bad: Option<Res<BadRecord>>) {
    let (Some(Dialog::BadRecord), Some(bad)) = (dialogs.top(), bad) else { return };
    let offer =
        bad.before.as_ref().map(|_| main_button(say!(ui, "bad-record-open"), OpenReplay::GoodPart));
    let cancel = button(Look::Plain, say!(ui, "cancel"), Nav::Close).default_focus(offer.is_none());
    let body = [El::prose(ui.letters.drawable(&bad.detail), Type::Body).muted().unmirrored()];
    let sheet = Sheet::new(say!(ui, "bad-record", line = bad.line), 700.0, body);
    sheet.footer([cancel].into_iter().chain(offer)).asking().show(&mut ui);
}
