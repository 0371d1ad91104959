//! Starting, resuming and taking over a match against bots.

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::civil::Date;

use super::autosave::Autosave;
use super::friends::Friends;
use super::open_table::{close_table, open_local_table};
use super::options::company;
use super::rules::Rules;
use crate::app::shell::{
    CurrentTour, Dialog, Disk, Flags, Nav, Notice, Notices, PlayedBy, Preferences, Screen,
    TableKind, Tuning,
};
use crate::app::words::Words;
use crate::cafe::daily::{self, FirstTry};
use crate::host::{Host, Levels, Pacing, has_retuned_bot, seat_bots, sitters};
use crate::notation::{Header, Occasion, Player, Record};
use crate::rules::Setup;
use crate::store::{Save, Store, Trouble};

/// Puts a match on the table. Whichever was there stays saved, and can be continued.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Begin {
    /// By the choices of the set-up screen.
    New,
    /// With the players and rules of the match that has just ended.
    Rematch,
    /// The latest that was left.
    Resume,
    /// An unfinished one of the history.
    Reopen(PathBuf),
    /// At the tour's café of this place, from 0.
    Cafe(usize),
    /// That date's deck: its first try, begun or continued, and after that another for fun.
    Daily(Date),
}

/// Plays on from where a record ends, in a new file.
#[derive(Event, Clone, Debug)]
pub struct PlayOn(pub Record);

/// A match to be played, and its file if it has one already.
struct MatchToPlay {
    record: Record,
    file: Option<Save>,
}

/// The saved match that the disk is being asked for. No other begins meanwhile.
#[derive(Resource, Default)]
struct Fetching(Option<Begin>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Fetching>().add_observer(begin).add_observer(play_on);
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    mut fetching: ResMut<Fetching>,
    rules: Res<Rules>,
    kind: Res<TableKind>,
    tour: Res<CurrentTour>,
) {
    if fetching.0.is_some() {
        return;
    }
    match begin.clone() {
        Begin::New => commands.run_system_cached_with(start_on_new_deals, None),
        Begin::Rematch => {
            let last = rules.finished_record().map(|record| record.header.clone());
            commands.run_system_cached_with(start_on_new_deals, last);
        }
        Begin::Cafe(place) => {
            if let Some(cafe) = tour.cafes.get(place) {
                commands.run_system_cached_with(start_on_new_deals, Some(cafe.header(0)));
            }
        }
        Begin::Resume if rules.can_be_continued(*kind) => {
            commands.trigger(Nav::Go(Screen::Table));
        }
        saved @ (Begin::Resume | Begin::Reopen(_) | Begin::Daily(_)) => {
            // The store cannot open a file that the table still holds.
            if rules.can_be_continued(*kind) {
                commands.queue(close_table);
            }
            fetching.0 = Some(saved.clone());
            commands.run_system_cached_with(fetch, saved);
        }
    }
}

/// Starts a match that is otherwise like the `model`, if there is one.
fn start_on_new_deals(
    In(model): In<Option<Header>>,
    mut commands: Commands,
    mut flags: ResMut<Flags>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
    words: Res<Words>,
) {
    let seed = flags.next_seed();
    let header = match model {
        Some(model) => {
            let setup = Setup { rules: model.setup.rules, ..Setup::new(model.setup.mode, seed) };
            let Header { seats, faces, owner, occasion, .. } = model;
            Header { seats, faces, owner, occasion, ..setup.into() }
        }
        None => {
            let mode = flags.mode.unwrap_or(preferences.mode);
            let mut header = Setup { rules: preferences.rules.0, ..Setup::new(mode, seed) }.into();
            let company = company(mode, &preferences, &tuning, &words);
            company.fill(&mut header, |profile| words.regular(profile));
            header
        }
    };
    match Record::with_header(header) {
        Ok(record) => commands.trigger(PlayOn(record)),
        Err(illegal) => error!("a match could not start: {illegal}"),
    }
}

fn play_on(play: On<PlayOn>, mut commands: Commands) {
    commands.run_system_cached_with(sit_down, MatchToPlay { record: play.0.clone(), file: None });
}

fn fetch(In(saved): In<Begin>, disk: Res<Disk>) {
    disk.ask(
        move |store, troubles| {
            let (file, record) = match saved {
                Begin::Daily(date) => return daily_deck(date, store, troubles),
                Begin::Reopen(path) => store.reopen(&path, troubles)?,
                _ => store.resume(troubles)?,
            };
            Some(MatchToPlay { record, file: Some(file) })
        },
        resume_fetched,
    );
}

/// The disk is asked, and not what was last read of it, since another copy of the game may have
/// begun the first try.
fn daily_deck(date: Date, store: &Store, troubles: &mut Vec<Trouble>) -> Option<MatchToPlay> {
    let history = store.read_history(troubles);
    let first_try = daily::first_tries(history.iter().map(AsRef::as_ref)).remove(&date);
    if let Some(FirstTry { path, lead: None, .. }) = &first_try {
        let (file, record) = store.reopen(path, troubles)?;
        return Some(MatchToPlay { record, file: Some(file) });
    }
    let header = Header { practice: first_try.is_some(), ..daily::header(date) };
    Some(MatchToPlay { record: Record::with_header(header).ok()?, file: None })
}

fn resume_fetched(
    In(found): In<Option<MatchToPlay>>,
    mut commands: Commands,
    mut fetching: ResMut<Fetching>,
    mut notices: ResMut<Notices>,
    flags: Res<Flags>,
) {
    let wanted = fetching.0.take();
    if let Some(found) = found {
        commands.run_system_cached_with(sit_down, found);
        return;
    }
    // Of a match that cannot be reopened, the store has told why.
    if wanted != Some(Begin::Resume) {
        return;
    }
    notices.post(Notice::NothingToResume);
    if flags.resume && flags.mode.is_some() {
        commands.trigger(Begin::New);
    } else if flags.quit_when_over {
        commands.write_message(AppExit::error());
    }
}

fn sit_down(
    In(MatchToPlay { mut record, file }): In<MatchToPlay>,
    mut commands: Commands,
    mut flags: ResMut<Flags>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
    mut friends: ResMut<Friends>,
    words: Res<Words>,
) {
    if friends.is_at_a_table() {
        commands.trigger(Nav::Open(Dialog::Leave));
        return;
    }
    // Forgets what is left of a table with friends that has ended.
    friends.leave();
    // `--mode` is for the first match alone.
    flags.mode = None;
    let length = record.actions().len();
    record.header.stood_in.retain(|&position| position <= length);

    // An old save that names no seats is played by the config's seating.
    let levels = match file {
        Some(_) => Levels::usual(&tuning.ai),
        None => company(record.header.setup.mode, &preferences, &tuning, &words).levels(),
    };
    let played_by = flags.played_by();
    fill_seats(&mut record, played_by, &levels, &tuning);
    // It was cut short of its end, by damage or in a replay.
    if !record.is_finished() {
        record.header.finish = None;
    }
    let owner = record.header.owner;
    if record.header.names[owner].is_empty() {
        record.header.names[owner] = preferences.name.trim().to_owned();
    }

    let kind = match record.header.occasion {
        Some(Occasion::Daily(_)) => TableKind::Daily(played_by),
        _ => TableKind::Alone(played_by),
    };
    let sitters = sitters(&record.header, &tuning.ai, |seat| kind.is_playing() && seat == owner);
    let autosave = Autosave::new(&record, file, flags.record.clone());
    let mut host = Host::new(record, sitters, Pacing::default());
    host.note_retuning(has_retuned_bot(&host.record().header, &tuning.ai));
    commands.queue(open_local_table(kind, host));
    commands.insert_resource(autosave);
    commands.trigger(Nav::Go(Screen::Table));
}

/// Writes in the header who plays each seat.
fn fill_seats(record: &mut Record, played_by: PlayedBy, levels: &Levels, tuning: &Tuning) {
    let is_new = record.actions().is_empty();
    let header = &mut record.header;
    let owner = header.owner;
    let person_plays = played_by == PlayedBy::Person;
    let person_played = header.player(owner).and_then(Player::profile).is_none();

    // A match that the player and the AI have shared is not the player's result.
    if !is_new && person_played != person_plays {
        header.practice = true;
    }
    seat_bots(header, levels, |seat| seat == owner && (person_plays || person_played));
    if is_new && !person_plays {
        let profile = tuning.ai.seating.autoplay.to_string();
        header.seats[usize::from(owner.number())] = Player::Bot(profile);
    }
}
