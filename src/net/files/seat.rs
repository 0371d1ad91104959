//! A guest's file: their key, their table, and what they have witnessed there.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::disk::{self, FILE_VERSION};
use crate::config::Version;
use crate::net::background_writer::WriteFile;
use crate::net::invitation::Invitation;
use crate::net::wire::Bytes32;
use crate::net::witness::SavedWitness;
use crate::store::{Slot, Store, Trouble};

const SLOT_KIND: &str = "seat";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    version: Version<FILE_VERSION>,
    key: Bytes32,
    /// The table at which the guest has a seat, until they leave it.
    invitation: Option<Invitation>,
    witness: Option<SavedWitness>,
}

impl SavedSeat {
    fn new(key: Bytes32) -> Self {
        Self { version: Version, key, invitation: None, witness: None }
    }
}

pub struct SeatFile {
    slot: Slot,
    /// Its witness is handed to the guest, and not kept up to date here.
    saved: SavedSeat,
}

impl SeatFile {
    pub fn open(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        let slot = store.slots(SLOT_KIND).next().unwrap_or_else(|| store.unlocked_slot(SLOT_KIND));
        let saved = disk::read(&slot.path, troubles);
        Self { slot, saved: saved.unwrap_or_else(|| SavedSeat::new(Bytes32::random())) }
    }

    /// The inviter's own seat, which belongs to the table of this key and to no other.
    pub fn of_inviter(path: PathBuf, key: Bytes32) -> Self {
        // The table's own file holds all that is needed to sit down again, so nobody is told.
        let mut troubles = Vec::new();
        let saved = disk::read::<SavedSeat>(&path, &mut troubles).filter(|saved| saved.key == key);
        Self { slot: Slot::unlocked(path), saved: saved.unwrap_or_else(|| SavedSeat::new(key)) }
    }

    /// The guest's secret key.
    pub fn key(&self) -> Bytes32 {
        self.saved.key
    }

    pub fn has_seat(&self) -> bool {
        self.saved.invitation.is_some()
    }

    /// Hands over what the guest had witnessed at this table. Any other table is forgotten.
    pub fn resume_at(&mut self, invitation: &Invitation) -> Option<SavedWitness> {
        let witness = self.saved.witness.take();
        let last_table = self.saved.invitation.as_ref().map(|last| last.table);
        if last_table != Some(invitation.table) {
            self.saved.invitation = None;
            return None;
        }
        witness
    }

    pub fn set_table(&mut self, invitation: Option<Invitation>) {
        self.saved.invitation = invitation;
    }

    /// The writing of the file as it is now, to be done on any thread.
    pub fn prepare_write(&self, witness: Option<SavedWitness>) -> WriteFile {
        let path = self.slot.path.clone();
        let saved = SavedSeat { witness, ..self.saved.clone() };
        Box::new(move || disk::write(&path, &saved))
    }
}

/// The table at which the guest sat no longer ago than this, unless they saw its match to the end.
pub(super) fn unfinished_visit(
    store: &Store,
    within: Duration,
    troubles: &mut Vec<Trouble>,
) -> Option<Invitation> {
    let slot = store.left_slots(SLOT_KIND).next()?;
    if disk::age(&slot.path) > within {
        return None;
    }
    let seat: SavedSeat = disk::read(&slot.path, troubles)?;
    let has_record = seat.witness.is_some_and(|saved| saved.witness.has_record);
    if has_record { None } else { seat.invitation }
}
