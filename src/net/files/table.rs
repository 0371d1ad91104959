//! A host's files: its table, and the journal of its match.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::disk::{self, FILE_VERSION};
use super::seat::TableSummary;
use crate::config::Version;
use crate::net::bytes::Bytes32;
use crate::net::invitation::{Invitation, hash_pass};
use crate::net::lobby::TableRules;
use crate::net::room::{RoomState, Unattended};
use crate::net::transport::{Location, public_key};
use crate::net::wire;
use crate::notation::Record;
use crate::store::{self, Slot, Store, Trouble};

pub(super) const SLOT_KIND: &str = "table";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTable {
    version: Version<FILE_VERSION>,
    /// The table's secret key.
    pub key: Bytes32,
    pub invitation: Invitation,
    /// Empty until the table has first listened.
    ports: Vec<SocketAddr>,
    /// Whether the inviter has a seat, and so the table is a window's.
    pub has_inviter: bool,
    /// Whether it was closed in good order, and so waits to be asked for.
    #[serde(default)]
    pub is_closed: bool,
    #[serde(rename = "roll")]
    pub room: RoomState,
}

impl SavedTable {
    /// A table with a new key and pass.
    pub fn new(rules: TableRules, seed: Option<u64>, unattended: Option<Unattended>) -> Self {
        let key = Bytes32::random();
        let pass = rand::random();
        Self {
            version: Version,
            key,
            invitation: Invitation {
                table: public_key(key),
                pass: Some(pass),
                relay: None,
                addresses: Vec::new(),
            },
            ports: Vec::new(),
            has_inviter: unattended.is_none(),
            is_closed: false,
            room: RoomState::new(rules, hash_pass(pass), seed, unattended),
        }
    }

    pub fn location(&self) -> Option<Location> {
        if self.ports.is_empty() {
            return None;
        }
        Some(Location {
            ports: self.ports.clone(),
            addresses: self.invitation.addresses.clone(),
            relay: self.invitation.relay.clone(),
            is_relay_reached: false,
        })
    }

    /// Whether its host has more to come back to than an invitation: a person, a match or a score.
    fn is_in_use(&self) -> bool {
        let TableSummary { people, tally, has_unfinished_match, .. } = self.company();
        self.has_inviter && (people.len() > 1 || !tally.is_empty() || has_unfinished_match)
    }

    pub(super) fn company(&self) -> TableSummary {
        TableSummary {
            host: String::new(),
            people: self.room.names(),
            tally: self.room.tally.lines(),
            has_unfinished_match: self.room.has_match(),
        }
    }

    pub fn renew_invitation(&mut self) {
        self.invitation.pass = Some(rand::random());
    }

    pub fn set_location(&mut self, location: Location) {
        // A table that reopens learns its public address again only once its relay has answered.
        let awaits_relay = location.relay.is_some() && !location.is_relay_reached;
        let has_nothing_new =
            location.addresses.iter().all(|it| self.invitation.addresses.contains(it));
        if !(awaits_relay && has_nothing_new) {
            self.invitation.addresses = location.addresses;
        }
        self.ports = location.ports;
        self.invitation.relay = location.relay;
    }
}

/// The match's file, open for appending.
struct Journal {
    file: File,
    /// Tells this match from a rematch.
    seed: u64,
    /// How many actions it holds.
    length: usize,
    /// What its first line says of them.
    stood_in: BTreeSet<usize>,
}

pub struct TableFile {
    slot: Slot,
    /// The table and its match as they were left, until a server takes them to resume.
    left_table: Option<SavedTable>,
    left_record: Option<Record>,
    /// The table's JSON as it was last written.
    written: Option<Vec<u8>>,
    journal: Option<Journal>,
}

impl TableFile {
    /// A file for a new table: one that is unused, or else that of the table which would be missed
    /// least, and is forgotten.
    pub fn new(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        if let Some(unused) = store.slots(SLOT_KIND).find(|slot| !slot.path.exists()) {
            let file = Self::in_slot(unused);
            file.set_unread_journal_aside(troubles);
            return file;
        }
        let dispensability = |slot: &Slot| {
            let table = disk::read::<SavedTable>(&slot.path, &mut Vec::new());
            (!table.is_some_and(|table| table.is_in_use()), disk::age(&slot.path))
        };
        let replaceable = store.slots(SLOT_KIND).filter(|slot| disk::is_replaceable(&slot.path));
        let Some(least_missed) = replaceable.max_by_key(dispensability) else {
            return Self::in_slot(store.unlocked_slot(SLOT_KIND));
        };
        let mut file = Self::in_slot(least_missed);
        file.read(troubles);
        file.set_unread_journal_aside(troubles);
        let kept = file.keep_unfinished_match(store);
        if let Err(trouble) = kept {
            troubles.push(trouble);
            return Self::in_slot(store.unlocked_slot(SLOT_KIND));
        }
        file.remove();
        Self::in_slot(file.slot)
    }

    /// The table of this file, unless it is gone or another copy of the game has it open.
    pub fn reopen(path: PathBuf, troubles: &mut Vec<Trouble>) -> Option<Self> {
        let mut file = Self::in_slot(Slot::take(path)?);
        file.read(troubles);
        file.left_table.is_some().then_some(file)
    }

    /// The latest table of a window that was cut off.
    pub(super) fn resume_inviters(store: &Store, troubles: &mut Vec<Trouble>) -> Option<Self> {
        Self::resume(store, |table| table.has_inviter && !table.is_closed, troubles)
    }

    /// The latest table of `ronda-cli host` that was cut off.
    pub fn resume_unattended(store: &Store, troubles: &mut Vec<Trouble>) -> Option<Self> {
        Self::resume(store, |table| !table.has_inviter, troubles)
    }

    fn resume(
        store: &Store,
        is_wanted: fn(&SavedTable) -> bool,
        troubles: &mut Vec<Trouble>,
    ) -> Option<Self> {
        let mut slots: Vec<_> = store.left_slots(SLOT_KIND).collect();
        slots.sort_by_key(|slot| disk::age(&slot.path));
        for slot in slots {
            let mut file = Self::in_slot(slot);
            file.read(troubles);
            if file.left_table.as_ref().is_some_and(is_wanted) {
                return Some(file);
            }
        }
        None
    }

    fn in_slot(slot: Slot) -> Self {
        Self { slot, left_table: None, left_record: None, written: None, journal: None }
    }

    fn read(&mut self, troubles: &mut Vec<Trouble>) {
        self.left_table = disk::read(&self.slot.path, troubles);
        let path = self.journal_path();
        if self.left_table.is_some() && path.exists() {
            self.left_record = store::open_record(&path, troubles);
        }
    }

    /// Deletes the files of a table that is not open, once its match is in the History.
    pub(super) fn forget(mut self, store: &Store, troubles: &mut Vec<Trouble>) {
        self.set_unread_journal_aside(troubles);
        match self.keep_unfinished_match(store) {
            Ok(()) => self.remove(),
            Err(trouble) => troubles.push(trouble),
        }
    }

    /// Its table's file is gone, or it is a newer version's, and it may be a match's only copy.
    fn set_unread_journal_aside(&self, troubles: &mut Vec<Trouble>) {
        let path = self.journal_path();
        if self.left_record.is_none() && path.exists() {
            troubles.push(store::set_aside(&path, "it cannot be read with its table"));
        }
    }

    fn keep_unfinished_match(&mut self, store: &Store) -> Result<(), Trouble> {
        let table = self.left_table.as_ref().filter(|table| table.room.has_match());
        let seat =
            table.and_then(|table| table.room.seat_of_identity(table.invitation.table.into()));
        let record = self.left_record.take().filter(|record| !record.is_finished());
        let Some((seat, mut record)) = seat.zip(record) else { return Ok(()) };
        record.header.owner = seat;
        record.header.practice = true;
        store.add_to_history(&record)
    }

    fn journal_path(&self) -> PathBuf {
        self.slot.path.with_extension("ronda")
    }

    pub(in crate::net) fn inviter_seat_path(&self) -> PathBuf {
        self.slot.path.with_extension("seat")
    }

    /// How long ago the table or its match last changed.
    pub(in crate::net) fn age(&self) -> Duration {
        disk::age(&self.slot.path).min(disk::age(&self.journal_path()))
    }

    pub(in crate::net) fn take_table(&mut self) -> Option<SavedTable> {
        self.left_table.take()
    }

    pub(in crate::net) fn take_record(&mut self) -> Option<Record> {
        self.left_record.take()
    }

    /// Writes what has changed.
    pub(in crate::net) fn save(
        &mut self,
        table: &SavedTable,
        record: Option<&Record>,
    ) -> Result<(), Trouble> {
        if let Some(record) = record {
            self.save_match(record)?;
        }
        // The JSON is compared, since it leaves out who is connected, and that is no change.
        let json = wire::encode(table);
        if self.written.as_ref() != Some(&json) {
            disk::write(&self.slot.path, table)?;
            self.written = Some(json);
        }
        // It goes last, since until then the table's file still speaks of its match.
        if record.is_none() && self.journal.is_some() {
            self.journal = None;
            disk::remove(&self.journal_path());
        }
        Ok(())
    }

    /// An action is only appended, which outlives the process without waiting for the disk, so it
    /// can be done before any guest hears of it.
    fn save_match(&mut self, record: &Record) -> Result<(), Trouble> {
        let path = self.journal_path();
        let seed = record.header.setup.seed;
        let actions = record.actions();
        let stood_in = &record.header.stood_in;
        // A write that fails leaves no journal, so the next one writes the match whole.
        let file = match self.journal.take() {
            Some(mut journal) if journal.seed == seed && journal.stood_in == *stood_in => {
                let new_actions = &actions[journal.length..];
                let lines: String =
                    new_actions.iter().map(|action| format!("{action}\n")).collect();
                journal.file.write_all(lines.as_bytes()).map_err(store::cannot_write(&path))?;
                journal.file
            }
            _ => {
                store::write_secret(&path, &record.to_string())?;
                File::options().append(true).open(&path).map_err(store::cannot_write(&path))?
            }
        };
        self.journal =
            Some(Journal { file, seed, length: actions.len(), stood_in: stood_in.clone() });
        Ok(())
    }

    /// Deletes the files of a table that has closed for good.
    pub(in crate::net) fn remove(&mut self) {
        // Windows deletes no file that is open.
        self.journal = None;
        for path in [self.journal_path(), self.inviter_seat_path(), self.slot.path.clone()] {
            disk::remove(&path);
        }
    }
}
