//! A guest's file for one table: their key there, and what they have witnessed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::disk::{self, FILE_VERSION};
use super::identity::Identity;
use crate::config::Version;
use crate::net::background_writer::WriteFile;
use crate::net::bytes::Bytes32;
use crate::net::invitation::Invitation;
use crate::net::lobby::{Lobby, TableStage, TallyLine};
use crate::net::witness::SavedWitness;
use crate::notation::{Player, Record};
use crate::store::{self, Slot, Store, Trouble};

pub(super) const SLOT_KIND: &str = "seat";
/// A visit that has just been left lets go of its file within so many tries, this far apart.
const TRIES_FOR_OWN_FILE: usize = 10;
const BETWEEN_TRIES: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    version: Version<FILE_VERSION>,
    key: Bytes32,
    /// In version 1 there is none once the guest has left.
    pub(super) invitation: Option<Invitation>,
    witness: Option<SavedWitness>,
    /// Whether the visit has ended in good order, or has yet to reach the table.
    #[serde(default)]
    has_left: bool,
    /// There is none until the guest has been let in.
    #[serde(default)]
    pub(super) company: Option<TableSummary>,
}

/// Who was at a table when it was last seen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableSummary {
    pub host: String,
    pub people: Vec<String>,
    pub tally: Vec<TallyLine>,
    pub has_unfinished_match: bool,
}

impl TableSummary {
    fn of(lobby: &Lobby) -> Self {
        let people = lobby.places.iter().filter(|place| place.player == Player::Human);
        let evening = lobby.evening.clone().unwrap_or_default();
        Self {
            host: evening.host,
            people: people.map(|place| place.name.clone()).collect(),
            tally: evening.tally,
            has_unfinished_match: lobby.stage == TableStage::Playing && lobby.seat.is_some(),
        }
    }
}

impl SavedSeat {
    fn new(key: Bytes32, invitation: Option<Invitation>) -> Self {
        Self { version: Version, key, invitation, witness: None, has_left: true, company: None }
    }

    fn is_at(&self, invitation: &Invitation) -> bool {
        self.invitation.as_ref().is_some_and(|own| own.table == invitation.table)
    }

    /// Whether the guest has ever been let in.
    pub(super) fn is_known(&self) -> bool {
        self.invitation.is_some() && (self.company.is_some() || self.witness.is_some())
    }
}

pub struct SeatFile {
    slot: Slot,
    /// Its witness is handed to the guest, and not kept up to date here.
    saved: SavedSeat,
    /// Whether the guest had been let in before this visit.
    was_known: bool,
}

impl SeatFile {
    fn new(slot: Slot, saved: SavedSeat) -> Self {
        Self { slot, was_known: saved.is_known(), saved }
    }

    /// The player's file for this table. If another copy of the game is sitting there, this one
    /// is a second player.
    pub fn open(store: &Store, invitation: &Invitation, troubles: &mut Vec<Trouble>) -> Self {
        let identity = Identity::open(store, troubles);
        let mut paths = Vec::new();
        let mut keys_in_use = Vec::new();
        for path in store.filled_slot_paths(SLOT_KIND) {
            let saved = disk::read::<SavedSeat>(&path, troubles);
            if let Some(saved) = saved.filter(|saved| saved.is_at(invitation)) {
                paths.push(path);
                keys_in_use.push(saved.key);
            }
        }
        if let Some(file) = Self::take_one_of(&paths, troubles) {
            return file;
        }

        let slot = free_slot(store, troubles);
        let mut keys = (0..=u8::MAX).map(|number| identity.key_at(&invitation.table, number));
        let key = keys.find(|key| !keys_in_use.contains(key)).unwrap_or_else(Bytes32::random);
        let saved = SavedSeat::new(key, Some(invitation.clone()));
        // Written before the identity is let go, so that the next copy finds it.
        troubles.extend(disk::write(&slot.path, &saved).err());
        Self::new(slot, saved)
    }

    fn take_one_of(paths: &[PathBuf], troubles: &mut Vec<Trouble>) -> Option<Self> {
        if paths.is_empty() {
            return None;
        }
        for _ in 0..TRIES_FOR_OWN_FILE {
            if let Some(slot) = paths.iter().cloned().find_map(Slot::take) {
                let saved = disk::read(&slot.path, troubles)?;
                return Some(Self::new(slot, saved));
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        None
    }

    /// The inviter's own seat, which belongs to the table of this key and to no other.
    pub fn of_inviter(path: PathBuf, key: Bytes32) -> Self {
        // The table's own file holds all that is needed to sit down again, so nobody is told.
        let mut troubles = Vec::new();
        let saved = disk::read::<SavedSeat>(&path, &mut troubles).filter(|saved| saved.key == key);
        let saved = saved.unwrap_or_else(|| SavedSeat::new(key, None));
        Self::new(Slot::unlocked(path), saved)
    }

    /// The guest's secret key.
    pub fn key(&self) -> Bytes32 {
        self.saved.key
    }

    /// Whether the last visit was cut off.
    pub fn was_cut_off(&self) -> bool {
        !self.saved.has_left
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.was_known || self.saved.company.is_some() || self.was_cut_off()
    }

    pub fn take_witness(&mut self) -> Option<SavedWitness> {
        self.saved.witness.take()
    }

    /// Whether it says that the guest is at the table, as that is now.
    pub fn agrees_with(&self, lobby: &Lobby, invitation: &Invitation) -> bool {
        !self.saved.has_left
            && self.saved.invitation.as_ref() == Some(invitation)
            && self.saved.company == Some(TableSummary::of(lobby))
    }

    pub fn note_lobby(&mut self, lobby: &Lobby, invitation: &Invitation) {
        self.saved.has_left = false;
        self.saved.invitation = Some(invitation.clone());
        self.saved.company = Some(TableSummary::of(lobby));
    }

    pub fn note_leaving(&mut self) {
        self.saved.has_left = true;
    }

    /// The writing of the file as it is now, to be done on any thread.
    pub fn prepare_write(&self, witness: Option<SavedWitness>) -> WriteFile {
        let path = self.slot.path.clone();
        let saved = SavedSeat { witness, ..self.saved.clone() };
        Box::new(move || disk::write(&path, &saved))
    }

    /// Keeps a match that the History has refused, since this file is about to lose it.
    pub fn keep_beside(&self, record: &Record) {
        // The player is told of the History's failure, and the store logs this one.
        store::write_secret(&self.slot.path.with_extension("kept"), &record.to_string()).ok();
    }

    pub fn remove(self) {
        disk::remove(&self.slot.path);
    }
}

/// One that is unused or, when all are used, that of the table which was visited longest ago.
fn free_slot(store: &Store, troubles: &mut Vec<Trouble>) -> Slot {
    let is_unused = |slot: &Slot| {
        let saved = disk::read::<SavedSeat>(&slot.path, &mut Vec::new());
        !slot.path.exists() || saved.is_some_and(|saved| !saved.is_known())
    };
    if let Some(unused) = store.slots(SLOT_KIND).find(is_unused) {
        return unused;
    }
    let replaceable = store.slots(SLOT_KIND).filter(|slot| disk::is_replaceable(&slot.path));
    let Some(oldest) = replaceable.max_by_key(|slot| disk::age(&slot.path)) else {
        return store.unlocked_slot(SLOT_KIND);
    };
    forget(store, &oldest.path, troubles);
    // It is still there if its match could not be kept.
    if oldest.path.exists() { store.unlocked_slot(SLOT_KIND) } else { oldest }
}

/// Deletes a seat's file, once its unfinished match is in the History.
pub(super) fn forget(store: &Store, path: &Path, troubles: &mut Vec<Trouble>) {
    let Some(saved) = disk::read::<SavedSeat>(path, troubles) else { return };
    let recollection = saved.witness.and_then(|witness| witness.recollect());
    match recollection.map_or(Ok(()), |record| store.add_to_history(&record)) {
        Ok(()) => disk::remove(path),
        Err(trouble) => troubles.push(trouble),
    }
}

/// The table at which the guest was cut off no longer ago than this.
pub(super) fn interrupted_visit(
    store: &Store,
    within: Duration,
    troubles: &mut Vec<Trouble>,
) -> Option<Invitation> {
    let latest = store.left_slots(SLOT_KIND).min_by_key(|slot| disk::age(&slot.path))?;
    if disk::age(&latest.path) > within {
        return None;
    }
    let seat: SavedSeat = disk::read(&latest.path, troubles)?;
    let has_record = seat.witness.is_some_and(|saved| saved.witness.has_record);
    seat.invitation.filter(|_| !seat.has_left && !has_record)
}
