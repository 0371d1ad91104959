//! Follows where a table can be reached, and keeps it to the first relay that answers.

use iroh::{Endpoint, RelayUrl, Watcher};
use tokio::sync::watch;
use tracing::info;

use super::addresses::likeliest_first;
use super::interface::Location;

pub struct Locator {
    endpoint: Endpoint,
    /// Those that the endpoint may use.
    relays: Vec<RelayUrl>,
    /// The one that the invitation names.
    pinned: Option<RelayUrl>,
}

impl Locator {
    pub fn new(endpoint: Endpoint, relays: Vec<RelayUrl>, pinned: Option<RelayUrl>) -> Self {
        Self { endpoint, relays, pinned }
    }

    /// Tells each change, until nobody listens or the endpoint closes.
    pub async fn follow(mut self) -> watch::Receiver<Location> {
        let mut addresses = self.endpoint.watch_addr();
        let mut relay_status = self.endpoint.home_relay_status();
        let (sender, receiver) = watch::channel(self.locate().await);
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    Ok(_) = addresses.updated() => {}
                    Ok(_) = relay_status.updated() => {}
                    () = sender.closed() => return,
                }
                let location = self.locate().await;
                if *sender.borrow() != location {
                    sender.send_replace(location);
                }
            }
        });
        receiver
    }

    async fn locate(&mut self) -> Location {
        // The endpoint's own address lists a relay that it has chosen, even one never reached.
        let statuses = self.endpoint.home_relay_status().get();
        let reached =
            statuses.iter().find(|status| status.is_connected()).map(|it| it.url().clone());
        if let Some(relay) = reached.clone().filter(|_| self.pinned.is_none()) {
            self.pin(relay).await;
        }

        let ports = self.endpoint.bound_sockets();
        let mut addresses: Vec<_> =
            ports.iter().copied().filter(|port| !port.ip().is_unspecified()).collect();
        if addresses.is_empty() {
            addresses = likeliest_first(self.endpoint.addr().ip_addrs().copied());
        }
        Location {
            ports,
            addresses,
            relay: self.pinned.as_ref().map(ToString::to_string),
            is_relay_reached: reached.is_some() && reached == self.pinned,
        }
    }

    /// Left with a choice, the endpoint would move to whichever is nearest, and its guests not.
    async fn pin(&mut self, relay: RelayUrl) {
        info!(%relay, "a relay is reached, and the table keeps to it");
        for other in self.relays.iter().filter(|&other| *other != relay) {
            self.endpoint.remove_relay(other).await;
        }
        self.pinned = Some(relay);
    }
}
