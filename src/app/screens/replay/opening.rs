//! Getting a record onto the table: from a file, the clipboard or the match that has just ended.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::playback::Replay;
use crate::app::input::FileDropped;
use crate::app::play::{Friends, Rules};
use crate::app::screens::reviewer::StartReview;
use crate::app::shell::{
    ConfigAction, Desktop, Dialog, Disk, Nav, Notice, Notices, Screen, print_error,
};
use crate::notation::{Record, RecordError};
use crate::store::{Secrecy, Trouble};

/// A replay opens on the first deal.
const FIRST_POSITION: usize = 1;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenReplay {
    File(PathBuf),
    /// A match of the player's history.
    Own(PathBuf),
    Pasted,
    /// A match that has just been played out between bots. It runs by itself.
    Made(Box<Record>),
    /// The match that has just ended.
    Finished,
    /// The same, with the page of its review.
    Review,
    /// The same, after so many actions.
    From {
        position: usize,
        /// Whether it runs on from there by itself.
        plays: bool,
    },
    /// The lines above the bad one of the [`BadRecord`].
    GoodPart,
}

/// The last record that was found to have a bad line.
#[derive(Resource)]
pub struct BadRecord {
    pub line: usize,
    pub detail: String,
    /// The match up to that line, if it had begun.
    pub good_part: Option<Record>,
}

/// A record that has been read, on its way to the table.
struct Opened {
    record: Record,
    wanted: OpenReplay,
    secrecy: Secrecy,
}

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(open_dropped_file);
}

fn open_dropped_file(file: On<FileDropped>, mut commands: Commands, friends: Res<Friends>) {
    if file.0.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        commands.trigger(ConfigAction::Install(file.0.clone()));
    } else if friends.is_at_a_table() {
        // Friends must not be left waiting at the table.
        commands.trigger(Nav::Open(Dialog::Leave));
    } else {
        commands.trigger(OpenReplay::File(file.0.clone()));
    }
}

fn open(
    wanted: On<OpenReplay>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut desktop: Desktop,
    disk: Res<Disk>,
    rules: Res<Rules>,
    bad_record: Option<Res<BadRecord>>,
) {
    let wanted = wanted.event();
    match wanted {
        OpenReplay::File(path) | OpenReplay::Own(path) => match Record::open(path) {
            Ok(found) => check_secrecy(found.record, wanted, &disk, &mut commands),
            Err(error) => explain(&error, Some(path), &mut commands, &mut notices),
        },
        OpenReplay::Pasted => match Record::find_in(desktop.paste().as_bytes()) {
            Ok(found) => check_secrecy(found.record, wanted, &disk, &mut commands),
            Err(error) => explain(&error, None, &mut commands, &mut notices),
        },
        OpenReplay::Finished | OpenReplay::Review | OpenReplay::From { .. } => {
            if let Some(record) = rules.finished_record() {
                check_secrecy(record.clone(), wanted, &disk, &mut commands);
            }
        }
        OpenReplay::Made(record) => {
            check_secrecy(
                Record::clone(record),
                &OpenReplay::From { position: 0, plays: true },
                &disk,
                &mut commands,
            );
        }
        OpenReplay::GoodPart => {
            if let Some(record) = bad_record.and_then(|bad| bad.good_part.clone()) {
                check_secrecy(record, wanted, &disk, &mut commands);
            }
        }
    }
}

/// Only the disk knows whether an unfinished record is of a match that the player can go on with.
fn check_secrecy(record: Record, wanted: &OpenReplay, disk: &Disk, commands: &mut Commands) {
    let opened = Opened { record, wanted: wanted.clone(), secrecy: Secrecy::Open };
    if opened.record.is_finished() {
        commands.run_system_cached_with(start_replay, opened);
    } else {
        disk.ask(
            |store, _| Opened { secrecy: store.secrecy_of(&opened.record), ..opened },
            start_replay,
        );
    }
}

fn start_replay(
    In(Opened { mut record, wanted, secrecy }): In<Opened>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
) {
    let shows_all_hands = secrecy == Secrecy::Open;
    match secrecy {
        Secrecy::Open => {}
        Secrecy::Adjourned(seat) => record.header.owner = seat,
        Secrecy::Hosted(path) => {
            notices.post(Notice::Store(Trouble::InUse { path }));
            return;
        }
    }
    commands.trigger(Nav::Go(Screen::Table));
    if wanted == OpenReplay::Review {
        commands.trigger(Nav::Open(Dialog::Review));
    }
    // A mistake's puzzle holds every hand of its round.
    let keeps_mistakes = matches!(wanted, OpenReplay::Own(_)) && shows_all_hands;
    commands.trigger(StartReview { record: record.clone(), keeps_mistakes });

    let mut replay = Replay::new(record, shows_all_hands);
    if let OpenReplay::From { position, plays } = wanted {
        replay.seek(position, &mut commands);
        replay.is_running = plays;
    } else {
        replay.seek(FIRST_POSITION, &mut commands);
    }
    commands.insert_resource(replay);
}

/// A bad line gets a dialog, and any other failure a notice. Pasted text has no `path`.
fn explain(
    error: &RecordError,
    path: Option<&Path>,
    commands: &mut Commands,
    notices: &mut Notices,
) {
    let cause = error.to_string();
    let source = path.unwrap_or(Path::new("the clipboard"));
    warn!("{}: {}", source.display(), error.without_secrets());
    let is_newer = error.is_from_newer_version();
    if !is_newer && let Some(line) = error.line() {
        let detail = match path {
            Some(path) => format!("{}: {cause}", path.display()),
            None => cause,
        };
        print_error(&detail);
        commands.insert_resource(BadRecord { line, detail, good_part: error.before().cloned() });
        commands.trigger(Nav::Open(Dialog::BadRecord));
        return;
    }
    notices.post(match path.map(Path::to_owned) {
        Some(path) if is_newer => Notice::Store(Trouble::Newer { path }),
        Some(path) => Notice::Store(Trouble::CannotRead { path, cause }),
        None => Notice::NoRecord(cause),
    });
}
