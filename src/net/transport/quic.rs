//! The real transport: iroh's endpoints, and what each may contact.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::{BindOpts, Builder, Incoming, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{
    Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey, TransportAddr, Watcher,
};
use tokio::sync::mpsc::Sender;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tracing::{debug, info, warn};

use super::interface::{
    Arrival, BoxFuture, DialPlan, Dialer, ListenPlan, Listener, Location, NetworkError,
    NetworkResult, NoAnswer, OnTables, PendingPipe, Transport,
};
use super::location::Locator;
use super::mdns;
use super::quic_pipe::{self, PipeLimits};
use crate::config::{Limits, NetworkConfig};
use crate::net::bytes::Bytes32;
use crate::net::invitation::Invitation;
use crate::net::pipe::Pipe;
use crate::net::wire::{LONGEST_TO_GUEST, LONGEST_TO_HOST};

/// It stays the same in every version, so that any two can at least tell each other theirs.
const ALPN: &[u8] = b"ronda";
/// The most of an invitation's addresses that are tried.
const MOST_ADDRESSES: usize = 16;
/// The most connections that are being set up at once.
const MOST_HANDSHAKES: usize = 32;
/// So many keep-alives are sent within the silence after which a connection counts as lost.
const KEEP_ALIVES_PER_SILENCE: u32 = 3;

pub struct QuicTransport {
    /// With an address, nothing else is used: no relay, and no discovery.
    pub only_at: Option<SocketAddr>,
}

impl Transport for QuicTransport {
    fn listen<'a>(
        &'a self,
        plan: ListenPlan<'a>,
    ) -> BoxFuture<'a, NetworkResult<Box<dyn Listener>>> {
        Box::pin(async move {
            let RelayChoice { relays, pinned } = match self.only_at {
                Some(_) => RelayChoice::default(),
                None => RelayChoice::of(&plan)?,
            };
            let endpoint = match self.only_at {
                Some(address) => listen_only_at(address, &plan).await?,
                None => listen_everywhere(&plan, &relays).await?,
            };
            let wants_relay = !relays.is_empty();
            let locations = Locator::new(endpoint.clone(), relays, pinned).follow().await;
            let limits = plan.config.limits.clone();
            let farewell = limits.farewell.0;
            tokio::spawn(accept_connections(endpoint.clone(), limits, plan.arrivals));
            let listener: Box<dyn Listener> =
                Box::new(QuicListener { endpoint, locations, wants_relay, farewell });
            Ok(listener)
        })
    }

    fn dialer<'a>(&'a self, plan: DialPlan<'a>) -> BoxFuture<'a, NetworkResult<Box<dyn Dialer>>> {
        Box::pin(async move {
            let builder = endpoint_builder(plan.key, plan.config)?;
            let builder = match self.only_at.or_else(|| loopback_for(plan.invitation)) {
                Some(address) => with_only_address(builder, address)?,
                None => with_relays(builder, &parse_relays(plan.invitation.relay.as_slice())?),
            };
            let dialer: Box<dyn Dialer> = Box::new(QuicDialer {
                endpoint: bind(builder).await?,
                limits: plan.config.limits.clone(),
            });
            Ok(dialer)
        })
    }

    fn browse<'a>(&'a self, on_tables: OnTables<'a>) -> BoxFuture<'a, NetworkResult<()>> {
        match self.only_at {
            Some(_) => Box::pin(async { Ok(()) }),
            None => Box::pin(mdns::browse(on_tables)),
        }
    }
}

/// An endpoint that contacts no relay and no service of iroh's.
fn endpoint_builder(key: Bytes32, config: &NetworkConfig) -> NetworkResult<Builder> {
    let silence = config.limits.silence.0;
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(silence.try_into().ok())
        .keep_alive_interval(silence / KEEP_ALIVES_PER_SILENCE)
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into());
    let mut certificates = Vec::new();
    for path in &config.certificates {
        certificates.push(read_certificate(path)?.into());
    }
    Ok(Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(key.array()))
        .transport_config(transport.build())
        .ca_tls_config(CaTlsConfig::system().with_extra_roots(certificates))
        .proxy_from_env()
        .relay_mode(RelayMode::Disabled))
}

fn read_certificate(path: &Path) -> NetworkResult<Vec<u8>> {
    std::fs::read(path).map_err(|error| NetworkError(format!("{}: {error}", path.display())))
}

fn parse_relays<'a>(urls: impl IntoIterator<Item = &'a String>) -> NetworkResult<Vec<RelayUrl>> {
    let parse = |url: &String| url.parse().map_err(|error| NetworkError(format!("{url}: {error}")));
    urls.into_iter().map(parse).collect()
}

fn with_relays(builder: Builder, relays: &[RelayUrl]) -> Builder {
    if relays.is_empty() {
        return builder;
    }
    info!(?relays, "trying relays");
    builder.relay_mode(RelayMode::custom(relays.iter().cloned()))
}

/// The relays that a table may use.
#[derive(Default)]
struct RelayChoice {
    relays: Vec<RelayUrl>,
    pinned: Option<RelayUrl>,
}

impl RelayChoice {
    /// A table keeps to the relay that its invitation names, unless the config has dropped that.
    fn of(plan: &ListenPlan) -> NetworkResult<Self> {
        let relays = parse_relays(plan.config.relays.iter().map(|relay| &relay.0))?;
        let named = plan.last_location.as_ref().and_then(|last| last.relay.as_ref()?.parse().ok());
        Ok(match named.filter(|named| relays.contains(named)) {
            Some(named) => Self { relays: vec![RelayUrl::clone(&named)], pinned: Some(named) },
            None => Self { relays, pinned: None },
        })
    }
}

fn with_only_address(builder: Builder, address: SocketAddr) -> NetworkResult<Builder> {
    info!(%address, "using one address alone, and no relay");
    builder.clear_ip_transports().bind_addr(address).map_err(NetworkError::new)
}

async fn bind(builder: Builder) -> NetworkResult<Endpoint> {
    let endpoint = builder.bind().await.map_err(NetworkError::new)?;
    info!(sockets = ?endpoint.bound_sockets(), "the sockets are bound");
    Ok(endpoint)
}

async fn close_endpoint(endpoint: Endpoint, farewell: Duration) {
    let closed = timeout(farewell, endpoint.close()).await;
    debug!(in_time = closed.is_ok(), "the sockets are closed");
}

struct QuicListener {
    endpoint: Endpoint,
    locations: watch::Receiver<Location>,
    wants_relay: bool,
    farewell: Duration,
}

impl Listener for QuicListener {
    fn locations(&self) -> watch::Receiver<Location> {
        self.locations.clone()
    }

    fn wants_relay(&self) -> bool {
        self.wants_relay
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, ()> {
        Box::pin(close_endpoint(self.endpoint, self.farewell))
    }
}

fn host_endpoint_builder(plan: &ListenPlan) -> NetworkResult<Builder> {
    Ok(endpoint_builder(plan.key, plan.config)?.alpns(vec![ALPN.to_vec()]))
}

async fn listen_only_at(address: SocketAddr, plan: &ListenPlan<'_>) -> NetworkResult<Endpoint> {
    // Port 0 stands for any port, so a table that is resumed takes the one that it had.
    let address = match &plan.last_location {
        Some(last) if address.port() == 0 => {
            last.ports.iter().copied().find(|port| port.ip() == address.ip()).unwrap_or(address)
        }
        _ => address,
    };
    bind(with_only_address(host_endpoint_builder(plan)?, address)?).await
}

async fn listen_everywhere(plan: &ListenPlan<'_>, relays: &[RelayUrl]) -> NetworkResult<Endpoint> {
    let mut builder = with_relays(host_endpoint_builder(plan)?, relays);
    if let Some(last) = &plan.last_location {
        for &port in &last.ports {
            // If another program has taken the port, the relay still leads here.
            let optional = BindOpts::default().set_is_required(false);
            builder = builder.bind_addr_with_opts(port, optional).map_err(NetworkError::new)?;
        }
    }
    let endpoint = bind(builder).await?;
    mdns::advertise(&endpoint, plan.inviter_name);
    // A new table's first invitation should name a relay, if one answers soon.
    if !relays.is_empty() && plan.last_location.is_none() {
        let limit = plan.config.limits.relay.0;
        let online = timeout(limit, endpoint.online()).await;
        if online.is_err() {
            warn!(?limit, "no relay was reached in time");
        }
    }
    Ok(endpoint)
}

async fn accept_connections(endpoint: Endpoint, limits: Limits, arrivals: Sender<Arrival>) {
    let handshakes = Arc::new(Semaphore::new(MOST_HANDSHAKES));
    while let Some(incoming) = endpoint.accept().await {
        // Unlike the address that iroh gives, this one holds no key.
        let from = TransportAddr::from(incoming.remote_addr());
        let Ok(permit) = handshakes.clone().try_acquire_owned() else {
            info!(?from, "a connection is refused: too many are being set up");
            continue;
        };
        let handshake = timeout(limits.answer.0, accept(incoming, limits.farewell.0));
        let arrivals = arrivals.clone();
        tokio::spawn(async move {
            let outcome = handshake.await;
            drop(permit);
            match outcome {
                Ok(Ok(arrival)) => {
                    // A table that has closed meanwhile drops the connection.
                    arrivals.send(arrival).await.ok();
                }
                Ok(Err(NetworkError(error))) => info!(?from, error, "a handshake has failed"),
                Err(_) => info!(?from, "a handshake has timed out"),
            }
        });
    }
}

async fn accept(incoming: Incoming, farewell: Duration) -> NetworkResult<Arrival> {
    let connection = incoming.await.map_err(NetworkError::new)?;
    let identity = Bytes32::from(*connection.remote_id().as_bytes());
    let (send, receive) = connection.accept_bi().await.map_err(NetworkError::new)?;
    let limits = PipeLimits { longest_line: LONGEST_TO_HOST, farewell };
    Ok(Arrival { identity, pipe: quic_pipe::open(connection, send, receive, limits) })
}

/// The address to dial from if the table is only on this machine, so that no other socket opens.
fn loopback_for(invitation: &Invitation) -> Option<SocketAddr> {
    let is_local = invitation.addresses.iter().all(|address| address.ip().is_loopback());
    if !is_local || invitation.has_relay() {
        return None;
    }
    let own = match invitation.addresses.first()? {
        SocketAddr::V4(_) => IpAddr::V4(Ipv4Addr::LOCALHOST),
        SocketAddr::V6(_) => IpAddr::V6(Ipv6Addr::LOCALHOST),
    };
    Some(SocketAddr::new(own, 0))
}

#[derive(Clone)]
struct QuicDialer {
    endpoint: Endpoint,
    limits: Limits,
}

impl Dialer for QuicDialer {
    fn dial(&self, invitation: &Invitation) -> PendingPipe {
        let dialer = self.clone();
        let invitation = invitation.clone();
        Box::pin(async move {
            match timeout(dialer.limits.connect.0, dialer.connect(&invitation)).await {
                Ok(outcome) => outcome,
                Err(_) => Err(NetworkError::new(dialer.last_step(&invitation))),
            }
        })
    }

    fn last_step(&self, invitation: &Invitation) -> NoAnswer {
        let statuses = self.endpoint.home_relay_status().get();
        match (invitation.has_relay(), statuses.iter().any(|status| status.is_connected())) {
            (false, _) => NoAnswer::Addresses,
            (true, false) => NoAnswer::Relay,
            (true, true) => NoAnswer::Host,
        }
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, ()> {
        Box::pin(close_endpoint(self.endpoint, self.limits.farewell.0))
    }
}

impl QuicDialer {
    async fn connect(&self, invitation: &Invitation) -> NetworkResult<Pipe> {
        let table = EndpointId::from_bytes(&invitation.table).map_err(NetworkError::new)?;
        let addresses = addresses_in(invitation);
        info!(?addresses, "trying to reach the host");
        let host = EndpointAddr::from_parts(table, addresses);
        let connection = self.endpoint.connect(host, ALPN).await.map_err(NetworkError::new)?;
        let (send, receive) = connection.open_bi().await.map_err(NetworkError::new)?;
        let limits =
            PipeLimits { longest_line: LONGEST_TO_GUEST, farewell: self.limits.farewell.0 };
        Ok(quic_pipe::open(connection, send, receive, limits))
    }
}

fn addresses_in(invitation: &Invitation) -> Vec<TransportAddr> {
    let direct = invitation.addresses.iter().take(MOST_ADDRESSES);
    let mut addresses: Vec<_> = direct.copied().map(TransportAddr::Ip).collect();
    if let Some(relay) = &invitation.relay
        && let Ok(url) = relay.parse()
    {
        addresses.push(TransportAddr::Relay(url));
    }
    addresses
}
