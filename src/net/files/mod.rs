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

mod disk;
mod rejoin;
pub mod seat;
mod table;

pub use rejoin::{Rejoin, interrupted};
pub use seat::SeatFile;
pub use table::{SavedTable, TableFile};
