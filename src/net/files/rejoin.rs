//! Going back to a table after a crash.

use std::time::Duration;

use super::seat::interrupted_visit;
use super::table::TableFile;
use crate::net::invitation::Invitation;
use crate::store::{Store, Trouble};

/// A table that the game was at when it last stopped.
pub enum Rejoin {
    Host(Box<TableFile>),
    Guest(Invitation),
}

/// The table that was cut off no longer ago than this, if there is one. It writes nothing if the
/// player has never played with friends.
pub fn interrupted(store: &Store, within: Duration, troubles: &mut Vec<Trouble>) -> Option<Rejoin> {
    match TableFile::resume_inviters(store, troubles) {
        Some(table) if table.age() <= within => Some(Rejoin::Host(Box::new(table))),
        _ => interrupted_visit(store, within, troubles).map(Rejoin::Guest),
    }
}
