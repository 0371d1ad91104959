//! The invitation, the protocol and the files, against their frozen samples.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::TempDir;

use super::harness::{PROTOCOL_SAMPLE, SECOND_PROTOCOL_SAMPLE};
use crate::net::files::{SavedTable, SeatFile};
use crate::net::room::Room;
use crate::net::simulation::ROOM_CONFIG;
use crate::net::transport::public_key;
use crate::net::wire::{self, ToGuest, ToHost};
use crate::net::{
    self, BadInvitation, Guest, Introduction, Invitation, SimulatedTable, TableFile, Verdict,
};
use crate::notation::{Player, Record};
use crate::store::{Secrecy, Store, Trouble};

const INVITATION_SAMPLE: &str = include_str!("../../../tests/formats/invitation-v1.txt");
const TABLE_SAMPLE: &str = include_str!("../../../tests/formats/friends-v1/table-0.json");

#[test]
fn an_invitation_is_found_in_a_chat_and_a_cut_one_is_named() {
    let text = INVITATION_SAMPLE.trim();
    let invitation = Invitation::find(text).unwrap();
    assert_eq!(invitation.to_string(), text);

    let (start, end) = text.split_at(40);
    for message in [
        format!("Ronda tonight? {text} see you"),
        format!("> «{start}\n> {end}»"),
        text.to_uppercase(),
    ] {
        assert_eq!(Invitation::find(&message).as_ref(), Ok(&invitation), "{message}");
    }
    assert_eq!(Invitation::find(start), Err(BadInvitation::Damaged));
    assert_eq!(Invitation::find("ronda at nine"), Err(BadInvitation::Missing));
}

fn assert_is_written_as_read<T: Serialize + DeserializeOwned>(text: &str) {
    let read: T = serde_json::from_str(text).expect(text);
    let written: Value = serde_json::from_slice(&wire::encode(&read)).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(text).unwrap());
}

#[test]
fn each_protocol_reads_and_writes_the_same() {
    for line in PROTOCOL_SAMPLE.lines().chain(SECOND_PROTOCOL_SAMPLE.lines()) {
        let line: Value = serde_json::from_str(line).unwrap();
        match line.get("to_host") {
            Some(message) => assert_is_written_as_read::<ToHost>(&message.to_string()),
            None => assert_is_written_as_read::<ToGuest>(&line["to_guest"].to_string()),
        }
    }
}

/// A data folder that holds a sample of the files in `friends`.
fn home_with(sample: &str) -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let friends = home.path().join("friends");
    fs::create_dir(&friends).unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(sample);
    for entry in sample.read_dir().unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), friends.join(entry.file_name())).unwrap();
    }
    let store = Store::new(Some(home.path().into()));
    (home, store)
}

#[test]
fn a_table_of_version_1_resumes_and_its_guest_keeps_their_key() {
    let (_home, store) = home_with("friends-v1");
    let troubles = &mut Vec::new();
    let mut file = TableFile::resume_unattended(&store, troubles).unwrap();
    let saved = file.take_table().unwrap();
    let mut table = SimulatedTable::empty(saved.room.clone());
    table.room = Room::new(saved.room, file.take_record(), ROOM_CONFIG.clone(), table.now);
    assert_eq!(table.position(), 2);

    let mut seat = SeatFile::open(&store, &saved.invitation, troubles);
    let guest = Guest::new(Introduction::default(), None, seat.take_witness());
    table.connect(0, public_key(seat.key()).into(), guest);
    table.play_until(|table| !table.verdicts.is_empty());
    assert_eq!(table.verdicts, [Verdict::HostsDeals]);
    assert_eq!(*troubles, []);
}

#[test]
fn a_table_whose_journal_is_lost_does_not_deal_the_same_cards_again() {
    let saved: SavedTable = serde_json::from_str(TABLE_SAMPLE).unwrap();
    let shuffle_of = |state| serde_json::to_value(state).unwrap()["shuffle"].clone();
    let room = Room::new(saved.room.clone(), None, ROOM_CONFIG.clone(), Duration::ZERO);
    assert_ne!(shuffle_of(room.state()), shuffle_of(&saved.room));
}

#[test]
fn a_new_table_writes_over_no_orphaned_journal_and_no_newer_versions_table() {
    let (home, store) = home_with("friends-v1");
    let table_path = |number: usize| home.path().join(format!("friends/table-{number}.json"));
    fs::remove_file(table_path(0)).unwrap();
    let mut troubles = Vec::new();
    drop(TableFile::new(&store, &mut troubles));
    let [Trouble::SetAside { aside, .. }] = &troubles[..] else { panic!("{troubles:?}") };
    assert!(fs::read_to_string(aside).unwrap().contains("deal"));

    const NEWER: &str = r#"{"version":999}"#;
    for number in 0..16 {
        fs::write(table_path(number), NEWER).unwrap();
    }
    TableFile::new(&store, &mut troubles).remove();
    assert!((0..16).all(|number| fs::read_to_string(table_path(number)).unwrap() == NEWER));
}

#[test]
fn the_match_of_a_table_is_secret_whoever_has_its_first_seat() {
    let (home, store) = home_with("friends-v1");
    let path = home.path().join("friends/table-0.ronda");
    let mut record = Record::read(&fs::read(&path).unwrap()[..]).unwrap();
    record.header.seats[0] = Player::Bot("easy".to_owned());
    fs::write(&path, record.to_string()).unwrap();
    assert_eq!(store.secrecy_of(&record), Secrecy::Hosted(path));
}

#[test]
fn the_files_of_version_2_open_with_their_people_and_their_score() {
    let (_home, store) = home_with("friends-v2");
    let troubles = &mut Vec::new();
    let known = net::known_tables(&store, troubles);
    assert_eq!(known.len(), 2);
    for table in &known {
        assert_eq!(table.company.people, ["Nadia", "Omar"]);
        assert!(table.company.has_unfinished_match);
        assert!(table.company.tally.iter().any(|line| line.ever.won > 0));
        net::forget(&store, table, troubles);
    }
    assert_eq!(store.dir().join("history").read_dir().unwrap().count(), 2);
    assert_eq!(*troubles, []);
}

#[test]
fn a_tables_files_are_made_whole_after_a_write_has_failed() {
    let home = tempfile::tempdir().unwrap();
    let table: SavedTable = serde_json::from_str(TABLE_SAMPLE).unwrap();
    let mut file = TableFile::new(&Store::new(Some(home.path().into())), &mut Vec::new());
    let path = home.path().join("friends/table-0.json");

    fs::create_dir(&path).unwrap();
    assert!(file.save(&table, None).is_err());
    fs::remove_dir(&path).unwrap();
    assert_eq!(file.save(&table, None), Ok(()));
    assert!(path.is_file());
}

#[test]
fn a_second_player_of_one_folder_never_gets_the_key_of_another() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(Some(home.path().into()));
    let invitation = Invitation::find(INVITATION_SAMPLE).unwrap();
    let sit_down = || SeatFile::open(&store, &invitation, &mut Vec::new());
    let first = sit_down();
    let second = sit_down();
    first.remove();
    assert_ne!(sit_down().key(), second.key());
}
