//! The session that hosts a table.
//!
//! The [`Room`] makes every decision, but has no sockets, clock, threads or files. A [`Server`]
//! gives it those. In a loop, it lets the room do what is due, saves the table, sends the room's
//! messages, and waits for the next thing to happen.

use std::path::PathBuf;
use std::time::Duration;

use tokio::sync::mpsc::{Sender, channel};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tracing::{info, warn};

use super::connections::{ConnectionEvent, Connections};
use super::files::{SavedTable, SeatFile, TableFile};
use super::guest::Introduction;
use super::inviter_seat::InviterSeat;
use super::news::{Ending, News, NewsSender};
use super::room::{Knock, Output, Room, RoomConfig};
use super::session::{Inputs, Session, SessionInput};
use super::table_saver::TableSaver;
use super::transport::{Arrival, ListenPlan, Listener, Location, Network, NetworkError};
use super::visit::{JoinPlan, Visit};
use super::wire::TableRules;
use crate::config::NetworkConfig;
use crate::host::JobResult;
use crate::store::Store;

/// The most new connections that wait for the server to take them.
const MOST_ARRIVALS: usize = 8;

pub struct HostPlan {
    /// If this holds a table, that is resumed with its own rules, seed and number of guests.
    pub file: TableFile,
    pub rules: TableRules,
    pub seed: Option<u64>,
    pub hosted_by: HostedBy,
    pub room_config: RoomConfig,
    pub network: Network,
    pub config: NetworkConfig,
    pub store: Store,
    /// Where `--record` keeps the match.
    pub record_copy: Option<PathBuf>,
}

pub enum HostedBy {
    /// A player, who has a seat, admits guests and starts the match.
    Inviter(Introduction),
    /// `ronda-cli host`, which has no seat. One match is played when so many guests have come.
    Nobody { guests: usize },
}

/// Opens a table, and serves it until it closes.
pub fn host(plan: HostPlan, on_news: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::spawn(on_news, async move |inputs, news| {
        let mut server = match Server::open(plan, news).await {
            Ok(server) => server,
            Err(error) => return error.into(),
        };
        let ending = server.run(inputs).await;
        server.close().await;
        ending
    })
}

struct Server {
    room: Room,
    /// The room's time counts from here.
    opened_at: Instant,
    listener: Box<dyn Listener>,
    connections: Connections,
    inviter: InviterSeat,
    /// The bots that are choosing a card, each on another thread.
    bot_jobs: JoinSet<JobResult>,
    saver: TableSaver,
    news: NewsSender,
    /// The guests who wait to be admitted, as the inviter was last told of them.
    reported_knocks: Vec<Knock>,
    /// How long the guests have to read their last messages.
    farewell: Duration,
}

impl Server {
    async fn open(mut plan: HostPlan, news: NewsSender) -> Result<Self, NetworkError> {
        let mut table = plan.file.take_table().unwrap_or_else(|| plan.new_table());
        let record = plan.file.take_record();
        let (arrivals, received_arrivals) = channel(MOST_ARRIVALS);
        let listener = plan.listen(&mut table, arrivals.clone()).await?;
        let inviter = plan.seat_inviter(&table, arrivals, &news);

        let room = Room::new(table.room.clone(), record, plan.room_config, Duration::ZERO);
        let invitation = table.invitation.clone();
        let mut saver = TableSaver::new(plan.file, table, plan.record_copy, news.clone());
        // An invitation is given out only once its table would survive a crash.
        saver.save(&room);
        news.send(News::Invitation(invitation));

        Ok(Self {
            room,
            opened_at: Instant::now(),
            listener,
            connections: Connections::new(received_arrivals),
            inviter,
            bot_jobs: JoinSet::new(),
            saver,
            news,
            reported_knocks: Vec::new(),
            farewell: plan.config.limits.farewell.0,
        })
    }

    async fn run(&mut self, mut inputs: Inputs) -> Ending {
        loop {
            let deadline = self.room.tick(self.now());
            self.start_bot_job();
            // Saving comes before sending, so that no guest sees an action that a crash could undo.
            self.saver.save(&self.room);
            self.send_outputs();
            self.report_knocks();
            if self.room.is_done() {
                return Ending::Done;
            }

            tokio::select! {
                () = sleep_until_or_for_ever(deadline.map(|time| self.opened_at + time)) => {}
                Some(thought) = self.bot_jobs.join_next() => match thought {
                    Ok(result) => self.room.finish_job(result),
                    Err(error) => warn!("a bot could not choose its card: {error}"),
                },
                event = self.connections.next_event() => self.handle_connection_event(event),
                // A table does not outlive its inviter's seat.
                Some(ending) = self.inviter.ended() => return ending,
                input = inputs.recv() => match input {
                    Some(SessionInput::Leave | SessionInput::Stop) | None => return Ending::Done,
                    Some(SessionInput::Inviter(request)) => {
                        self.room.handle_inviter(request, self.now());
                    }
                    // The rest is what the inviter asks as a player.
                    Some(input) => self.inviter.send(input),
                },
            }
        }
    }

    /// Tells the guests, waits for them to hear it, and deletes the table's files. So only a table
    /// that was cut off by a crash is ever resumed.
    async fn close(mut self) {
        self.inviter.send(SessionInput::Stop);
        self.room.close();
        self.send_outputs();
        self.connections.shut_down(self.farewell).await;
        // The inviter's visit writes one of the files that are about to be deleted. If it has
        // ended already, this does not wait.
        self.inviter.ended().await;
        self.saver.close().await;
        self.listener.close().await;
    }

    fn now(&self) -> Duration {
        self.opened_at.elapsed()
    }

    fn handle_connection_event(&mut self, event: ConnectionEvent) {
        let now = self.now();
        match event {
            ConnectionEvent::Opened { peer, identity } => self.room.connected(peer, identity, now),
            ConnectionEvent::Line { peer, line } => self.room.received(peer, &line, now),
            ConnectionEvent::Lost { peer } => self.room.disconnected(peer, now),
        }
    }

    fn start_bot_job(&mut self) {
        if let Some(job) = self.room.take_job() {
            self.bot_jobs.spawn_blocking(|| job.run());
        }
    }

    fn send_outputs(&mut self) {
        for output in self.room.take_outputs() {
            match output {
                Output::Send(peer, line) => self.connections.send(peer, line),
                Output::Close(peer) => self.connections.close(peer),
            }
        }
    }

    fn report_knocks(&mut self) {
        let knocks = self.room.knocks();
        if knocks != self.reported_knocks {
            self.reported_knocks.clone_from(&knocks);
            self.news.send(News::Knocks(knocks));
        }
    }
}

async fn sleep_until_or_for_ever(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => std::future::pending().await,
    }
}

/// The steps of opening a table.
impl HostPlan {
    fn introduction(&self) -> Option<&Introduction> {
        match &self.hosted_by {
            HostedBy::Inviter(introduction) => Some(introduction),
            HostedBy::Nobody { .. } => None,
        }
    }

    fn new_table(&self) -> SavedTable {
        let guests_to_start = match self.hosted_by {
            HostedBy::Inviter(_) => None,
            HostedBy::Nobody { guests } => Some(guests),
        };
        SavedTable::new(self.rules.clone(), self.seed, guests_to_start)
    }

    /// A table that is resumed listens where it was. A new one learns here where it is.
    async fn listen(
        &self,
        table: &mut SavedTable,
        arrivals: Sender<Arrival>,
    ) -> Result<Box<dyn Listener>, NetworkError> {
        let last_location = table.location();
        let is_new = last_location.is_none();
        let plan = ListenPlan {
            key: table.key,
            inviter_name: self.introduction().map(|inviter| inviter.name.as_str()),
            last_location,
            config: &self.config,
            arrivals,
        };
        let listener = self.network.listen(plan).await?;
        if is_new {
            table.set_location(listener.location());
        }
        let Location { addresses, relay, .. } = table.location().unwrap_or_default();
        info!(is_new, ?addresses, relay, "the table is open");
        Ok(listener)
    }

    fn seat_inviter(
        &self,
        table: &SavedTable,
        arrivals: Sender<Arrival>,
        news: &NewsSender,
    ) -> InviterSeat {
        let Some(introduction) = self.introduction() else { return InviterSeat::default() };
        let plan = JoinPlan {
            invitation: table.invitation.clone(),
            introduction: introduction.clone(),
            network: self.network.clone(),
            config: self.config.clone(),
            store: self.store.clone(),
            record_copy: self.record_copy.clone(),
        };
        // The inviter's key is the table's own.
        let seat_file = SeatFile::of_inviter(self.file.inviter_seat_path(), table.key);
        InviterSeat::take(Visit::new(plan, seat_file, news.clone()), arrivals)
    }
}
