//! A guest at a table. It trusts nothing that the host says until the rules have checked it.
//!
//! Like the room, it is given the time and has no I/O. Its timers are those of its `host_link`.

mod followed_match;
mod receiving;
mod state;

pub use state::{Guest, GuestRequest, Introduction};
