use super::*;
use crate::ai::{Bot, Lineup};
use crate::notation::{Header, Player, Record};
use crate::rules::{Action, Mode, Setup};

fn fresh() -> (tempfile::TempDir, Store) {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::new(Some(dir.path().to_owned()));
    (dir, store)
}

fn dealt(header: Header) -> Record {
    let mut record = Record::with_header(header).unwrap();
    record.apply(Action::Deal).unwrap();
    record
}

fn header(seed: u64) -> Header {
    let seats = vec![Player::Human, Player::Bot("easy".into())];
    Header { seats, ..Setup::new(Mode::OneVsOne, seed).into() }
}

fn save(store: &Store, record: &Record) -> Save {
    let mut troubles = Vec::new();
    let mut save = store.begin(&mut troubles);
    save.keep(record);
    troubles.extend(save.wait());
    assert_eq!(troubles, []);
    save
}

fn resumed(store: &Store) -> Option<Record> {
    store.resume(&mut Vec::new()).map(|(_, record)| record)
}

#[test]
fn any_name_comes_back_from_a_save() {
    let (_dir, store) = fresh();
    for name in ["نور الدين ٣", "a #=\"{/..\\ %41", "x\nsettle"] {
        let record = dealt(Header { name: name.into(), ..header(1) });
        drop(save(&store, &record));
        assert_eq!(resumed(&store), Some(record));
    }
}

#[test]
fn starting_another_match_moves_the_last_to_the_history() {
    let (_dir, store) = fresh();
    drop(save(&store, &dealt(header(1))));
    drop(save(&store, &dealt(header(2))));
    assert_eq!(resumed(&store), Some(dealt(header(2))));
    let history = store.history();
    assert!(matches!(history.entries[..], [Entry { won: None, began: Some(_), .. }]));
    assert_eq!(history.statistics, Statistics::default());
}

#[test]
fn two_copies_of_the_game_lose_nothing() {
    let (_dir, store) = fresh();
    let saves = [1, 2].map(|seed| save(&store, &dealt(header(seed))));
    assert_eq!(resumed(&store), None, "a match in play is not offered to the other copy");
    drop(saves);
    assert_eq!(store.records("current").len(), 2);

    store.save_change(Change::Volume(10)).unwrap();
    store.clone().save_change(Change::Language(Language::Ar)).unwrap();
    let settings = store.settings().unwrap();
    assert_eq!((settings.volume, settings.language), (10, Some(Language::Ar)));
}

#[test]
fn only_the_players_own_finished_matches_count() {
    let (_dir, store) = fresh();
    let lineup = Lineup::of(Bot::named("greedy", 1).unwrap());
    let autoplay = Header { seats: vec![Player::Bot("easy".into()); 2], ..header(1) };
    for header in [header(1), Header { practice: true, ..header(1) }, autoplay] {
        let mut record = dealt(header);
        while let Some(action) = lineup.next_action(record.game()) {
            record.apply(action).unwrap();
        }
        drop(save(&store, &record));
    }
    let History { entries, statistics, .. } = store.history();
    assert_eq!((entries.len(), resumed(&store)), (3, None));
    let won = entries[0].won.unwrap();
    assert_eq!(statistics.results, [won]);
    assert_eq!(statistics.by_level["easy"], [(0, 0), (won.into(), 1)]);
    assert!(statistics.rondas + statistics.darbas[0] > 0);
}

#[test]
fn streaks_are_the_last_run_of_wins_and_the_longest() {
    let results = vec![true, true, true, false, true];
    assert_eq!(Statistics { results, ..Statistics::default() }.streaks(), (1, 3));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let (dir, store) = fresh();
    let (record, settings) = (dir.path().join("current/a.ronda"), dir.path().join("settings.ron"));
    let troubles = || {
        let mut troubles = Vec::new();
        assert!(store.resume(&mut troubles).is_none());
        troubles.extend(store.save_change(Change::Volume(1)).err());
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

    let newer = [(record, "match 3v3 format=2"), (settings, "(version: 2, stars: [Big(1)])")];
    newer.iter().for_each(|(path, text)| write(path, text).unwrap());
    assert_eq!(troubles(), newer.clone().map(|(path, _)| Trouble::Newer { path }));
    drop(store.begin(&mut Vec::new()));
    for (path, text) in newer {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_a_trouble_and_no_more() {
    let (dir, _) = fresh();
    fs::write(dir.path().join("file"), "").unwrap();
    let mut save = Store::new(Some(dir.path().join("file"))).begin(&mut Vec::new());
    save.keep(&dealt(header(1)));
    assert!(matches!(save.wait()[..], [Trouble::CannotWrite { .. }]));
}

#[test]
fn settings_of_version_1_still_open() {
    let (dir, store) = fresh();
    let sample = include_str!("../../tests/formats/settings-v1.ron");
    fs::write(dir.path().join("settings.ron"), sample).unwrap();
    let settings = store.settings().unwrap();
    assert_eq!((settings.language, settings.speed), (Some(Language::Ar), 150));
    assert_eq!((&*settings.name, settings.opponents.as_deref()), ("نور #1", Some("expert")));
    assert!(settings.is_on(Toggle::RankCounter) && !settings.rules.0.challenges);
    assert!(settings.lessons_done.contains("missa"));
}

#[test]
fn the_language_is_the_first_of_the_systems_that_the_game_speaks() {
    let first = |locales: &str| Language::first_of(locales.split(' ').map(String::from));
    assert_eq!(first("de-DE ar-MA fr"), Language::Ar);
    assert_eq!(first("fr_MA.UTF-8"), Language::Fr);
    assert_eq!(first("arn-CL C"), Language::En);
}
