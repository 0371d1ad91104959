//! What a host and a guest keep on disk, so that a table outlasts a crash, and the evening.
//!
//! ```text
//! friends/identity.json  the secret from which a guest's key at each table is derived
//! friends/seat-0.json    a table at which they have sat, and what they saw there
//! friends/table-0.json   a host's key, its invitation and its guests
//! friends/table-0.ronda  its match
//! friends/table-0.seat   the inviter's own seat at it
//! ```
//!
//! A copy of the game locks the files that it is using.

mod disk;
mod identity;
mod known;
mod rejoin;
mod seat;
mod table;

pub use known::{KnownTable, WayBack, forget, known_tables};
pub use rejoin::{Rejoin, interrupted};
pub use seat::SeatFile;
pub use table::{SavedTable, TableFile};
