//! Play with friends. `docs/network.md` describes it, and the protocol.
//!
//! The [`Room`](room::Room) and the [`Guest`](guest::Guest) are state machines that are given the
//! time and have no sockets. `serve` and `visit` run them on a thread of their own, over a `pipe`
//! for each connection that `transport` makes. The inviter is a guest at the end of a pipe that
//! stays within the process.

mod allowance;
mod files;
mod guest;
mod invitation;
mod nearby;
mod pipe;
mod rehearsal;
mod room;
mod scribe;
mod serve;
mod session;
mod shuffle;
#[cfg(test)]
mod tests;
mod transport;
mod visit;
mod wire;
mod witness;

pub use files::{Rejoin, TableFile, interrupted};
pub use guest::{Guest, Introduction};
pub use invitation::{BadInvitation, Invitation};
pub use nearby::{NearbyTable, browse};
pub use rehearsal::Rehearsal;
pub use room::{InviterRequest, Knock, RoomConfig};
pub use serve::{HostPlan, HostedBy, host};
pub use session::{Ending, News, Session, SessionInput};
pub use transport::Network;
pub use visit::{JoinPlan, join};
pub use wire::{Dismissal, Lobby, Occupant, TableRules};
pub use witness::Verdict;
