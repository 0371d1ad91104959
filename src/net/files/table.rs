//! A host's files: its table, and the journal of its match.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tracing::warn;

use super::disk::{self, FILE_VERSION};
use crate::config::Version;
use crate::net::invitation::{Invitation, hash_pass};
use crate::net::room::RoomState;
use crate::net::transport::{Location, public_key};
use crate::net::wire::{self, Bytes32, TableRules};
use crate::notation::Record;
use crate::store::{self, Slot, Store, Trouble};

const SLOT_KIND: &str = "table";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTable {
    version: Version<FILE_VERSION>,
    /// The table's secret key.
    pub key: Bytes32,
    pub invitation: Invitation,
    /// Empty until the table has first listened.
    ports: Vec<SocketAddr>,
    /// Whether the inviter has a seat, and so the table is a window's.
    has_inviter: bool,
    #[serde(rename = "roll")]
    pub room: RoomState,
}

impl SavedTable {
    /// A table with a new key and pass. With `starts_with` guests it has no inviter.
    pub fn new(rules: TableRules, seed: Option<u64>, starts_with: Option<usize>) -> Self {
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
            has_inviter: starts_with.is_none(),
            room: RoomState::new(rules, hash_pass(pass), seed, starts_with),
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
        })
    }

    pub fn set_location(&mut self, location: Location) {
        self.ports = location.ports;
        self.invitation.addresses = location.addresses;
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
    /// A file for a new table: one that is unused, or else the oldest.
    pub fn new(store: &Store) -> Self {
        let unused = store.slots(SLOT_KIND).find(|slot| !slot.path.exists());
        let oldest = || store.slots(SLOT_KIND).max_by_key(|slot| disk::age(&slot.path));
        Self::in_slot(unused.or_else(oldest).unwrap_or_else(|| store.unlocked_slot(SLOT_KIND)))
    }

    /// The latest table of a window that was cut off.
    pub(super) fn resume_inviters(store: &Store, troubles: &mut Vec<Trouble>) -> Option<Self> {
        Self::resume(store, |table| table.has_inviter, troubles)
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
            let Some(table) = disk::read(&slot.path, troubles) else { continue };
            if is_wanted(&table) {
                let mut file = Self::in_slot(slot);
                file.left_table = Some(table);
                file.left_record = file.read_journal(troubles);
                return Some(file);
            }
        }
        None
    }

    fn in_slot(slot: Slot) -> Self {
        Self { slot, left_table: None, left_record: None, written: None, journal: None }
    }

    fn read_journal(&self, troubles: &mut Vec<Trouble>) -> Option<Record> {
        let path = self.journal_path();
        if path.exists() { store::open_record(&path, troubles) } else { None }
    }

    fn journal_path(&self) -> PathBuf {
        self.slot.path.with_extension("ronda")
    }

    pub(in crate::net) fn inviter_seat_path(&self) -> PathBuf {
        self.slot.path.with_extension("seat")
    }

    /// How long ago the table or its match last changed.
    pub(super) fn age(&self) -> Duration {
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
        match record {
            Some(record) => self.save_match(record)?,
            None => self.journal = None,
        }
        // The JSON is compared, since it leaves out who is connected, and that is no change.
        let json = wire::encode(table);
        if self.written.as_ref() != Some(&json) {
            disk::write(&self.slot.path, table)?;
            self.written = Some(json);
        }
        Ok(())
    }

    /// An action is only appended, which outlives the process without waiting for the disk, so it
    /// can be done before any guest hears of it.
    fn save_match(&mut self, record: &Record) -> Result<(), Trouble> {
        let path = self.journal_path();
        let seed = record.header.setup.seed;
        let actions = record.actions();
        // A write that fails leaves no journal, so the next one writes the match whole.
        let file = match self.journal.take() {
            Some(mut journal) if journal.seed == seed => {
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
        self.journal = Some(Journal { file, seed, length: actions.len() });
        Ok(())
    }

    /// Deletes the files of a table that has been closed.
    pub(in crate::net) fn remove(mut self) {
        // Windows deletes no file that is open.
        self.journal = None;
        for path in [self.slot.path.clone(), self.journal_path(), self.inviter_seat_path()] {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    warn!(path = %path.display(), %error, "a file is not deleted");
                }
                _ => {}
            }
        }
    }
}
