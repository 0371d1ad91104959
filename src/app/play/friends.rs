//! The table with friends at which the player sits: its session, and what that has told.

use bevy::prelude::*;

use super::connection::Connection;
use super::rules::{Rules, SendRequest};
use crate::app::shell::{AsksBeforeQuitting, Flags, Notices, PlayedBy, Stage, TableKind};
use crate::net::{
    Ending, Invitation, Knock, Lobby, News, Occupant, Reach, SessionInput, TableStage, Verdict,
};
use crate::notation::Player;

#[derive(Resource, Default)]
pub struct Friends {
    pub(super) connection: Option<Connection>,
    /// Sessions that are saying goodbye. Dropping one waits for that, which no frame should.
    closing: Vec<Connection>,
    pub table: FriendsTable,
}

/// What is known of the table. It outlasts the session, for the result's sake.
#[derive(Default)]
pub struct FriendsTable {
    pub is_host: bool,
    pub invitation: Option<Invitation>,
    /// Only the host knows it.
    pub reach: Option<Reach>,
    pub lobby: Option<Lobby>,
    /// Who sits where in the latest match. The lobby moves on while its result is still shown.
    pub places_in_match: Vec<Occupant>,
    pub knocks: Vec<Knock>,
    pub has_knocked: bool,
    pub is_reconnecting: bool,
    pub verdict: Option<Verdict>,
    pub ending: Option<Ending>,
    pub(super) progress: MatchProgress,
}

impl FriendsTable {
    /// Whether a match is under way, even an adjourned one.
    pub fn is_in_mid_match(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.stage == TableStage::Playing)
    }

    pub fn is_on_break(&self) -> bool {
        self.lobby
            .as_ref()
            .is_some_and(|lobby| lobby.seat.is_some_and(|own| lobby.is_on_break(own)))
    }

    /// Whether anyone is here beside the player.
    fn has_company(&self) -> bool {
        let Some(lobby) = &self.lobby else { return false };
        let seated = lobby.places.iter().filter(|it| it.player == Player::Human && it.connected);
        seated.count() + lobby.watchers().len() > 1
    }

    /// The kind of table that its match is for the player just now.
    pub(super) fn kind(&self, is_watching: bool, flags: &Flags) -> TableKind {
        if is_watching {
            return TableKind::Watching;
        }
        let has_stand_in = self.is_on_break() && self.is_in_mid_match();
        TableKind::Friends {
            played_by: if has_stand_in { PlayedBy::Bot } else { flags.played_by() },
            has_hints: !has_stand_in && self.lobby.as_ref().is_some_and(|lobby| lobby.table.hints),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum MatchProgress {
    /// The next snapshot is that of a new match, which goes on the table.
    #[default]
    NotBegun,
    Begun,
    /// The player is coming back to the match, whose snapshot has been asked for.
    Returning,
    /// It has ended, and its result is on the table.
    Ended,
}

impl Friends {
    pub fn is_at_a_table(&self) -> bool {
        self.connection.is_some()
    }

    /// How many sessions still hold their files.
    pub fn sessions_closing(&self) -> usize {
        self.closing.len()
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
        let is_gathering = |lobby: &Lobby| lobby.stage == TableStage::Gathering;
        self.table.progress != MatchProgress::NotBegun
            && !self.table.lobby.as_ref().is_some_and(is_gathering)
    }

    /// The match goes on the table again as soon as the session has sent it.
    pub(super) fn return_to_match(&mut self) {
        self.table.progress = MatchProgress::Returning;
        self.send(SessionInput::ResendMatch);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Friends>()
        .add_systems(Update, forget_closed_sessions.in_set(Stage::Prepare))
        .add_systems(Update, (follow_portraits, follow_break, guard_quitting).in_set(Stage::Act))
        .add_observer(send_request);
}

fn send_request(request: On<SendRequest>, friends: Res<Friends>, kind: Res<TableKind>) {
    if kind.is_with_friends() {
        friends.send(SessionInput::Request(request.0));
    }
}

fn follow_portraits(friends: Res<Friends>, kind: Res<TableKind>, mut rules: ResMut<Rules>) {
    if !kind.is_with_friends() {
        return;
    }
    for (seat, place) in rules.board().mode().seats().zip(&friends.table.places_in_match) {
        if rules.portraits[seat] != place.portrait {
            rules.portraits[seat].clone_from(&place.portrait);
        }
    }
}

fn follow_break(friends: Res<Friends>, mut kind: ResMut<TableKind>, flags: Res<Flags>) {
    if matches!(*kind, TableKind::Friends { .. }) && friends.table.is_in_mid_match() {
        kind.set_if_neq(friends.table.kind(false, &flags));
    }
}

fn guard_quitting(friends: Res<Friends>, mut asks: ResMut<AsksBeforeQuitting>, flags: Res<Flags>) {
    let table = &friends.table;
    let is_needed = table.is_host && (table.is_in_mid_match() || table.has_company());
    asks.0 = is_needed && friends.is_at_a_table() && !flags.quit_when_over;
}

fn forget_closed_sessions(mut friends: ResMut<Friends>, mut notices: ResMut<Notices>) {
    for mut connection in std::mem::take(&mut friends.closing) {
        let mut has_ended = false;
        for news in connection.take_news() {
            match news {
                News::Trouble(trouble) => notices.report([trouble]),
                News::Ended(_) => has_ended = true,
                _ => {}
            }
        }
        if !has_ended {
            friends.closing.push(connection);
        }
    }
}
