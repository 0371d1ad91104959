//! A network that is only a list of tables, for the tests.

use std::sync::{Arc, Mutex, mpsc};

use tokio::sync::mpsc::Sender;
use tokio::sync::{Notify, watch};

use super::in_process::InProcessDialer;
use super::interface::{
    Arrival, BoxFuture, DialPlan, Dialer, ListenPlan, Listener, Location, NearbyTable,
    NetworkError, NetworkResult, NoAnswer, OnTables, PendingPipe, Transport, public_key,
};
use super::network::Network;
use crate::net::bytes::Bytes32;
use crate::net::invitation::Invitation;
use crate::net::pipe::Pipe;

impl Network {
    /// A new network. Its clones reach each other's tables, and nothing else.
    pub fn in_memory() -> Self {
        Self(Arc::new(MemoryTransport::default()))
    }

    /// The same, with guests whose connections can be watched and cut.
    pub fn in_memory_tapped(dials: mpsc::Sender<Invitation>, cut: Arc<Notify>) -> Self {
        Self(Arc::new(MemoryTransport { tap: Some(Tap { dials, cut }), tables: Arc::default() }))
    }
}

#[derive(Clone, Default)]
struct MemoryTransport {
    tables: Arc<Mutex<Vec<Table>>>,
    tap: Option<Tap>,
}

#[derive(Clone)]
struct Tap {
    /// It is told of each try at reaching a table.
    dials: mpsc::Sender<Invitation>,
    cut: Arc<Notify>,
}

impl Tap {
    /// The same pipe, on which the host falls silent at the cut.
    async fn lay_on(self, pipe: PendingPipe) -> NetworkResult<Pipe> {
        let Pipe { outgoing, incoming: mut from_host } = pipe.await?;
        let (to_guest, incoming) = tokio::sync::mpsc::channel(1);
        let forward = async move {
            while let Some(line) = from_host.recv().await {
                to_guest.send(line).await.ok();
            }
        };
        tokio::spawn(futures_lite::future::or(forward, self.cut.notified_owned()));
        Ok(Pipe { outgoing, incoming })
    }
}

#[derive(Clone)]
struct Table {
    public_key: [u8; 32],
    inviter_name: Option<String>,
    arrivals: Sender<Arrival>,
}

impl MemoryTransport {
    fn open_tables(&self) -> Vec<Table> {
        let tables = self.tables.lock().unwrap();
        tables.iter().filter(|table| !table.arrivals.is_closed()).cloned().collect()
    }
}

impl Transport for MemoryTransport {
    fn listen<'a>(
        &'a self,
        plan: ListenPlan<'a>,
    ) -> BoxFuture<'a, NetworkResult<Box<dyn Listener>>> {
        self.tables.lock().unwrap().push(Table {
            public_key: public_key(plan.key),
            inviter_name: plan.inviter_name.map(str::to_owned),
            arrivals: plan.arrivals,
        });
        let listener: Box<dyn Listener> = Box::new(MemoryListener);
        Box::pin(async { Ok(listener) })
    }

    fn dialer<'a>(&'a self, plan: DialPlan<'a>) -> BoxFuture<'a, NetworkResult<Box<dyn Dialer>>> {
        let dialer: Box<dyn Dialer> =
            Box::new(MemoryDialer { network: self.clone(), identity: public_key(plan.key).into() });
        Box::pin(async { Ok(dialer) })
    }

    fn browse<'a>(&'a self, on_tables: OnTables<'a>) -> BoxFuture<'a, NetworkResult<()>> {
        let listed = self.open_tables().into_iter().filter_map(|table| {
            Some(NearbyTable::new(table.public_key, &table.inviter_name?, Vec::new(), None))
        });
        on_tables(listed.collect());
        Box::pin(async { Ok(()) })
    }
}

struct MemoryListener;

impl Listener for MemoryListener {
    fn locations(&self) -> watch::Receiver<Location> {
        watch::channel(Location::default()).1
    }

    fn wants_relay(&self) -> bool {
        false
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, ()> {
        Box::pin(async {})
    }
}

struct MemoryDialer {
    network: MemoryTransport,
    identity: Bytes32,
}

impl Dialer for MemoryDialer {
    fn dial(&self, invitation: &Invitation) -> PendingPipe {
        let mut tables = self.network.open_tables().into_iter();
        let Some(table) = tables.rfind(|table| table.public_key == invitation.table) else {
            return Box::pin(async { Err(NetworkError::new("there is no such table")) });
        };
        let dialer = InProcessDialer { identity: self.identity, arrivals: table.arrivals };
        let pipe = dialer.dial(invitation);
        let Some(tap) = self.network.tap.clone() else { return pipe };
        tap.dials.send(invitation.clone()).ok();
        Box::pin(tap.lay_on(pipe))
    }

    fn last_step(&self, _: &Invitation) -> NoAnswer {
        NoAnswer::Addresses
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, ()> {
        Box::pin(async {})
    }
}
