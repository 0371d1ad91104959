//! A host's connections, each under the number by which its room knows it.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;
use tracing::{debug, info};

use super::bytes::Bytes32;
use super::lobby::PeerId;
use super::transport::Arrival;

/// The most lines, of all peers together, that are read ahead of their turn.
const READ_AHEAD: usize = 64;

pub enum ConnectionEvent {
    Opened { peer: PeerId, identity: Bytes32 },
    Line { peer: PeerId, line: Vec<u8> },
    Lost { peer: PeerId },
}

struct OpenConnection {
    outgoing: Sender<Vec<u8>>,
    reader: AbortHandle,
}

pub struct Connections {
    arrivals: Receiver<Arrival>,
    next_peer: PeerId,
    open: BTreeMap<PeerId, OpenConnection>,
    /// A task for each connection, which feeds `events` until the peer's end closes.
    readers: JoinSet<()>,
    event_sender: Sender<ConnectionEvent>,
    events: Receiver<ConnectionEvent>,
    /// The peers that were dropped for not reading, and are yet to be reported as lost.
    dropped: VecDeque<PeerId>,
}

impl Connections {
    pub fn new(arrivals: Receiver<Arrival>) -> Self {
        let (event_sender, events) = channel(READ_AHEAD);
        Self {
            arrivals,
            next_peer: 0,
            open: BTreeMap::new(),
            readers: JoinSet::new(),
            event_sender,
            events,
            dropped: VecDeque::new(),
        }
    }

    /// No event is lost if this is cancelled.
    pub async fn next_event(&mut self) -> ConnectionEvent {
        if let Some(peer) = self.dropped.pop_front() {
            return ConnectionEvent::Lost { peer };
        }
        loop {
            tokio::select! {
                Some(arrival) = self.arrivals.recv() => return self.add(arrival),
                Some(event) = self.events.recv() => {
                    if let ConnectionEvent::Lost { peer } = event {
                        self.close(peer);
                    }
                    return event;
                }
                // A reader that has ended stays in the set until it is joined.
                Some(_) = self.readers.join_next() => {}
            }
        }
    }

    /// Never waits. A peer that has left too much unread is dropped instead.
    pub fn send(&mut self, peer: PeerId, line: Vec<u8>) {
        let Some(connection) = self.open.get(&peer) else { return };
        let sent = connection.outgoing.try_send(line);
        // A connection that has closed is reported by its reader.
        if let Err(TrySendError::Full(_)) = sent {
            info!(peer, "a peer is dropped: it has stopped reading");
            connection.reader.abort();
            self.close(peer);
            self.dropped.push_back(peer);
        }
    }

    /// Closes a connection, after what has been sent on it.
    pub fn close(&mut self, peer: PeerId) {
        self.open.remove(&peer);
    }

    /// Takes no more arrivals or lines, and gives the peers so long to close their ends.
    pub async fn shut_down(mut self, farewell: Duration) {
        drop(self.arrivals);
        drop(self.events);
        self.open.clear();
        let all_closed = async { while self.readers.join_next().await.is_some() {} };
        let closed = timeout(farewell, all_closed).await;
        debug!(in_time = closed.is_ok(), "the connections are closed");
    }

    fn add(&mut self, Arrival { identity, pipe }: Arrival) -> ConnectionEvent {
        let peer = self.next_peer;
        self.next_peer += 1;
        let reader = self.readers.spawn(read(peer, pipe.incoming, self.event_sender.clone()));
        self.open.insert(peer, OpenConnection { outgoing: pipe.outgoing, reader });
        ConnectionEvent::Opened { peer, identity }
    }
}

/// It reads to the end even when nobody listens any more, since `shut_down` waits for that end.
async fn read(peer: PeerId, mut lines: Receiver<Vec<u8>>, events: Sender<ConnectionEvent>) {
    while let Some(line) = lines.recv().await {
        events.send(ConnectionEvent::Line { peer, line }).await.ok();
    }
    events.send(ConnectionEvent::Lost { peer }).await.ok();
}
