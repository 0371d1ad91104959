//! Play with friends. `docs/network.md` describes it, and the protocol.
//!
//! A [`Session`] is a thread that takes [`SessionInput`]s and gives [`News`]. There are three:
//!
//! | started by | runs | over |
//! |---|---|---|
//! | [`host`], in `serve` | a [`Room`](room::Room) | its `connections`, one for each guest |
//! | [`join`], in `visit` | a [`Guest`] | a `host_link`, which reconnects |
//! | [`browse`], in `nearby` | a search of the local network | |
//!
//! The room and the guest are state machines that are given the time and have no sockets. A
//! connection is a `pipe` of lines, which a `transport` makes. The inviter is a guest too, on a
//! pipe that stays within the process.

mod autoplay;
mod background_writer;
mod bytes;
mod connections;
mod files;
mod guest;
mod host_link;
mod invitation;
mod inviter_seat;
mod lobby;
mod nearby;
mod news;
mod pipe;
mod rate_limit;
mod recollection;
mod room;
mod room_clock;
mod serve;
mod session;
mod shuffle;
mod simulation;
mod table_saver;
#[cfg(test)]
mod tests;
mod transport;
mod visit;
mod wire;
mod witness;

pub use files::{KnownTable, Rejoin, TableFile, WayBack, forget, interrupted, known_tables};
pub use guest::{Guest, GuestRequest, Introduction};
pub use invitation::{BadInvitation, Invitation};
pub use lobby::{Lobby, Occupant, TableRules, TableStage, TallyLine, Watcher};
pub use nearby::browse;
pub use news::{CheckedMessage, Ending, Finding, News, Reach};
pub use room::{InviterRequest, Knock, RoomConfig, Unattended};
pub use serve::{HostPlan, HostedBy, host};
pub use session::{Session, SessionInput};
pub use simulation::SimulatedTable;
pub use transport::{NearbyTable, Network, NoAnswer};
pub use visit::{JoinPlan, join};
pub use wire::{Dismissal, Wish};
pub use witness::Verdict;
