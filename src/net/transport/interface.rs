//! What a session needs of a network.

use std::fmt::Display;
use std::net::SocketAddr;
use std::pin::Pin;

use iroh::SecretKey;
use tokio::sync::mpsc::Sender;
use tokio::sync::watch;

use crate::config::NetworkConfig;
use crate::net::bytes::Bytes32;
use crate::net::invitation::Invitation;
use crate::net::pipe::Pipe;
use crate::notation::plain_name;

pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;
pub type NetworkResult<T> = Result<T, NetworkError>;
/// A try at reaching a host, which is under way.
pub type PendingPipe = BoxFuture<'static, NetworkResult<Pipe>>;
/// Is given the whole list of tables whenever that changes.
pub type OnTables<'a> = &'a (dyn Fn(Vec<NearbyTable>) + Sync);

pub trait Transport: Send + Sync {
    /// Opens a table to guests.
    fn listen<'a>(
        &'a self,
        plan: ListenPlan<'a>,
    ) -> BoxFuture<'a, NetworkResult<Box<dyn Listener>>>;

    /// Prepares to reach a table. It contacts only what the invitation names.
    fn dialer<'a>(&'a self, plan: DialPlan<'a>) -> BoxFuture<'a, NetworkResult<Box<dyn Dialer>>>;

    /// Watches the tables nearby. It ends when there can be no more changes.
    fn browse<'a>(&'a self, on_tables: OnTables<'a>) -> BoxFuture<'a, NetworkResult<()>>;
}

/// A table that is open to guests.
pub trait Listener: Send {
    /// Where it can be reached, now and after each change.
    fn locations(&self) -> watch::Receiver<Location>;

    fn wants_relay(&self) -> bool;

    fn close(self: Box<Self>) -> BoxFuture<'static, ()>;
}

/// A guest's way to one table.
pub trait Dialer: Send + Sync {
    /// One try at reaching the host, where the invitation says that it is.
    fn dial(&self, invitation: &Invitation) -> PendingPipe;

    /// How far a try that has failed can have got.
    fn last_step(&self, invitation: &Invitation) -> NoAnswer;

    fn close(self: Box<Self>) -> BoxFuture<'static, ()>;
}

pub struct ListenPlan<'a> {
    /// The table's secret key.
    pub key: Bytes32,
    /// What the table is listed as nearby. One with no inviter is not listed, since nobody would
    /// answer a knock.
    pub inviter_name: Option<&'a str>,
    /// Where a table that is resumed was before, and its guests will look for it.
    pub last_location: Option<Location>,
    pub config: &'a NetworkConfig,
    /// Where each new connection goes.
    pub arrivals: Sender<Arrival>,
}

pub struct DialPlan<'a> {
    /// The guest's secret key.
    pub key: Bytes32,
    pub invitation: &'a Invitation,
    pub config: &'a NetworkConfig,
}

/// Where a table can be reached.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Location {
    /// The sockets as they are bound, often to every address of the machine.
    pub ports: Vec<SocketAddr>,
    /// What a guest should dial.
    pub addresses: Vec<SocketAddr>,
    /// One that has been reached at some time. The table then keeps to it.
    pub relay: Option<String>,
    pub is_relay_reached: bool,
}

/// The step of reaching a table at which no answer came, and what to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAnswer {
    #[error(
        "no address answered, and the invitation names no relay. Are you on the host's network, and does its firewall let Ronda in?"
    )]
    Addresses,
    #[error(
        "no address answered, and nor did the relay. Are you online, and does a firewall or a proxy keep Ronda from it?"
    )]
    Relay,
    #[error("the relay answered, but the host did not. Is the table open, and is the host online?")]
    Host,
    #[error("the host's machine answered, but its game did not. Has it frozen?")]
    Greeting,
}

/// Someone who has connected.
pub struct Arrival {
    /// Their public key.
    pub identity: Bytes32,
    pub pipe: Pipe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyTable {
    /// The name of its host.
    pub name: String,
    /// It has no pass, so its bearer must be admitted.
    pub invitation: Invitation,
}

impl NearbyTable {
    pub(super) fn new(
        public_key: [u8; 32],
        name: &str,
        addresses: Vec<SocketAddr>,
        relay: Option<String>,
    ) -> Self {
        let invitation = Invitation { table: public_key, pass: None, relay, addresses };
        Self { name: plain_name(name), invitation }
    }
}

/// What went wrong, with its causes.
#[derive(Debug)]
pub struct NetworkError(pub String);

impl NetworkError {
    pub(super) fn new(error: impl Display) -> Self {
        Self(format!("{error:#}"))
    }
}

pub fn public_key(secret_key: Bytes32) -> [u8; 32] {
    *SecretKey::from_bytes(secret_key.array()).public().as_bytes()
}
