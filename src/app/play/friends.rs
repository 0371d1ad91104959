//! The table with friends at which the player sits: its session, and what that has told.

use bevy::prelude::*;

use super::connection::Connection;
use super::open_table::open_remote_table;
use super::rules::{Rules, SendRequest, UpdateArrived};
use crate::app::shell::{Clock, Dialog, Flags, Nav, Notices, Screen, Stage, TableKind};
use crate::host::Update;
use crate::net::{Ending, Invitation, Knock, Lobby, News, SessionInput, Verdict};

#[derive(Resource, Default)]
pub struct Friends {
    connection: Option<Connection>,
    /// Sessions that are saying goodbye. Dropping one waits for that, which no frame should.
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
    progress: MatchProgress,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum MatchProgress {
    /// The next snapshot is that of a new match, which goes on the table.
    #[default]
    NotBegun,
    Begun,
    /// The player is coming back to the match, whose snapshot has been asked for.
    Returning,
}

/// One piece of the session's news. Each takes its full effect before the next.
#[derive(Event)]
struct NewsArrived(News);

impl Friends {
    pub fn is_at_a_table(&self) -> bool {
        self.connection.is_some()
    }

    /// Ends a session without waiting for it.
    pub fn close(&mut self, connection: Connection) {
        connection.send(SessionInput::Leave);
        self.closing.push(connection);
    }

    pub(super) fn take_session(&mut self, connection: Connection, is_host: bool) {
        self.leave();
        self.connection = Some(connection);
        self.table.is_host = is_host;
    }

    pub(super) fn leave(&mut self) {
        if let Some(connection) = self.connection.take() {
            self.close(connection);
        }
        self.table = FriendsTable::default();
    }

    pub(super) fn send(&self, input: SessionInput) {
        if let Some(connection) = &self.connection {
            connection.send(input);
        }
    }

    pub(super) fn has_match(&self) -> bool {
        self.table.progress != MatchProgress::NotBegun
    }

    /// The match goes on the table again as soon as the session has sent it.
    pub(super) fn return_to_match(&mut self) {
        self.table.progress = MatchProgress::Returning;
        self.send(SessionInput::ResendMatch);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Friends>()
        .add_systems(Update, (forget_closed_sessions, collect_news).in_set(Stage::Prepare))
        .add_systems(Update, follow_portraits.in_set(Stage::Act))
        .add_observer(take_news)
        .add_observer(send_request);
}

fn send_request(request: On<SendRequest>, friends: Res<Friends>, kind: Res<TableKind>) {
    if kind.is_with_friends() {
        friends.send(SessionInput::Request(request.0));
    }
}

fn follow_portraits(friends: Res<Friends>, kind: Res<TableKind>, mut rules: ResMut<Rules>) {
    let Some(lobby) = friends.table.lobby.as_ref().filter(|_| kind.is_with_friends()) else {
        return;
    };
    for (seat, place) in lobby.table.mode.seats().zip(&lobby.places) {
        if rules.portraits[seat] != place.portrait {
            rules.portraits[seat].clone_from(&place.portrait);
        }
    }
}

fn forget_closed_sessions(mut friends: ResMut<Friends>) {
    for mut connection in std::mem::take(&mut friends.closing) {
        let news = connection.take_news();
        let has_ended = news.iter().any(|news| matches!(news, News::Ended(_)));
        if !has_ended {
            friends.closing.push(connection);
        }
    }
}

fn collect_news(mut commands: Commands, mut friends: ResMut<Friends>, mut clock: ResMut<Clock>) {
    let Some(connection) = &mut friends.connection else { return };
    for news in connection.take_news() {
        clock.keep_awake();
        commands.trigger(NewsArrived(news));
    }
}

fn take_news(
    news: On<NewsArrived>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    mut notices: ResMut<Notices>,
) {
    let table = &mut friends.table;
    match news.0.clone() {
        News::Invitation(invitation) => table.invitation = Some(invitation),
        News::Knocks(knocks) => table.knocks = knocks,
        News::Knocked => table.has_knocked = true,
        News::Lobby(lobby) => {
            // Each match has a shuffle of its own.
            if table.lobby.as_ref().is_some_and(|old| old.commitment != lobby.commitment) {
                table.progress = MatchProgress::NotBegun;
            }
            table.lobby = Some(*lobby);
            table.is_reconnecting = false;
        }
        News::Update(update) => commands.run_system_cached_with(pass_on_update, update),
        News::Finished(record, verdict) => {
            table.verdict = Some(verdict);
            commands.run_system_cached_with(pass_on_update, Update::Finished(record));
        }
        News::Reconnecting => table.is_reconnecting = true,
        News::Trouble(trouble) => notices.report([trouble]),
        News::Ended(ending) => {
            table.ending = Some(ending);
            table.is_reconnecting = false;
            // Whoever has the whole match is told on the result, and loses nothing.
            if table.verdict.is_none() {
                commands.trigger(Nav::Open(Dialog::Parted));
            }
            friends.connection = None;
        }
        News::Nearby(_) | News::Message(_) => {}
    }
}

/// Gives an update to the rules, unless the player is looking at another table, such as a replay.
fn pass_on_update(
    In(update): In<Update>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    kind: Res<TableKind>,
    flags: Res<Flags>,
) {
    let table = &mut friends.table;
    let is_snapshot = matches!(update, Update::Snapshot { .. });
    if is_snapshot && table.progress != MatchProgress::Begun {
        if table.progress == MatchProgress::NotBegun {
            table.verdict = None;
        }
        table.progress = MatchProgress::Begun;
        let has_hints = table.lobby.as_ref().is_some_and(|lobby| lobby.table.hints);
        let kind = TableKind::Friends { played_by: flags.played_by(), has_hints };
        commands.queue(open_remote_table(kind));
        commands.trigger(UpdateArrived(update));
        commands.trigger(Nav::Go(Screen::Table));
    } else if kind.is_with_friends() {
        commands.trigger(UpdateArrived(update));
    }
}
