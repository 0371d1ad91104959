//! iroh's endpoints: what each may contact, and how a connection becomes a [`Pipe`].

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use iroh::endpoint::{BindOpts, Builder, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey, TransportAddr};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::Sender;
use tokio::time::timeout;

use super::invitation::Invitation;
use super::nearby;
use super::pipe::Pipe;
use super::session::Ending;
use super::wire::{Bytes, LONGEST_TO_GUEST, LONGEST_TO_HOST};
use crate::config::{Limits, NetworkConfig};

/// It stays the same in every version, so that any two can at least tell each other theirs.
const ALPN: &[u8] = b"ronda";
/// The most addresses in an invitation, which must stay short enough for a chat.
const MOST_ADDRESSES: usize = 4;
/// The most connections that are being set up at once.
const MOST_HANDSHAKES: usize = 32;

/// Someone who has connected, by their public key.
pub type Arrival = (Bytes, Pipe);

/// What may be contacted.
#[derive(Clone)]
pub enum Network {
    /// The local network and the config's relays.
    Open,
    /// This address alone: no relay, and no discovery.
    Only(SocketAddr),
    /// Nothing: the tables that are in this list, by key and name.
    #[cfg(test)]
    Memory(Arc<std::sync::Mutex<Vec<TableInMemory>>>),
}

impl Network {
    /// The machine's network or, with an address, that address alone.
    pub fn real(only: Option<SocketAddr>) -> Self {
        only.map_or(Self::Open, Self::Only)
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        Self::Memory(Arc::default())
    }
}

#[cfg(test)]
type TableInMemory = ([u8; 32], String, Sender<Arrival>);

/// What is kept open for as long as a session lasts.
pub struct Outlet {
    endpoint: Option<Endpoint>,
    limits: Limits,
    #[cfg(test)]
    memory: (Network, Bytes),
}

pub fn no_network(error: impl std::fmt::Display) -> Ending {
    Ending::NoNetwork(format!("{error:#}"))
}

fn builder(key: Bytes, config: &NetworkConfig) -> Result<Builder, Ending> {
    let silence = config.limits.silence.0;
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(silence.try_into().ok())
        .keep_alive_interval(silence / 3)
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into());
    let read = |path: &std::path::PathBuf| {
        std::fs::read(path)
            .map(Into::into)
            .map_err(|error| no_network(format!("{}: {error}", path.display())))
    };
    let trusted = config.certificates.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(key.array()))
        .transport_config(transport.build())
        .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(trusted))
        .relay_mode(RelayMode::Disabled))
}

fn with_relays<'a>(
    builder: Builder,
    relays: impl IntoIterator<Item = &'a String>,
) -> Result<Builder, Ending> {
    let parse = |url: &String| url.parse().map_err(|error| no_network(format!("{url}: {error}")));
    let relays: Vec<RelayUrl> = relays.into_iter().map(parse).collect::<Result<_, _>>()?;
    Ok(if relays.is_empty() { builder } else { builder.relay_mode(RelayMode::custom(relays)) })
}

fn only_at(builder: Builder, address: SocketAddr) -> Result<Builder, Ending> {
    builder.clear_ip_transports().bind_addr(address).map_err(no_network)
}

pub fn public_key(key: Bytes) -> [u8; 32] {
    *SecretKey::from_bytes(key.array()).public().as_bytes()
}

impl Outlet {
    /// Opens a table's door, and sends whoever comes to `arrivals`. A table that is resumed is
    /// where its `invitation` says, and a new one fills its invitation in. `ports` are its last.
    pub async fn listen(
        network: &Network,
        config: &NetworkConfig,
        (key, name): (Bytes, &str),
        (invitation, ports): (&mut Invitation, &mut Vec<SocketAddr>),
        arrivals: Sender<Arrival>,
    ) -> Result<Self, Ending> {
        let is_new = ports.is_empty();
        let mut builder = builder(key, config)?.alpns(vec![ALPN.to_vec()]);
        match network {
            Network::Only(address) => {
                let last =
                    ports.iter().find(|last| address.port() == 0 && last.ip() == address.ip());
                builder = only_at(builder, *last.unwrap_or(address))?;
            }
            Network::Open => {
                let all = config.relays.iter().map(|relay| &relay.0).filter(|_| is_new);
                builder = with_relays(builder, all.chain(&invitation.relay))?;
                for &port in ports.iter() {
                    // If another program has taken the port, the relay still leads here.
                    builder = builder
                        .bind_addr_with_opts(port, BindOpts::default().set_is_required(false))
                        .map_err(no_network)?;
                }
            }
            #[cfg(test)]
            Network::Memory(tables) => {
                tables.lock().unwrap().push((invitation.table, name.to_owned(), arrivals));
                return Ok(Self::new(None, network, config, key));
            }
        }
        let endpoint = builder.bind().await.map_err(no_network)?;
        if matches!(network, Network::Open) {
            nearby::advertise(&endpoint, name);
            if is_new && !config.relays.is_empty() {
                timeout(config.limits.relay.0, endpoint.online()).await.ok();
            }
        }
        if is_new {
            *ports = endpoint.bound_sockets();
            invitation.relay = endpoint.addr().relay_urls().next().map(ToString::to_string);
            invitation.addresses = addresses_of(&endpoint, ports);
        }
        tokio::spawn(answer_the_door(endpoint.clone(), config.limits.clone(), arrivals));
        Ok(Self::new(Some(endpoint), network, config, key))
    }

    /// Prepares to reach a table. It contacts only what the invitation names.
    pub async fn towards(
        network: &Network,
        config: &NetworkConfig,
        key: Bytes,
        invitation: &Invitation,
    ) -> Result<Self, Ending> {
        let builder = builder(key, config)?;
        let is_local = invitation.addresses.iter().all(|address| address.ip().is_loopback());
        let builder = match (network, invitation.addresses.first()) {
            (Network::Only(address), _) => only_at(builder, *address)?,
            (Network::Open, Some(host)) if is_local && !invitation.has_relay() => {
                let own = if host.is_ipv4() {
                    Ipv4Addr::LOCALHOST.into()
                } else {
                    Ipv6Addr::LOCALHOST.into()
                };
                only_at(builder, SocketAddr::new(own, 0))?
            }
            (Network::Open, _) => with_relays(builder, &invitation.relay)?,
            #[cfg(test)]
            (Network::Memory(_), _) => return Ok(Self::new(None, network, config, key)),
        };
        Ok(Self::new(Some(builder.bind().await.map_err(no_network)?), network, config, key))
    }

    #[cfg_attr(not(test), expect(unused_variables))]
    fn new(
        endpoint: Option<Endpoint>,
        network: &Network,
        config: &NetworkConfig,
        key: Bytes,
    ) -> Self {
        Self {
            endpoint,
            limits: config.limits.clone(),
            #[cfg(test)]
            memory: (network.clone(), key),
        }
    }

    /// One try at reaching the host.
    pub async fn dial(&self, invitation: &Invitation) -> Option<Pipe> {
        #[cfg(test)]
        if let (Network::Memory(tables), key) = &self.memory {
            let [near, far] = Pipe::pair();
            let tables = tables.lock().unwrap();
            let (.., door) = tables.iter().rfind(|(table, ..)| *table == invitation.table)?;
            return door.try_send((public_key(*key).into(), far)).ok().map(|()| near);
        }
        let direct =
            invitation.addresses.iter().take(MOST_ADDRESSES).copied().map(TransportAddr::Ip);
        let relay =
            invitation.relay.iter().filter_map(|url| url.parse().ok()).map(TransportAddr::Relay);
        let host = EndpointAddr::from_parts(
            EndpointId::from_bytes(&invitation.table).ok()?,
            direct.chain(relay),
        );
        let connect = async {
            let connection = self.endpoint.as_ref()?.connect(host, ALPN).await.ok()?;
            let stream = connection.open_bi().await.ok()?;
            Some(Pipe::over(connection, stream, LONGEST_TO_GUEST, self.limits.farewell.0))
        };
        timeout(self.limits.connect.0, connect).await.ok()?
    }

    pub async fn close(self) {
        if let Some(endpoint) = self.endpoint {
            timeout(self.limits.farewell.0, endpoint.close()).await.ok();
        }
    }
}

fn addresses_of(endpoint: &Endpoint, bound: &[SocketAddr]) -> Vec<SocketAddr> {
    let named = bound.iter().filter(|address| !address.ip().is_unspecified());
    let mut addresses: Vec<_> = named.copied().collect();
    if addresses.is_empty() {
        addresses.extend(endpoint.addr().ip_addrs());
        addresses.sort_by_key(SocketAddr::is_ipv6);
    }
    addresses.truncate(MOST_ADDRESSES);
    addresses
}

async fn answer_the_door(endpoint: Endpoint, limits: Limits, arrivals: Sender<Arrival>) {
    let handshakes = Arc::new(Semaphore::new(MOST_HANDSHAKES));
    while let Some(incoming) = endpoint.accept().await {
        let Ok(permit) = handshakes.clone().try_acquire_owned() else { continue };
        let (arrivals, farewell) = (arrivals.clone(), limits.farewell.0);
        tokio::spawn(timeout(limits.answer.0, async move {
            let connection = incoming.await.ok()?;
            let (identity, stream) =
                (*connection.remote_id().as_bytes(), connection.accept_bi().await.ok()?);
            drop(permit);
            arrivals
                .send((identity.into(), Pipe::over(connection, stream, LONGEST_TO_HOST, farewell)))
                .await
                .ok()
        }));
    }
}
