//! A table with friends: its people and their connections, and the matches that it hosts.
//!
//! A [`Room`] is given the time and has no I/O. It is one type, whose methods are filed by subject.
//! Each file calls only those above it:
//!
//! | file | what the room does there |
//! |---|---|
//! | `base` | holds its state, and opens a match |
//! | `describing` | puts the table into a lobby |
//! | `sending` | turns the host's updates into messages, for the seats and the watchers |
//! | `presence` | notes who is here or on a break, and closes connections |
//! | `seating` | moves people between the seats and the watchers |
//! | `admission` | decides who may stay |
//! | `start` | gathers the shares in the shuffle, and starts the match |
//! | `ending` | adjourns a match or ends it, and makes the table a lobby again |
//! | `receiving` | takes the guests' messages |
//! | `inviter` | takes the inviter's requests |
//! | `timers` | does what is due, and gives the next deadline |

mod admission;
mod base;
mod describing;
mod ending;
mod inviter;
mod member;
mod presence;
mod receiving;
mod seating;
mod sending;
mod start;
mod state;
mod tally;
mod timers;

pub use admission::Knock;
pub use base::{Output, Room, RoomConfig};
pub use inviter::InviterRequest;
pub use state::{RoomState, Unattended};
