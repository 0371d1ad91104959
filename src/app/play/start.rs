//! Starting, resuming and taking over a match.

use bevy::prelude::*;

use super::Rules;
use crate::app::shell::{Flags, Intent, Notice, Notices, Preferences, Screen, Storage, Tuning};
use crate::app::table::PLAYER;
use crate::config::Name;
use crate::notation::{Header, Player, Record};
use crate::rules::Setup;
use crate::store::Save;

pub fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(resume);
}

/// The levels of the opponents and the partner: the player's choice, or else the config's.
pub fn levels<'a>(preferences: &'a Preferences, tuning: &'a Tuning) -> [&'a Name; 2] {
    let known = |level: &'a Option<Name>| level.as_ref().filter(|l| tuning.ai.profile(l).is_ok());
    [
        known(&preferences.opponents).unwrap_or(&tuning.ai.seating.opponents),
        known(&preferences.partner).unwrap_or(&tuning.ai.seating.partner),
    ]
}

fn start(
    intent: On<Intent>,
    mut commands: Commands,
    (preferences, tuning, rules): (Res<Preferences>, Res<Tuning>, Res<Rules>),
    mut flags: ResMut<Flags>,
) {
    let last = match *intent {
        Intent::NewMatch => None,
        Intent::Rematch => rules.finished_header(),
        _ => return,
    };
    // `--mode` is for the first match, and each match after it takes the next `--seed`.
    let mode = flags.mode.take().or(last.map(|last| last.setup.mode)).unwrap_or(preferences.mode);
    let seed = flags.seed.unwrap_or_else(rand::random);
    flags.seed = flags.seed.map(|seed| seed.wrapping_add(1));

    let [opponents, partner] = levels(&preferences, &tuning);
    let seats = mode.seats().map(|seat| match seat {
        PLAYER if flags.autoplay => Player::Bot(tuning.ai.seating.autoplay.to_string()),
        PLAYER => Player::Human,
        _ => match rules.player(seat).filter(|_| last.is_some()) {
            Some(same @ Player::Bot(_)) => same.clone(),
            _ if seat.team() == PLAYER.team() => Player::Bot(partner.to_string()),
            _ => Player::Bot(opponents.to_string()),
        },
    });
    let house_rules = last.map_or(preferences.rules.0, |last| last.setup.rules);
    let header = Header {
        setup: Setup { rules: house_rules, ..Setup::new(mode, seed) },
        seats: seats.collect(),
        name: preferences.name.trim().to_owned(),
        practice: false,
    };
    if let Ok(record) = Record::with_header(header) {
        commands.run_system_cached_with(sit_down, (record, None));
    }
}

fn resume(
    intent: On<Intent>,
    mut commands: Commands,
    (mut rules, mut notices): (ResMut<Rules>, ResMut<Notices>),
    (store, flags): (Res<Storage>, Res<Flags>),
) {
    if *intent != Intent::Resume {
        return;
    } else if rules.is_only_in_memory() {
        return commands.trigger(Intent::Go(Screen::Match));
    }
    rules.release(&mut notices);
    let mut troubles = Vec::new();
    let found = store.resume(&mut troubles);
    notices.report(troubles);
    if let Some((save, mut record)) = found {
        // A match that the AI finishes for the player is no longer the player's result.
        record.header.practice |= flags.autoplay && record.header.seats.contains(&Player::Human);
        commands.run_system_cached_with(sit_down, (record, Some(save)));
    } else if flags.resume && flags.mode.is_some() {
        notices.post(Notice::NothingToResume);
        commands.trigger(Intent::NewMatch);
    } else {
        notices.post(Notice::NothingToResume);
        if flags.quit_when_over {
            commands.write_message(AppExit::error());
        }
    }
}

/// Puts a match on the table to be played on, in its own file or else in a new one.
pub fn sit_down(
    In((record, save)): In<(Record, Option<Save>)>,
    mut commands: Commands,
    (mut rules, mut notices): (ResMut<Rules>, ResMut<Notices>),
    (store, mut flags): (Res<Storage>, ResMut<Flags>),
) {
    rules.release(&mut notices);
    let mut troubles = Vec::new();
    let mut save = save.unwrap_or_else(|| store.begin(&mut troubles));
    notices.report(troubles);
    (save.copy, flags.mode) = (flags.record.clone(), None);
    Rules::saved(record, save).set_table(&mut commands);
    commands.trigger(Intent::Go(Screen::Match));
}
