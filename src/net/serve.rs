//! Runs a [`Room`]: its connections, its clock, its bots' thinking and its files.

use std::collections::BTreeMap;
use std::path::PathBuf;

use tokio::sync::mpsc::{
    Receiver, Sender, UnboundedReceiver, UnboundedSender, channel, unbounded_channel,
};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep_until, timeout};

use super::files::{SavedTable, SeatFile, TableFile};
use super::guest::Introduction;
use super::invitation::Invitation;
use super::nearby::UNATTENDED;
use super::pipe::Pipe;
use super::room::{InviterRequest, Output, PeerId, Roll, Room, RoomConfig};
use super::scribe::Scribe;
use super::session::{Ending, News, Session, SessionInput, Tell};
use super::transport::{Arrival, Network, Outlet, public_key};
use super::visit::Visit;
use super::wire::{Bytes, TableRules};
use crate::config::{NetworkConfig, Version};
use crate::store::{self, Store};

pub struct HostPlan {
    /// A table that this holds is resumed, and then `table`, `seed` and `guests` go unused.
    pub file: TableFile,
    pub table: TableRules,
    pub seed: Option<u64>,
    pub hosted_by: HostedBy,
    pub room_config: RoomConfig,
    pub network: Network,
    pub config: NetworkConfig,
    pub store: Store,
    /// Where `--record` keeps the match.
    pub record_copy: Option<PathBuf>,
}

/// Who keeps the table.
pub enum HostedBy {
    /// A player, who has a seat, admits guests and starts the match.
    Inviter(Introduction),
    /// Nobody: one match is played when so many guests have come.
    Nobody { guests: usize },
}

pub fn host(plan: HostPlan, tell: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::run(tell, async move |orders, tell| {
        open(plan, orders, tell).await.unwrap_or_else(|ending| ending)
    })
}

fn new_table(plan: &HostPlan) -> SavedTable {
    let key = Bytes::random();
    let invitation = Invitation {
        table: public_key(key),
        pass: Some(rand::random()),
        relay: None,
        addresses: Vec::new(),
    };
    let guests = if let HostedBy::Nobody { guests } = plan.hosted_by { Some(guests) } else { None };
    let roll = Roll::new(plan.table.clone(), invitation.proof().unwrap_or(key), plan.seed, guests);
    SavedTable {
        version: Version,
        key,
        invitation,
        ports: Vec::new(),
        has_inviter: guests.is_none(),
        roll,
    }
}

async fn open(
    mut plan: HostPlan,
    orders: UnboundedReceiver<SessionInput>,
    tell: Tell,
) -> Result<Ending, Ending> {
    let mut table = plan.file.saved.take().unwrap_or_else(|| new_table(&plan));
    let HostPlan {
        mut file,
        hosted_by,
        room_config: tuning,
        network,
        config,
        store,
        record_copy: copy,
        ..
    } = plan;
    let inviter = if let HostedBy::Inviter(who) = hosted_by { Some(who) } else { None };
    let name = inviter.as_ref().map_or(UNATTENDED, |who| &who.name);
    let (door, arrivals) = channel(8);
    let place = (&mut table.invitation, &mut table.ports);
    let outlet = Outlet::listen(&network, &config, (table.key, name), place, door.clone()).await?;

    // The inviter comes in by the same door as everyone, under the table's own key.
    let (own_orders, queue) = unbounded_channel();
    let visit = inviter.map(|who| {
        let own_seat = SeatFile::beside(&file, table.key, &mut Vec::new());
        Visit::new(own_seat, &table.invitation, who, (store, copy.clone()), queue, tell.clone())
    });
    let identity = table.invitation.table.into();
    let walk_in = async || {
        let [near, far] = Pipe::pair();
        door.send((identity, far)).await.ok().map(|()| near)
    };
    // A table does not outlive its inviter's seat.
    let (visit_ended, mut lost_seat) = channel(1);
    let play = async {
        if let Some(visit) = visit {
            visit_ended.send(visit.run(walk_in, &config.limits).await).await.ok();
        }
    };

    let room = Room::new(table.roll.clone(), file.record.take(), tuning, Default::default());
    let (scribe, peers, tasks) = (Scribe::new(tell.clone()), BTreeMap::new(), JoinSet::new());
    let mut server =
        Server { room, table, file, copy, copied: None, scribe, peers, tasks, own_orders, tell };
    server.save();
    (server.tell)(News::Invitation(server.table.invitation.clone()));
    let (ending, ()) = tokio::join!(server.run(orders, arrivals, &mut lost_seat), play);
    timeout(config.limits.farewell.0, async { while server.tasks.join_next().await.is_some() {} })
        .await
        .ok();
    server.scribe.finish().await;
    server.file.remove();
    outlet.close().await;
    Ok(ending)
}

struct Server {
    room: Room,
    table: SavedTable,
    file: TableFile,
    copy: Option<PathBuf>,
    /// The position that the copy has.
    copied: Option<usize>,
    scribe: Scribe,
    peers: BTreeMap<PeerId, (Sender<Vec<u8>>, AbortHandle)>,
    /// The readers of the connections, each of which ends when its connection has.
    tasks: JoinSet<()>,
    own_orders: UnboundedSender<SessionInput>,
    tell: Tell,
}

impl Server {
    async fn run(
        &mut self,
        mut orders: UnboundedReceiver<SessionInput>,
        mut arrivals: Receiver<Arrival>,
        lost_seat: &mut Receiver<Ending>,
    ) -> Ending {
        let mut ending = Ending::Done;
        let (heard, mut lines) = channel::<(PeerId, Option<Vec<u8>>)>(64);
        let (began, mut thoughts, mut knocks) = (Instant::now(), JoinSet::new(), Vec::new());
        for newcomer in 0.. {
            let deadline = self.room.tick(began.elapsed()).map(|time| began + time);
            self.room.take_job().map(|job| thoughts.spawn_blocking(|| job.run()));
            self.save();
            let has_dropped = self.deliver(began);
            if std::mem::replace(&mut knocks, self.room.knocks()) != knocks {
                (self.tell)(News::Knocks(knocks.clone()));
            }
            if !self.table.has_inviter && self.room.has_served_all() {
                break;
            }
            tokio::select! {
                () = sleep_until(deadline.unwrap_or(began)), if deadline.is_some() => {}
                () = std::future::ready(()), if has_dropped => {}
                Some(Ok(thought)) = thoughts.join_next() => self.room.finish_job(thought),
                Some(_) = self.tasks.join_next() => {}
                Some((identity, pipe)) = arrivals.recv() => {
                    self.welcome(newcomer, pipe, heard.clone());
                    self.room.connected(newcomer, identity, began.elapsed());
                }
                Some((peer, line)) = lines.recv() => match line {
                    Some(line) => self.room.received(peer, &line, began.elapsed()),
                    None => {
                        self.peers.remove(&peer);
                        self.room.disconnected(peer, began.elapsed());
                    }
                },
                Some(why) = lost_seat.recv() => {
                    ending = why;
                    break;
                }
                order = orders.recv() => match order {
                    Some(SessionInput::Inviter(command)) => self.room.command(command, began.elapsed()),
                    Some(SessionInput::Leave | SessionInput::Stop) | None => break,
                    Some(order) => drop(self.own_orders.send(order)),
                },
            }
        }
        self.own_orders.send(SessionInput::Stop).ok();
        self.room.command(InviterRequest::Close, began.elapsed());
        self.deliver(began);
        ending
    }

    fn welcome(&mut self, peer: PeerId, mut pipe: Pipe, heard: Sender<(PeerId, Option<Vec<u8>>)>) {
        let reader = self.tasks.spawn(async move {
            while let Some(line) = pipe.incoming.recv().await {
                heard.send((peer, Some(line))).await.ok();
            }
            heard.send((peer, None)).await.ok();
        });
        self.peers.insert(peer, (pipe.outgoing, reader));
    }

    /// Comes before anything is sent, so that no guest sees an action that a crash could undo.
    fn save(&mut self) {
        self.table.roll.clone_from(self.room.roll());
        if let Err(trouble) = self.file.keep(&self.table, self.room.record()) {
            (self.tell)(News::Trouble(trouble));
        }
        if let (Some(path), Some(record)) = (&self.copy, self.room.record())
            && self.copied.replace(record.actions().len()) != self.copied
        {
            let (path, record) = (path.clone(), record.clone());
            self.scribe.write(move || store::write(&path, &record.to_string()));
        }
    }

    /// Whether a peer was dropped for not reading, of which the others have yet to be told.
    fn deliver(&mut self, began: Instant) -> bool {
        let mut has_dropped = false;
        for output in self.room.outputs() {
            match output {
                Output::Close(peer) => drop(self.peers.remove(&peer)),
                Output::Send(peer, line) => {
                    let is_full = |(pipe, _): &(Sender<_>, _)| {
                        pipe.try_send(line).is_err() && !pipe.is_closed()
                    };
                    if self.peers.get(&peer).is_some_and(is_full) {
                        self.peers.remove(&peer).into_iter().for_each(|(_, reader)| reader.abort());
                        self.room.disconnected(peer, began.elapsed());
                        has_dropped = true;
                    }
                }
            }
        }
        has_dropped
    }
}
