//! What a session tells the player.

use std::sync::Arc;

use super::invitation::Invitation;
use super::lobby::Lobby;
use super::room::Knock;
use super::transport::{NearbyTable, NetworkError, NoAnswer};
use super::wire::{Dismissal, ToGuest};
use super::witness::Verdict;
use crate::host::Update;
use crate::notation::Record;
use crate::rules::{Event, View};
use crate::store::Trouble;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The table is open, or there is a change in who can reach it and how.
    Invitation(Invitation, Reach),
    Nearby(Vec<NearbyTable>),
    /// Who is waiting for the inviter to admit them.
    Knocks(Vec<Knock>),
    /// The guest is waiting to be admitted.
    Knocked,
    Lobby(Box<Lobby>),
    Update(Update),
    /// The guest's own record of the match, as it goes into their History.
    Finished(Box<Record>, Verdict),
    /// The same for a match that the host has ended for good.
    Abandoned(Box<Record>),
    /// The same for one whose end the guest will never be told, as far as they saw it.
    Recollected(Box<Record>),
    /// The record of a match that the guest has only watched.
    Watched(Box<Record>),
    /// A message of the host's as it came. The news that it amounts to follows.
    Message(Box<CheckedMessage>),
    Reconnecting,
    Trouble(Trouble),
    /// Always last.
    Ended(Ending),
}

/// Who can reach a table just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Those who can reach one of its addresses. It uses no relay.
    Near,
    /// The same, until a relay answers.
    NearForNow,
    Anywhere,
}

/// A message that has passed the guest's checks, and whose free text has been made plain.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedMessage {
    pub message: ToGuest,
    pub finding: Option<Finding>,
}

/// What the guest worked out in checking a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// What an action caused, and how the match stands after it. A snapshot has no events.
    Position {
        events: Vec<Event>,
        view: Box<View>,
    },
    Verdict(Verdict),
}

/// Why a session is over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("the table is closed")]
    Done,
    #[error("{}", explain(*.0))]
    Dismissed(Dismissal),
    #[error("the host has a newer version of Ronda: you must update yours")]
    UpdateYours,
    #[error("the host has an older version of Ronda, and must update it")]
    HostMustUpdate,
    #[error("the host could not be reached: {0}")]
    Unreachable(NoAnswer),
    #[error("the host cannot be trusted: {0}")]
    BadHost(String),
    #[error("the network could not be used: {0}")]
    NoNetwork(String),
}

impl From<NetworkError> for Ending {
    fn from(NetworkError(cause): NetworkError) -> Self {
        Self::NoNetwork(cause)
    }
}

fn explain(reason: Dismissal) -> &'static str {
    match reason {
        Dismissal::HostLeft => "the host has left",
        Dismissal::Removed => "the host has removed you from the table",
        Dismissal::Full => "the table is full, or its match has begun",
        Dismissal::NotInvited => "the host has not admitted you",
        Dismissal::Replaced => "you have taken this seat from another window",
        Dismissal::Misbehaved => "the host dropped you for breaking the protocol or its limits",
        Dismissal::Adjourned => "the host has closed the table for now, and keeps your seat",
        Dismissal::Version => "the host has another version of Ronda",
    }
}

/// Where news goes. It calls back on the session's thread.
#[derive(Clone)]
pub struct NewsSender(Arc<dyn Fn(News) + Send + Sync>);

impl NewsSender {
    pub fn new(on_news: impl Fn(News) + Send + Sync + 'static) -> Self {
        Self(Arc::new(on_news))
    }

    pub fn send(&self, news: News) {
        self.0(news);
    }
}
