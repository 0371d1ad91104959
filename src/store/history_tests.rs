//! The history follows its records whatever its cache holds, and knows what is still to be played.

use std::fs;
use std::path::PathBuf;

use super::tests::{dealt, fresh, header, played_out, resumed, save_and_leave};
use super::*;
use crate::notation::{Finish, Header, Player, Record};
use crate::rules::Seat;

fn put(store: &Store, name: &str, record: &Record) -> PathBuf {
    let path = store.dir().join(name).with_extension("ronda");
    write(&path, &record.to_string()).unwrap();
    path
}

fn finished(seed: u64) -> Record {
    played_out(dealt(header(seed)))
}

/// Of each match, newest first.
fn seeds(store: &Store) -> Vec<u64> {
    let mut troubles = Vec::new();
    let entries = store.read_history(&mut troubles);
    assert_eq!(troubles, []);
    entries.iter().map(|entry| entry.header.setup.seed).collect()
}

#[test]
fn the_cache_follows_added_changed_and_removed_records() {
    let (_dir, store) = fresh();
    let first = put(&store, "history/a", &dealt(header(1)));
    assert_eq!(seeds(&store), [1]);
    let second = put(&store, "history/b", &dealt(header(2)));
    assert_eq!(seeds(&store), [2, 1]);
    fs::write(&first, finished(3).to_string()).unwrap();
    assert_eq!(seeds(&store), [2, 3]);
    fs::remove_file(second).unwrap();
    assert_eq!(seeds(&store), [3]);
    assert_eq!(store.load_cache().0.len(), 1);
}

#[cfg(unix)]
#[test]
fn the_cache_follows_a_change_that_keeps_a_records_size_and_date() {
    let (_dir, store) = fresh();
    let path = put(&store, "history/a", &dealt(header(1)));
    assert_eq!(seeds(&store), [1]);
    let modified = path.metadata().unwrap().modified().unwrap();
    write(&path, &fs::read_to_string(&path).unwrap().replace("seed=1", "seed=2")).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    assert_eq!(seeds(&store), [2]);
}

#[test]
fn the_cache_gives_whole_entries_and_spares_the_reading_even_of_a_copied_record() {
    let (_dir, store) = fresh();
    let mut record = finished(1);
    record.header.names.0[0] = "نور #1".into();
    record.header.finish = Some(Finish::at(this_second()));
    let path = put(&store, "history/20270131-201500-0000000", &record);
    let from_records = store.read_history(&mut Vec::new());

    let read_with_cache = || {
        let cache = store.load_cache();
        let cached = cache.0.values().next().unwrap().entry.clone();
        let history = HistoryReader::new(&store, cache).finish();
        assert!(std::sync::Arc::ptr_eq(&history.entries[0], &cached));
        assert_eq!(format!("{:?}", history.entries), format!("{from_records:?}"));
        history.is_cache_unsaved
    };
    assert!(!read_with_cache());
    write(&path, &record.to_string()).unwrap();
    read_with_cache();
}

#[test]
fn a_cache_that_is_damaged_foreign_or_unwritable_changes_nothing() {
    let (_dir, store) = fresh();
    put(&store, "history/a", &finished(1));
    assert_eq!(seeds(&store), [1]);
    let path = store.cache_path();
    let good = fs::read_to_string(&path).unwrap();
    let (_, json) = good.split_once('\n').unwrap();
    let altered = json.replace("seed=1", "seed=2");
    assert_ne!(altered, json);

    let bad_caches = [
        Vec::new(),
        vec![0xFF; 100],
        good[..good.len() / 2].into(),
        good.replace(json, &altered).into(),
        format!("0123456789abcdef\n{altered}").into(),
    ];
    for bad in bad_caches {
        fs::write(&path, bad).unwrap();
        assert_eq!(seeds(&store), [1]);
        assert_eq!(fs::read_to_string(&path).unwrap(), good);
    }
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert_eq!(seeds(&store), [1]);
}

#[test]
fn a_match_is_listed_by_its_end() {
    let (_dir, store) = fresh();
    let mut continued = finished(1);
    continued.header.finish = Some(Finish::at("2027-01-03T00:00:00Z".parse().unwrap()));
    put(&store, "history/20270101-000000-0", &continued);
    put(&store, "history/20270102-000000-0", &finished(2));
    put(&store, "current/20270104-000000-0", &dealt(header(3)));
    assert_eq!(seeds(&store), [3, 1, 2]);
}

#[test]
fn a_match_that_was_finished_on_another_machine_is_not_offered_again() {
    let (_dir, store) = fresh();
    put(&store, "current/a", &dealt(header(1)));
    put(&store, "history/a", &finished(1));
    assert_eq!(seeds(&store), [1]);
    assert_eq!(resumed(&store), None);

    put(&store, "current/a", &dealt(header(2)));
    assert_eq!(seeds(&store).len(), 2);
    assert_eq!(resumed(&store), Some(dealt(header(2))));
}

#[test]
fn a_table_for_friends_with_only_bots_says_that_it_was_against_no_rating() {
    let (_dir, store) = fresh();
    store.add_to_history(&finished(1)).unwrap();
    let with_a_friend = Header { seats: vec![Player::Human; 2], ..header(2) };
    store.add_to_history(&played_out(dealt(with_a_friend))).unwrap();
    for entry in store.read_history(&mut Vec::new()) {
        let ratings = entry.header.finish.as_ref().map(|finish| finish.ratings.0);
        assert_eq!(ratings, (entry.header.setup.seed == 1).then_some([None; 4]));
    }
}

#[test]
fn any_part_of_a_match_that_can_still_count_is_secret() {
    let (_dir, store) = fresh();
    save_and_leave(&store, &finished(1).truncated(9));
    save_and_leave(&store, &finished(2));
    save_and_leave(&store, &dealt(Header { practice: true, ..header(3) }));
    save_and_leave(&store, &dealt(Header { owner: Seat::ALL[1], seats: Vec::new(), ..header(4) }));
    let table = put(&store, "friends/table-0", &dealt(header(5)));

    let expected = [
        Secrecy::Adjourned(Seat::ALL[0]),
        Secrecy::Open,
        Secrecy::Open,
        Secrecy::Adjourned(Seat::ALL[1]),
        Secrecy::Hosted(table),
        Secrecy::Open,
    ];
    let secrecies = || [1, 2, 3, 4, 5, 6].map(|seed| store.secrecy_of(&dealt(header(seed))));
    assert_eq!(secrecies(), expected);
    assert_eq!(seeds(&store).len(), 4);
    assert_eq!(secrecies(), expected, "with a cache");
}
