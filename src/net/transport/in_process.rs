//! Reaching a table of this same process, with no socket.

use tokio::sync::mpsc::Sender;

use super::interface::{Arrival, BoxFuture, Dialer, NetworkError, NoAnswer, PendingPipe};
use crate::net::bytes::Bytes32;
use crate::net::invitation::Invitation;
use crate::net::pipe::Pipe;

#[derive(Clone)]
pub struct InProcessDialer {
    /// The public key by which the table knows the guest.
    pub identity: Bytes32,
    pub arrivals: Sender<Arrival>,
}

impl Dialer for InProcessDialer {
    fn dial(&self, _: &Invitation) -> PendingPipe {
        let Self { identity, arrivals } = self.clone();
        Box::pin(async move {
            let [guests_end, hosts_end] = Pipe::pair();
            let arrival = Arrival { identity, pipe: hosts_end };
            arrivals.send(arrival).await.map_err(|_| NetworkError::new("the table is closed"))?;
            Ok(guests_end)
        })
    }

    fn last_step(&self, _: &Invitation) -> NoAnswer {
        NoAnswer::Greeting
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, ()> {
        Box::pin(async {})
    }
}
