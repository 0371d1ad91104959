//! The tables that the player has hosted or sat at.

use std::path::PathBuf;
use std::time::Duration;

use super::disk;
use super::seat::{self, SavedSeat, TableSummary};
use super::table::{self, SavedTable, TableFile};
use crate::net::invitation::Invitation;
use crate::store::{Slot, Store, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub struct KnownTable {
    pub path: PathBuf,
    pub way_back: WayBack,
    pub company: TableSummary,
    /// How long ago it was last used.
    pub age: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WayBack {
    Reopen,
    Rejoin(Invitation),
}

/// The latest first. It leaves out those that a copy of the game is using.
pub fn known_tables(store: &Store, troubles: &mut Vec<Trouble>) -> Vec<KnownTable> {
    let mut known = Vec::new();
    let mut add = |path: PathBuf, way_back, company| {
        known.push(KnownTable { age: disk::age(&path), path, way_back, company });
    };
    for Slot { path, .. } in store.left_slots(table::SLOT_KIND) {
        let Some(table) = disk::read::<SavedTable>(&path, troubles) else { continue };
        if table.has_inviter {
            add(path, WayBack::Reopen, table.company());
        }
    }
    for Slot { path, .. } in store.left_slots(seat::SLOT_KIND) {
        let seat = disk::read::<SavedSeat>(&path, troubles).filter(SavedSeat::is_known);
        if let Some(SavedSeat { invitation: Some(invitation), company, .. }) = seat {
            add(path, WayBack::Rejoin(invitation), company.unwrap_or_default());
        }
    }
    known.sort_by_key(|table| table.age);
    known
}

/// Deletes a table's files. An unfinished match goes into the History.
pub fn forget(store: &Store, table: &KnownTable, troubles: &mut Vec<Trouble>) {
    match table.way_back {
        WayBack::Reopen => {
            if let Some(file) = TableFile::reopen(table.path.clone(), troubles) {
                file.forget(store, troubles);
            }
        }
        WayBack::Rejoin(_) => {
            if let Some(slot) = Slot::take(table.path.clone()) {
                seat::forget(store, &slot.path, troubles);
            }
        }
    }
}
