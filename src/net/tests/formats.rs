//! The invitation, the protocol and the files, against their frozen samples.

use std::fs;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::harness::PROTOCOL_SAMPLE;
use crate::net::files::SavedTable;
use crate::net::files::seat::SavedSeat;
use crate::net::wire::{self, ToGuest, ToHost};
use crate::net::{BadInvitation, Invitation, TableFile};
use crate::store::Store;

const INVITATION_SAMPLE: &str = include_str!("../../../tests/formats/invitation-v1.txt");
const SEAT_SAMPLE: &str = include_str!("../../../tests/formats/friends-v1/seat-0.json");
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
fn the_first_protocol_and_the_first_files_read_and_write_the_same() {
    for line in PROTOCOL_SAMPLE.lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        match line.get("to_host") {
            Some(message) => assert_is_written_as_read::<ToHost>(&message.to_string()),
            None => assert_is_written_as_read::<ToGuest>(&line["to_guest"].to_string()),
        }
    }
    assert_is_written_as_read::<SavedSeat>(SEAT_SAMPLE);
    assert_is_written_as_read::<SavedTable>(TABLE_SAMPLE);
}

#[test]
fn a_tables_files_are_made_whole_after_a_write_has_failed() {
    let home = tempfile::tempdir().unwrap();
    let table: SavedTable = serde_json::from_str(TABLE_SAMPLE).unwrap();
    let mut file = TableFile::new(&Store::new(Some(home.path().into())));
    let path = home.path().join("friends/table-0.json");

    fs::create_dir(&path).unwrap();
    assert!(file.save(&table, None).is_err());
    fs::remove_dir(&path).unwrap();
    assert_eq!(file.save(&table, None), Ok(()));
    assert!(path.is_file());
}
