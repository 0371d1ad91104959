//! The choice of a transport.

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::Arc;

use super::interface::Transport;
use super::quic::QuicTransport;

/// What may be contacted.
#[derive(Clone)]
pub struct Network(pub(super) Arc<dyn Transport>);

impl Network {
    /// The local network and the config's relays or, given an address, that address alone.
    pub fn real(only_at: Option<SocketAddr>) -> Self {
        Self(Arc::new(QuicTransport { only_at }))
    }
}

impl Deref for Network {
    type Target = dyn Transport;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}
