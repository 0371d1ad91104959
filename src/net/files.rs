//! What a host and a guest keep on disk, so that a crash costs neither their table.
//!
//! ```text
//! friends/seat-0.json    a guest's key, and the table at which they sit
//! friends/table-0.json   a host's key, its invitation and its guests
//! friends/table-0.ronda  its match
//! friends/table-0.seat   the inviter's own seat at it
//! ```
//!
//! Each copy of the game takes the first number that no other has locked.

use std::fs::{self, File};
use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::invitation::Invitation;
use super::room::Roll;
use super::wire::Bytes;
use super::witness::Witness;
use crate::config::Version;
use crate::notation::Record;
use crate::store::{self, Slot, Store, Trouble};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    version: Version<1>,
    pub key: Bytes,
    /// The table at which the guest has a seat, until they leave it.
    pub invitation: Option<Invitation>,
    pub witness: Option<Witness>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTable {
    pub(super) version: Version<1>,
    pub(super) key: Bytes,
    pub(super) invitation: Invitation,
    pub(super) ports: Vec<SocketAddr>,
    /// Whether the inviter has a seat, and so the table is a window's.
    pub(super) has_inviter: bool,
    pub(super) roll: Roll,
}

impl SavedSeat {
    pub fn new(key: Bytes) -> Self {
        Self { version: Version, key, invitation: None, witness: None }
    }
}

fn read<T: DeserializeOwned>(path: &Path, troubles: &mut Vec<Trouble>) -> Option<T> {
    let text = store::read_versioned(path, 1).map_err(|trouble| troubles.push(trouble)).ok()??;
    serde_json::from_str(&text).map_err(|error| troubles.push(store::set_aside(path, error))).ok()
}

fn write(path: &Path, value: &impl Serialize) -> Result<(), Trouble> {
    // A newer version's file is left alone.
    store::read_versioned(path, 1)?;
    store::write_secret(path, &String::from_utf8_lossy(&super::wire::encode(value)))
}

pub struct SeatFile {
    slot: Slot,
    pub(super) saved: SavedSeat,
}

impl SeatFile {
    pub fn open(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        let slot = store.slots("seat").next().unwrap_or_else(|| store.unlocked_slot("seat"));
        let saved = read(&slot.path, troubles).unwrap_or_else(|| SavedSeat::new(Bytes::random()));
        Self { slot, saved }
    }

    /// The inviter's own seat, which belongs to their table and to no other.
    pub(super) fn beside(table: &TableFile, key: Bytes, troubles: &mut Vec<Trouble>) -> Self {
        let slot = Slot::unlocked(table.own_seat());
        let saved = read(&slot.path, troubles).filter(|saved: &SavedSeat| saved.key == key);
        Self { slot, saved: saved.unwrap_or_else(|| SavedSeat::new(key)) }
    }

    /// The writing of the file as it is now, to be done on any thread.
    pub(super) fn keep(&self) -> impl FnOnce() -> Result<(), Trouble> + Send + use<> {
        let (path, saved) = (self.slot.path.clone(), self.saved.clone());
        move || write(&path, &saved)
    }
}

pub struct TableFile {
    slot: Slot,
    /// The table as it was left, if this is one to resume.
    pub(super) saved: Option<SavedTable>,
    pub(super) record: Option<Record>,
    /// The match's file, its seed, and how many actions it holds.
    journal: Option<(File, u64, usize)>,
}

impl TableFile {
    /// A file for a new table.
    pub fn new(store: &Store) -> Self {
        let oldest = || store.slots("table").max_by_key(|slot| age(&slot.path));
        let slot = store.slots("table").find(|slot| !slot.path.exists()).or_else(oldest);
        let slot = slot.unwrap_or_else(|| store.unlocked_slot("table"));
        Self { slot, saved: None, record: None, journal: None }
    }

    /// The latest table that was cut off, of a window or else of the terminal.
    pub fn resume(store: &Store, has_inviter: bool, troubles: &mut Vec<Trouble>) -> Option<Self> {
        let mut slots: Vec<_> = store.left_slots("table").collect();
        slots.sort_by_key(|slot| age(&slot.path));
        slots.into_iter().find_map(|slot| {
            let saved = read(&slot.path, troubles)
                .filter(|it: &SavedTable| it.has_inviter == has_inviter)?;
            let mut file = Self { slot, saved: Some(saved), record: None, journal: None };
            let journal = file.journal_path();
            file.record =
                journal.exists().then(|| store::open_record(&journal, troubles)).flatten();
            Some(file)
        })
    }

    fn journal_path(&self) -> PathBuf {
        self.slot.path.with_extension("ronda")
    }

    fn own_seat(&self) -> PathBuf {
        self.slot.path.with_extension("seat")
    }

    /// Writes what has changed. An action is only appended, which outlives the process without
    /// waiting for the disk, so that it can be done before any guest hears of it.
    pub(super) fn keep(
        &mut self,
        table: &SavedTable,
        record: Option<&Record>,
    ) -> Result<(), Trouble> {
        // After a write that fails there is no journal, so the next writes it whole.
        let (path, journal) = (self.journal_path(), self.journal.take());
        if let Some(record) = record {
            let (seed, actions) = (record.header.setup.seed, record.actions());
            let file = if let Some((mut file, _, count)) = journal.filter(|it| it.1 == seed) {
                let lines: String =
                    actions[count..].iter().map(|action| format!("{action}\n")).collect();
                file.write_all(lines.as_bytes()).map(|()| file)
            } else {
                store::write_secret(&path, &record.to_string())?;
                File::options().append(true).open(&path)
            };
            self.journal = Some((file.map_err(store::cannot_write(&path))?, seed, actions.len()));
        }
        // Who is connected is not written, and so is no change.
        let text = |table| super::wire::encode(table);
        if self.saved.as_ref().map(text) != Some(text(table)) {
            write(&self.slot.path, table)?;
            self.saved = Some(table.clone());
        }
        Ok(())
    }

    /// Forgets a table that has been closed.
    pub(super) fn remove(mut self) {
        self.journal = None;
        for path in [&self.slot.path, &self.journal_path(), &self.own_seat()] {
            fs::remove_file(path).ok();
        }
    }
}

/// How long ago a file was written. One from the future is as good as new.
fn age(path: &Path) -> Duration {
    let written = path.metadata().and_then(|found| found.modified());
    written.map_or(Duration::MAX, |time| time.elapsed().unwrap_or_default())
}

/// A table that the game was at when it last stopped.
pub enum Rejoin {
    Host(Box<TableFile>),
    Guest(Invitation),
}

/// The table that was cut off no longer ago than this, if there is one. It writes nothing if the
/// player has never played with friends.
pub fn interrupted(store: &Store, within: Duration, troubles: &mut Vec<Trouble>) -> Option<Rejoin> {
    let table = TableFile::resume(store, true, troubles);
    let is_recent =
        |table: &TableFile| age(&table.slot.path).min(age(&table.journal_path())) <= within;
    if let Some(table) = table.filter(is_recent) {
        return Some(Rejoin::Host(Box::new(table)));
    }
    let slot = store.left_slots("seat").next().filter(|slot| age(&slot.path) <= within)?;
    let seat: SavedSeat = read(&slot.path, troubles)?;
    let is_unfinished = seat.witness.is_none_or(|witness| !witness.has_record);
    seat.invitation.filter(|_| is_unfinished).map(Rejoin::Guest)
}
