//! The session that hosts a table.
//!
//! The [`Room`] makes every decision, but has no sockets, clock, threads or files. A [`Server`]
//! gives it those. In a loop, it lets the room do what is due, saves the table, sends the room's
//! messages, and waits for the next thing to happen.

use std::path::PathBuf;
use std::time::Duration;

use tokio::sync::mpsc::{Sender, channel};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tracing::{info, warn};

use super::connections::{ConnectionEvent, Connections};
use super::files::{SavedTable, SeatFile, TableFile};
use super::guest::Introduction;
use super::inviter_seat::InviterSeat;
use super::lobby::TableRules;
use super::news::{Ending, News, NewsSender, Reach};
use super::room::{Knock, Output, Room, RoomConfig, Unattended};
use super::room_clock::RoomClock;
use super::session::{Inputs, Session, SessionInput};
use super::table_saver::TableSaver;
use super::transport::{Arrival, ListenPlan, Listener, Location, Network, NetworkError};
use super::visit::{JoinPlan, Visit};
use crate::config::NetworkConfig;
use crate::host::JobResult;
use crate::store::Store;

/// The most new connections that wait for the server to take them.
const MOST_ARRIVALS: usize = 8;
/// A table that has been closed for longer than this begins a new evening.
const BETWEEN_EVENINGS: Duration = Duration::from_hours(6);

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
    /// `ronda-cli host`, which has no seat.
    Nobody(Unattended),
}

/// Opens a table, and serves it until it closes.
pub fn host(plan: HostPlan, on_news: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::spawn(on_news, async move |inputs, news| {
        let mut server = match Server::open(plan, news).await {
            Ok(server) => server,
            Err(error) => return error.into(),
        };
        let closing = server.run(inputs).await;
        server.close(closing).await
    })
}

/// Why a table closes.
enum Closing {
    ForNow,
    ForGood,
    /// A table does not stay open without its inviter's seat.
    InviterGone(Ending),
}

struct Server {
    room: Room,
    clock: RoomClock,
    listener: Box<dyn Listener>,
    locations: watch::Receiver<Location>,
    wants_relay: bool,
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
        let mut table = plan.left_table().unwrap_or_else(|| plan.new_table());
        let record = plan.file.take_record();

        let (arrivals, received_arrivals) = channel(MOST_ARRIVALS);
        let listener = plan.listen(&table, arrivals.clone()).await?;
        let locations = listener.locations();
        table.set_location(locations.borrow().clone());
        let inviter = plan.seat_inviter(&table, arrivals, &news);

        let mut server = Self {
            room: Room::new(table.room.clone(), record, plan.room_config, Duration::ZERO),
            clock: RoomClock::starting_at(Instant::now()),
            wants_relay: listener.wants_relay(),
            listener,
            locations,
            connections: Connections::new(received_arrivals),
            inviter,
            bot_jobs: JoinSet::new(),
            saver: TableSaver::new(plan.file, table, plan.record_copy, news.clone()),
            news,
            reported_knocks: Vec::new(),
            farewell: plan.config.limits.farewell.0,
        };
        server.update_invitation();
        Ok(server)
    }

    async fn run(&mut self, mut inputs: Inputs) -> Closing {
        loop {
            let now = self.now();
            let deadline = self.room.tick(now);
            self.start_bot_job();
            // Saving comes before sending, so that no guest sees an action that a crash could undo.
            self.saver.save(&self.room);
            self.send_outputs();
            self.report_knocks();
            if self.room.is_done() {
                return Closing::ForGood;
            }

            let waking = self.clock.plan_waking(deadline, Instant::now());
            tokio::select! {
                () = sleep_until_or_for_ever(waking) => {}
                Some(thought) = self.bot_jobs.join_next() => match thought {
                    Ok(result) => self.room.finish_job(result),
                    Err(error) => warn!("a bot could not choose its card: {error}"),
                },
                event = self.connections.next_event() => self.handle_connection_event(event),
                Ok(()) = self.locations.changed() => self.update_invitation(),
                Some(ending) = self.inviter.ended() => return Closing::InviterGone(ending),
                input = inputs.recv() => match input {
                    Some(SessionInput::Leave | SessionInput::Stop) | None => return Closing::ForNow,
                    Some(SessionInput::Forget) => return Closing::ForGood,
                    Some(SessionInput::RenewInvitation) => {
                        self.saver.table.renew_invitation();
                        self.update_invitation();
                    }
                    Some(SessionInput::Inviter(request)) => {
                        let now = self.now();
                        self.room.handle_inviter(request, now);
                    }
                    // The rest is what the inviter asks as a player.
                    Some(input) => self.inviter.send(input),
                },
            }
        }
    }

    /// Tells the guests, and waits for them to hear it.
    async fn close(mut self, closing: Closing) -> Ending {
        let is_for_good = matches!(closing, Closing::ForGood);
        if is_for_good {
            self.room.close_for_good();
        } else {
            self.room.adjourn();
        }
        self.send_outputs();
        self.connections.shut_down(self.farewell).await;
        // The inviter's visit ends at the same message, once it has written its files.
        self.inviter.send(SessionInput::Stop);
        self.inviter.ended().await;
        self.saver.close(&self.room, is_for_good).await;
        self.listener.close().await;
        if let Closing::InviterGone(ending) = closing { ending } else { Ending::Done }
    }

    fn now(&mut self) -> Duration {
        self.clock.read(Instant::now())
    }

    /// Makes the invitation name where the table is now, and tells everyone.
    fn update_invitation(&mut self) {
        let location = self.locations.borrow_and_update().clone();
        let reach = match (location.is_relay_reached, self.wants_relay) {
            (true, _) => Reach::Anywhere,
            (false, true) => Reach::NearForNow,
            (false, false) => Reach::Near,
        };
        info!(addresses = ?location.addresses, relay = location.relay, ?reach, "the table is open");
        self.saver.table.set_location(location);
        let invitation = self.saver.table.invitation.clone();
        self.room.set_invitation(invitation.clone());
        // An invitation is given out only once its table would survive a crash.
        self.saver.save(&self.room);
        self.news.send(News::Invitation(invitation, reach));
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
            HostedBy::Nobody(_) => None,
        }
    }

    fn new_table(&self) -> SavedTable {
        let unattended = match self.hosted_by {
            HostedBy::Inviter(_) => None,
            HostedBy::Nobody(unattended) => Some(unattended),
        };
        SavedTable::new(self.rules.clone(), self.seed, unattended)
    }

    /// The table that the file holds, if it holds one.
    fn left_table(&mut self) -> Option<SavedTable> {
        let mut table = self.file.take_table()?;
        let closed_for = self.file.age();
        // By now its guests have stopped trying to come back by themselves.
        if self.introduction().is_some() && closed_for > self.config.limits.come_back.0 {
            table.room.adjourn();
        }
        if closed_for > BETWEEN_EVENINGS {
            table.room.tally.begin_evening();
        }
        table.is_closed = false;
        Some(table)
    }

    /// A table that is opened again listens where it was.
    async fn listen(
        &self,
        table: &SavedTable,
        arrivals: Sender<Arrival>,
    ) -> Result<Box<dyn Listener>, NetworkError> {
        let plan = ListenPlan {
            key: table.key,
            inviter_name: self.introduction().map(|inviter| inviter.name.as_str()),
            last_location: table.location(),
            config: &self.config,
            arrivals,
        };
        self.network.listen(plan).await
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
