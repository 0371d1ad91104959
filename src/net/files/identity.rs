//! The player's one identity, from which their key at each table follows.

use serde::{Deserialize, Serialize};

use super::disk::{self, FILE_VERSION};
use crate::config::Version;
use crate::net::bytes::Bytes32;
use crate::store::{Slot, Store, Trouble};

#[derive(Serialize, Deserialize)]
struct SavedIdentity {
    version: Version<FILE_VERSION>,
    secret: Bytes32,
}

/// While this lives, no other copy of the game can pick a seat's file.
pub struct Identity {
    secret: Bytes32,
    _slot: Slot,
}

impl Identity {
    pub fn open(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        let slot = store.wait_for_slot("identity");
        let saved = disk::read(&slot.path, troubles).unwrap_or_else(|| {
            let new = SavedIdentity { version: Version, secret: Bytes32::random() };
            troubles.extend(disk::write(&slot.path, &new).err());
            new
        });
        Self { secret: saved.secret, _slot: slot }
    }

    /// Each table has a key of its own, so that no host or relay can follow a player to another.
    /// `number` tells apart the players from this folder who are at one table.
    pub fn key_at(&self, table: &[u8; 32], number: u8) -> Bytes32 {
        let material = [&self.secret.array()[..], table, &[number]].concat();
        blake3::derive_key("ronda 2 guest key", &material).into()
    }
}
