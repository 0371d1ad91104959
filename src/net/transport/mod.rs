//! How connections are made: one [`Transport`](interface::Transport) over iroh's QUIC, and one in
//! memory for the tests.

mod addresses;
mod in_process;
mod interface;
mod location;
mod mdns;
#[cfg(test)]
mod memory;
mod network;
mod quic;
mod quic_pipe;

pub use in_process::InProcessDialer;
pub use interface::{
    Arrival, DialPlan, Dialer, ListenPlan, Listener, Location, NearbyTable, NetworkError, NoAnswer,
    PendingPipe, public_key,
};
pub use network::Network;
