//! A table with friends: its guests and their connections, and the match that it hosts.
//!
//! A [`Room`] is given the time and has no I/O. It is one type, whose methods are filed by subject.
//! Each file calls only those above it:
//!
//! | file | what the room does there |
//! |---|---|
//! | `base` | holds its state, and opens a match |
//! | `sending` | turns the table and the host's updates into messages |
//! | `presence` | notes who is here, and closes connections |
//! | `admission` | decides who gets a seat |
//! | `receiving` | takes the guests' messages |
//! | `start` | gathers the shares in the shuffle, and starts the match |
//! | `inviter` | takes the inviter's requests |
//! | `timers` | does what is due, and gives the next deadline |

mod admission;
mod base;
mod inviter;
mod presence;
mod receiving;
mod sending;
mod start;
mod state;
mod timers;

pub use admission::Knock;
pub use base::{Output, Room, RoomConfig};
pub use inviter::InviterRequest;
pub use state::{PeerId, RoomState};
