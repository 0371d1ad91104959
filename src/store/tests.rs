use std::fs;
use std::sync::Arc;

use super::*;
use crate::ai::{Bot, Lineup};
use crate::notation::{Header, Player, Record};
use crate::rules::{Action, Mode, Seat, Setup};

pub(super) fn fresh() -> (tempfile::TempDir, Store) {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::new(Some(dir.path().to_owned()));
    (dir, store)
}

pub(super) fn dealt(header: Header) -> Record {
    let mut record = Record::with_header(header).unwrap();
    record.apply(Action::Deal).unwrap();
    record
}

pub(super) fn header(seed: u64) -> Header {
    let seats = vec![Player::Human, Player::Bot("easy".into())];
    Header { seats, ..Setup::new(Mode::OneVsOne, seed).into() }
}

fn save(store: &Store, record: &Record) -> Save {
    let mut troubles = Vec::new();
    let save = store.begin(&mut troubles);
    assert_eq!(troubles, []);
    save.keep(record).unwrap();
    save
}

/// Saves a match, and lets go of its lock as a game that quits does.
pub(super) fn save_and_leave(store: &Store, record: &Record) {
    let _save = save(store, record);
}

impl Store {
    /// Every match, newest first, and their totals.
    pub fn history(&self) -> (Vec<Arc<Entry>>, Statistics) {
        let entries = self.read_history(&mut Vec::new());
        let statistics = Statistics::of(entries.iter().rev().map(|entry| &**entry));
        (entries, statistics)
    }
}

pub(super) fn played_out(mut record: Record) -> Record {
    let lineup = Lineup::of(Bot::named("greedy", 1).unwrap());
    while let Some(action) = lineup.next_action(record.game()) {
        record.apply(action).unwrap();
    }
    record
}

pub(super) fn resumed(store: &Store) -> Option<Record> {
    store.resume(&mut Vec::new()).map(|(_, record)| record)
}

#[test]
fn any_name_comes_back_from_a_save() {
    let (_dir, store) = fresh();
    for name in ["نور الدين ٣", "a #=\"{/..\\ %41", "x\nsettle"] {
        let mut record = dealt(header(1));
        record.header.names.0[0] = name.into();
        save_and_leave(&store, &record);
        assert_eq!(resumed(&store), Some(record));
    }
}

#[test]
fn a_match_that_was_left_for_another_can_be_reopened_and_still_counts() {
    let (_dir, store) = fresh();
    save_and_leave(&store, &dealt(header(1)));
    save_and_leave(&store, &dealt(header(2)));
    assert_eq!(resumed(&store), Some(dealt(header(2))));
    let (entries, statistics) = store.history();
    assert_eq!(statistics, Statistics { unfinished: 2, ..Statistics::default() });

    let left = entries.iter().find(|entry| entry.header.setup.seed == 1).unwrap();
    assert!(left.began.is_some());
    let (save, record) = store.reopen(&left.path, &mut Vec::new()).unwrap();
    let mut troubles = Vec::new();
    assert!(store.reopen(&left.path, &mut troubles).is_none());
    assert_eq!(troubles, [Trouble::InUse { path: left.path.clone() }]);
    assert_eq!(record, dealt(header(1)));
    save.keep(&played_out(record)).unwrap();
    let (_, statistics) = store.history();
    assert_eq!((statistics.results.len(), statistics.unfinished), (1, 1));
}

#[test]
fn a_save_cut_at_any_byte_after_its_first_line_offers_its_whole_lines() {
    let text = "match 1v1 dealer=1 seed=1\ndeal 1o 3o 12c 12o / 2c 4c 7c 11c\nannounce 0 12\n\
        play 0 12o\nchallenge 1 0 11\n";
    let whole = Record::read(text.as_bytes()).unwrap();
    for length in text.find("announce").unwrap()..text.len() {
        let (dir, store) = fresh();
        write(&dir.path().join("current/a.ronda"), &text[..length]).unwrap();
        let mut troubles = Vec::new();
        let (_, record) = store.resume(&mut troubles).unwrap();
        // A line that lacks only its ending is whole.
        let whole_lines = text[..=length].matches('\n').count();
        assert_eq!(record, whole.truncated(whole_lines - 1), "{length}");
        let is_cut = !text[length - 1..=length].contains('\n');
        match &troubles[..] {
            [Trouble::Mended { aside, .. }] if is_cut => {
                assert_eq!(fs::read_to_string(aside).unwrap(), text[..length]);
            }
            other => assert!(other.is_empty() && !is_cut, "{other:?} at {length}"),
        }
    }
}

#[test]
fn a_record_counts_for_the_seat_that_owns_it() {
    let (_dir, store) = fresh();
    let mut record = played_out(dealt(Header { seats: vec![Player::Human; 2], ..header(1) }));
    let mut entries = Vec::new();
    for owner in &Seat::ALL[..2] {
        record.header.owner = *owner;
        store.add_to_history(&record).unwrap();
        entries.push(Entry::unsaved(&record));
    }
    assert_eq!(entries[0].won, entries[1].won.map(|won| !won));
    assert_eq!(entries[0].score.us, entries[1].score.them);
    let (_, statistics) = store.history();
    assert_eq!(statistics.wins(), 1);
}

#[test]
fn two_copies_of_the_game_lose_nothing() {
    let (_dir, store) = fresh();
    let saves = [1, 2].map(|seed| save(&store, &dealt(header(seed))));
    assert_eq!(resumed(&store), None, "a match in play is not offered to the other copy");
    drop(saves);
    assert_eq!(store.records("current").len(), 2);

    store.save_changes([Change::Volume(10)]).unwrap();
    store.clone().save_changes([Change::Language(Language::Ar)]).unwrap();
    let settings = store.settings().unwrap();
    assert_eq!((settings.volume, settings.language), (10, Some(Language::Ar)));
}

#[test]
fn only_the_players_own_finished_matches_count() {
    let (_dir, store) = fresh();
    let autoplay = Header { seats: vec![Player::Bot("easy".into()); 2], ..header(1) };
    for header in [header(1), Header { practice: true, ..header(1) }, autoplay] {
        save_and_leave(&store, &played_out(dealt(header)));
    }
    let (entries, statistics) = store.history();
    assert_eq!((entries.len(), resumed(&store)), (3, None));
    let won = entries[0].won.unwrap();
    assert_eq!(statistics.results, [won]);
    assert_eq!(statistics.by_opponent["easy"], Wins { won: won.into(), played: 1 });
    assert!(statistics.feats.rondas + statistics.feats.darbas.ones > 0);
}

#[test]
fn streaks_are_the_last_run_of_wins_and_the_longest() {
    let results = vec![true, true, true, false, true];
    let statistics = Statistics { results, ..Statistics::default() };
    assert_eq!(statistics.current_streak(), 1);
    assert_eq!(statistics.best_streak(), 3);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let (dir, store) = fresh();
    let record = dir.path().join("current/a.ronda");
    let settings = dir.path().join("settings.ron");
    let troubles = || {
        let mut troubles = Vec::new();
        assert!(store.resume(&mut troubles).is_none());
        troubles.push(store.save_changes([Change::Volume(1)]).unwrap_err());
        troubles
    };
    for path in [&record, &settings] {
        write(path, "nonsense").unwrap();
    }
    let found = troubles();
    assert_eq!(found.len(), 2);
    for trouble in found {
        let Trouble::SetAside { aside, .. } = trouble else { panic!("{trouble:?}") };
        assert_eq!(fs::read_to_string(aside).unwrap(), "nonsense");
    }

    let newer = [(record, "match 3v3 format=999"), (settings, "(version: 999, stars: [Big(1)])")];
    for (path, text) in &newer {
        write(path, text).unwrap();
    }
    assert_eq!(troubles(), newer.clone().map(|(path, _)| Trouble::Newer { path }));
    let _new_match = store.begin(&mut Vec::new());
    for (path, text) in newer {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_a_trouble_and_no_more() {
    let (dir, _) = fresh();
    fs::write(dir.path().join("file"), "").unwrap();
    let save = Store::new(Some(dir.path().join("file"))).begin(&mut Vec::new());
    assert!(matches!(save.keep(&dealt(header(1))), Err(Trouble::CannotWrite { .. })));
}

#[test]
fn settings_of_version_1_still_open() {
    let (dir, store) = fresh();
    let sample = include_str!("../../tests/formats/settings-v1.ron");
    fs::write(dir.path().join("settings.ron"), sample).unwrap();
    let settings = store.settings().unwrap();
    assert_eq!((settings.language, settings.speed), (Some(Language::Ar), 150));
    assert_eq!((&*settings.name, &*settings.chairs[&Chair::Rival].profile), ("نور #1", "expert"));
    assert!(settings.is_on(Toggle::RankCounter) && !settings.rules.0.challenges);
    assert!(settings.lessons_done.contains("missa"));
}

#[test]
fn settings_of_version_2_still_open() {
    let (dir, store) = fresh();
    let sample = include_str!("../../tests/formats/settings-v2.ron");
    fs::write(dir.path().join("settings.ron"), sample).unwrap();
    let settings = store.settings().unwrap();
    assert_eq!(settings.window, Some(WindowShape { width: 1400, height: 800, maximised: true }));
    assert_eq!((settings.talk, settings.challenge_window), (Talk::Little, Some(8)));
    assert_eq!((&*settings.portrait, settings.card_back.as_deref()), ("player-3", Some("fes")));
    assert!(settings.is_on(Toggle::Trail) && settings.puzzles_done.contains("darba-01"));
}

#[test]
fn settings_of_version_3_still_open() {
    let (dir, store) = fresh();
    let sample = include_str!("../../tests/formats/settings-v3.ron");
    fs::write(dir.path().join("settings.ron"), sample).unwrap();
    let settings = store.settings().unwrap();
    assert_eq!(settings.language, Some(Language::Ary));
    assert_eq!(settings.music_volume, 25);
    assert!(settings.packs_off.contains("grandfather"));
}

#[test]
fn a_moroccan_system_is_offered_darija_first_and_keeps_its_language() {
    let locales = |list: &str| list.split(' ').map(String::from).collect::<Vec<_>>();
    for moroccan in ["ar-MA", "ary", "fr_MA.UTF-8", "zgh", "shi-Latn", "en-US ber_MA", "ar-Arab-MA"]
    {
        assert_eq!(Language::on_offer(locales(moroccan))[0], Language::Ary, "{moroccan}");
        assert_ne!(Language::first_of(locales(moroccan)), Language::Ary, "{moroccan}");
    }
    for other in ["ar-EG", "fr-FR", "mai-IN", "C"] {
        assert_eq!(Language::on_offer(locales(other)), Language::ALL, "{other}");
    }
    assert_eq!(Language::first_of(locales("ary-MA")), Language::Ar);
}

#[test]
fn an_older_versions_partner_and_opponents_keep_their_chairs_through_a_change() {
    let (dir, store) = fresh();
    let old = r#"(version: 2, opponents: Some("easy"), partner: Some("allal"))"#;
    fs::write(dir.path().join("settings.ron"), old).unwrap();
    store.save_changes([Change::Volume(10)]).unwrap();
    let chairs = store.settings().unwrap().chairs;
    let profiles = [Chair::Right, Chair::Partner, Chair::Left, Chair::Rival]
        .map(|chair| chairs[&chair].profile.to_string());
    assert_eq!(profiles, ["easy", "allal", "easy", "easy"]);
}

#[test]
fn settings_of_version_3_say_who_sits_in_each_chair() {
    let (dir, store) = fresh();
    let sample = include_str!("../../tests/formats/settings-v3.ron");
    fs::write(dir.path().join("settings.ron"), sample).unwrap();
    let chairs = store.settings().unwrap().chairs;
    let partner = &chairs[&Chair::Partner];
    assert_eq!((&*partner.profile, partner.face.as_deref()), ("expert", Some("larbi")));
    assert_eq!(&*chairs[&Chair::Rival].profile, "ines");
}

#[test]
fn the_language_is_the_first_of_the_systems_that_the_game_speaks() {
    let first = |locales: &str| Language::first_of(locales.split(' ').map(String::from));
    assert_eq!(first("de-DE ar-MA fr"), Language::Ar);
    assert_eq!(first("fr_MA.UTF-8"), Language::Fr);
    assert_eq!(first("arn-CL C"), Language::En);
}
