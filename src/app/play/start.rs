//! Starting, resuming and taking over a match.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use super::friends::{Friends, FriendsAction};
use super::link::Link;
use super::rules::{Manner, Rules, close_file};
use crate::app::shell::{Dialog, Disk, Flags, Nav, Notice, Notices, Preferences, Screen, Tuning};
use crate::cafe::{Tour, daily};
use crate::host::{Host, Levels, Pacing, seat_bots, sitters};
use crate::notation::{Header, Occasion, Player, Record};
use crate::rules::Setup;
use crate::store::Save;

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
    Daily(Date),
}

/// The saved match that the disk is being asked for.
#[derive(Resource, Default)]
struct Fetching(Option<Begin>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Fetching>().add_observer(begin);
}

pub fn levels(preferences: &Preferences, tuning: &Tuning) -> Levels {
    Levels::chosen(&tuning.ai, preferences.partner.as_ref(), preferences.opponents.as_ref())
}

pub(super) fn challenge_window(preferences: &Preferences, tuning: &Tuning) -> Duration {
    let usual = tuning.animation.player.challenge_window.0;
    Duration::from_secs_f32(preferences.challenge_window.map_or(usual, f32::from))
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    rules: Res<Rules>,
    mut fetching: ResMut<Fetching>,
) {
    match begin.clone() {
        _ if fetching.0.is_some() => {}
        Begin::New => commands.run_system_cached_with(start, None),
        Begin::Rematch => {
            let last = rules.finished_record().map(|record| record.header.clone());
            commands.run_system_cached_with(start, last);
        }
        Begin::Cafe(place) => {
            commands.run_system_cached_with(start, Some(Tour::built_in().cafes[place].header(0)))
        }
        Begin::Daily(date) => {
            if let Ok(record) = Record::with_header(daily::header(date)) {
                commands.run_system_cached_with(sit_down, (record, None));
            }
        }
        Begin::Resume if rules.can_be_continued() => commands.trigger(Nav::Go(Screen::Match)),
        wanted => {
            fetching.0 = Some(wanted.clone());
            commands.queue(move |world: &mut World| {
                close_file(world);
                let fetch = move |store: &crate::store::Store, troubles: &mut _| match wanted {
                    Begin::Reopen(path) => store.reopen(&path, troubles),
                    _ => store.resume(troubles),
                };
                world.resource::<Disk>().ask(fetch, go_on);
            });
        }
    }
}

/// Starts a match on new deals, and otherwise like the `last`, if there is one.
fn start(
    In(last): In<Option<Header>>,
    mut commands: Commands,
    (preferences, mut flags): (Res<Preferences>, ResMut<Flags>),
) {
    // `--mode` is for the first match, and each match after it takes the next `--seed`.
    let mode = last.as_ref().map(|last| last.setup.mode).or(flags.mode).unwrap_or(preferences.mode);
    let rules = last.as_ref().map_or(preferences.rules.0, |last| last.setup.rules);
    let mut header = Header::from(Setup { rules, ..Setup::new(mode, flags.next_seed()) });
    if let Some(last) = last {
        (header.seats, header.owner, header.occasion) = (last.seats, last.owner, last.occasion);
    }
    if let Ok(record) = Record::with_header(header) {
        commands.run_system_cached_with(sit_down, (record, None));
    }
}

fn go_on(
    In(found): In<Option<(Save, Record)>>,
    mut commands: Commands,
    (mut fetching, mut notices, flags): (ResMut<Fetching>, ResMut<Notices>, Res<Flags>),
) {
    let wanted = fetching.0.take();
    if let Some((save, record)) = found {
        return commands.run_system_cached_with(sit_down, (record, Some(save)));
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

/// Puts a match on the table to be played on, in its own file or else in a new one.
pub fn sit_down(
    In((mut record, save)): In<(Record, Option<Save>)>,
    mut commands: Commands,
    (preferences, tuning, mut flags): (Res<Preferences>, Res<Tuning>, ResMut<Flags>),
    friends: Res<Friends>,
) {
    if friends.is_at_a_table() {
        return commands.trigger(Nav::Open(Dialog::Leave));
    }
    commands.trigger(FriendsAction::Leave);
    let is_new = record.actions().is_empty();
    let (header, is_playing) = (&mut record.header, !flags.autoplay);
    let (owner, was_playing) =
        (header.owner, header.player(header.owner).and_then(Player::profile).is_none());
    // A match that the player and the AI have shared is not the player's result.
    header.practice |= !is_new && was_playing != is_playing;
    // An old save that names no seats is played by the config's seating.
    let levels = if save.is_some() {
        Levels::chosen(&tuning.ai, None, None)
    } else {
        levels(&preferences, &tuning)
    };
    seat_bots(header, &levels, |seat| seat == owner && (is_playing || was_playing));
    if is_new && !is_playing {
        header.seats[usize::from(owner.number())] =
            Player::Bot(tuning.ai.seating.autoplay.to_string());
    }
    if header.names[owner].is_empty() {
        preferences.name.trim().clone_into(&mut header.names[owner]);
    }

    let sitters = sitters(header, &tuning.ai, |seat| is_playing && seat == owner);
    let manner = match (is_playing, &header.occasion) {
        (false, _) => Manner::WATCHING,
        // Its result is set against the expert's, who would be giving the hints.
        (true, Some(Occasion::Daily(_))) => Manner::UNAIDED,
        (true, _) => Manner::ALONE,
    };
    let link =
        Link::saving(Host::new(record, sitters, Pacing::default()), save, flags.record.clone());
    flags.mode = None;
    if let Some(rules) = Rules::new(link, manner) {
        rules.put_on_table(&mut commands);
        commands.trigger(Nav::Go(Screen::Match));
    }
}
