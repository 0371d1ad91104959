//! The table with friends at which the player sits: its session, and what that has told.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::*;

use super::link::Link;
use super::rules::{Manner, Rules};
use super::start::{challenge_window, levels};
use crate::app::shell::{Clock, Dialog, Disk, Flags, Nav, Notices, Preferences, Screen, Stage};
use crate::app::shell::{Tuning, Waker};
use crate::host::Update;
use crate::net::{
    self, Ending, Introduction, Invitation, InviterRequest, Knock, Lobby, Network, News,
};
use crate::net::{
    HostPlan, HostedBy, JoinPlan, Session, SessionInput, TableFile, TableRules, Verdict,
};

/// What the player asks of a table with friends.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum FriendsAction {
    Host,
    Join(Invitation),
    Command(InviterRequest),
    /// Shows the lobby or the match again.
    Return,
    Leave,
}

/// What the game may contact. Tests put a network in memory in its place.
#[derive(Resource, Clone)]
pub struct NetworkInUse(pub Network);

impl FromWorld for NetworkInUse {
    fn from_world(world: &mut World) -> Self {
        Self(Network::real(world.resource::<Flags>().listen))
    }
}

/// A session, and its news.
pub struct Connection {
    session: Session,
    news: Mutex<Receiver<News>>,
}

impl Connection {
    /// Starts a session whose every piece of news wakes the game.
    pub fn open(
        waker: &Waker,
        start: impl FnOnce(Box<dyn Fn(News) + Send + Sync>) -> Session,
    ) -> Self {
        let ((tell, news), waker) = (mpsc::channel(), waker.clone());
        let session = start(Box::new(move |news| {
            if !matches!(news, News::Message(_)) && tell.send(news).is_ok() {
                waker.wake();
            }
        }));
        Self { session, news: Mutex::new(news) }
    }

    pub fn next(&self) -> Option<News> {
        self.news.lock().ok()?.try_recv().ok()
    }
}

#[derive(Resource, Default)]
pub struct Friends {
    connection: Option<Connection>,
    /// Sessions that are saying their last words, for which no frame waits.
    closing: Vec<Connection>,
    pub table: FriendsTable,
}

/// What is known of the table. It outlasts the session, for the result's sake.
#[derive(Default)]
pub struct FriendsTable {
    pub is_host: bool,
    pub invitation: Option<Invitation>,
    pub lobby: Option<Lobby>,
    pub knocks: Vec<Knock>,
    pub has_knocked: bool,
    pub is_reconnecting: bool,
    pub verdict: Option<Verdict>,
    pub ending: Option<Ending>,
    /// The match so far as one snapshot, and what it waits for, to be put on the table again.
    updates: Vec<Update>,
    to_rules: Option<Sender<Update>>,
}

impl Friends {
    pub fn is_at_a_table(&self) -> bool {
        self.connection.is_some()
    }

    pub fn close(&mut self, connection: Option<Connection>) {
        self.closing
            .extend(connection.inspect(|connection| connection.session.send(SessionInput::Leave)));
    }

    fn begin(&mut self, connection: Connection, is_host: bool) {
        let last = self.connection.replace(connection);
        self.close(last);
        self.table = FriendsTable { is_host, ..default() };
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Friends>()
        .init_resource::<NetworkInUse>()
        .add_systems(Update, take_news.in_set(Stage::Prepare))
        .add_observer(gather);
}

fn introduction(preferences: &Preferences, flags: &Flags) -> Introduction {
    let (name, portrait) = (preferences.name.clone(), preferences.portrait.clone());
    Introduction { name, portrait, seat: None, is_bot: flags.autoplay }
}

fn gather(
    gather: On<FriendsAction>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    (disk, waker, network): (Res<Disk>, Res<Waker>, Res<NetworkInUse>),
    (preferences, tuning, flags): (Res<Preferences>, Res<Tuning>, Res<Flags>),
) {
    match gather.clone() {
        FriendsAction::Host => disk.ask(|store, _| TableFile::new(store), host_at),
        FriendsAction::Join(invitation) => {
            let plan = JoinPlan {
                invitation,
                introduction: introduction(&preferences, &flags),
                network: network.0.clone(),
                config: tuning.network.clone(),
                store: disk.store.clone(),
                record_copy: flags.record.clone(),
            };
            friends.begin(Connection::open(&waker, |tell| net::join(plan, tell)), false);
            commands.run_system_cached(show);
        }
        FriendsAction::Command(command) => friends
            .connection
            .iter()
            .for_each(|connection| connection.session.send(SessionInput::Inviter(command.clone()))),
        FriendsAction::Return => commands.run_system_cached(show),
        FriendsAction::Leave => {
            let connection = friends.connection.take();
            friends.close(connection);
            friends.table = FriendsTable::default();
            commands.trigger(Nav::Go(Screen::Menu));
        }
    }
}

/// Opens the table of this file, which is a new one or one that was cut off.
pub fn host_at(
    In(file): In<TableFile>,
    mut commands: Commands,
    (mut friends, flags): (ResMut<Friends>, Res<Flags>),
    (disk, waker, network): (Res<Disk>, Res<Waker>, Res<NetworkInUse>),
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    let levels = levels(&preferences, &tuning);
    let plan = HostPlan {
        file,
        table: TableRules {
            mode: preferences.mode,
            rules: preferences.rules,
            levels: [levels.partner, levels.opponents],
            hints: false,
            turn_clock: None,
        },
        seed: flags.seed,
        hosted_by: HostedBy::Inviter(introduction(&preferences, &flags)),
        room_config: net::RoomConfig {
            ai: tuning.ai.clone(),
            limits: tuning.network.limits.clone(),
            speed: flags.speed,
            challenge_window: challenge_window(&preferences, &tuning),
        },
        network: network.0.clone(),
        config: tuning.network.clone(),
        store: disk.store.clone(),
        record_copy: flags.record.clone(),
    };
    friends.begin(Connection::open(&waker, |tell| net::host(plan, tell)), true);
    commands.run_system_cached(show);
}

/// Puts the match on the table or, before there is one, opens the lobby.
fn show(mut commands: Commands, mut friends: ResMut<Friends>, flags: Res<Flags>) {
    let Friends { connection: Some(connection), table, .. } = &mut *friends else { return };
    let (to_rules, updates) = mpsc::channel();
    table.updates.iter().for_each(|update| drop(to_rules.send(update.clone())));
    let order = connection.session.sender();
    let link = Link::afar(move |request| order(SessionInput::Request(request)), updates);
    let gives_hints = table.lobby.as_ref().is_some_and(|lobby| lobby.table.hints);
    let manner = Manner { is_playing: !flags.autoplay, pauses_for_dialogs: false, gives_hints };
    if let Some(rules) = Rules::new(link, manner) {
        table.to_rules = Some(to_rules);
        rules.put_on_table(&mut commands);
        commands.trigger(Nav::Go(Screen::Match));
    } else {
        commands.trigger(Nav::Go(Screen::Menu));
        commands.trigger(Nav::Open(Dialog::Lobby));
    }
}

fn take_news(
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    (mut notices, mut clock): (ResMut<Notices>, ResMut<Clock>),
) {
    let has_ended = |connection: &Connection| {
        std::iter::from_fn(|| connection.next()).any(|news| matches!(news, News::Ended(_)))
    };
    friends.closing.retain(|connection| !has_ended(connection));
    while let Some(news) = friends.connection.as_ref().and_then(Connection::next) {
        clock.keep_awake();
        let table = &mut friends.table;
        match news {
            News::Invitation(invitation) => table.invitation = Some(invitation),
            News::Knocks(knocks) => table.knocks = knocks,
            News::Knocked => table.has_knocked = true,
            News::Lobby(lobby) => {
                // Each match has a shuffle of its own.
                if table.lobby.as_ref().is_some_and(|old| old.commitment != lobby.commitment) {
                    table.updates.clear();
                }
                (table.lobby, table.is_reconnecting) = (Some(*lobby), false);
            }
            News::Update(update) => table.pass_on(update, &mut commands),
            News::Finished(record, verdict) => {
                table.verdict = Some(verdict);
                table.pass_on(Update::Finished(record), &mut commands);
            }
            News::Reconnecting => table.is_reconnecting = true,
            News::Trouble(trouble) => notices.report([trouble]),
            News::Ended(ending) => {
                (table.ending, table.is_reconnecting) = (Some(ending), false);
                // Whoever has the whole match is told on the result, and loses nothing.
                if table.verdict.is_none() {
                    commands.trigger(Nav::Open(Dialog::Parted));
                }
                friends.connection = None;
            }
            News::Nearby(_) | News::Message(_) => {}
        }
    }
}

impl FriendsTable {
    fn pass_on(&mut self, update: Update, commands: &mut Commands) {
        if let Update::Snapshot { .. } = &update {
            let is_another_match = self.updates.is_empty();
            self.updates.clear();
            if is_another_match {
                (self.verdict, self.to_rules) = (None, None);
                commands.run_system_cached(show);
            }
        }
        self.to_rules.iter().for_each(|rules| drop(rules.send(update.clone())));
        match (&mut self.updates[..], update) {
            (_, Update::Said { .. } | Update::Refused(_)) => {}
            ([Update::Snapshot { seen: all, .. }, ..], Update::Applied { seen, .. }) => {
                all.push(seen)
            }
            (_, update) => {
                self.updates.pop_if(|last| matches!(last, Update::Waiting(_)));
                self.updates.push(update);
            }
        }
    }
}
