//! A person at a table.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::net::bytes::Bytes32;
use crate::net::lobby::PeerId;
use crate::net::wire::{Body, Hello, ToGuest, Wish};
use crate::notation::{Header, is_profile_name, plain_name};

/// Someone with a seat, a watcher, or someone who knocks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    /// The public key of their connection, which nobody else can use.
    pub identity: Bytes32,
    pub name: String,
    pub portrait: String,
    /// Whether they have said that the finished record is safe with them.
    pub has_record: bool,
    /// Whether they have been away for all of the match so far.
    #[serde(default)]
    pub has_missed_match: bool,
    /// Whether they have given up their seat, which is theirs only until the match ends.
    #[serde(default)]
    pub has_left: bool,
    #[serde(default)]
    pub is_on_break: bool,
    #[serde(default)]
    pub is_ready: bool,
    /// The messages that tell of a match which ended without them, until they have its record.
    #[serde(default)]
    pub owed: Vec<ToGuest>,
    #[serde(skip)]
    pub wish: Wish,
    #[serde(skip)]
    pub pledge: Option<Bytes32>,
    #[serde(skip)]
    pub share: Option<Bytes32>,
    #[serde(skip)]
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Presence {
    Here(PeerId),
    /// Their connection is lost, and the table waits for them.
    Lost {
        since: Duration,
    },
    /// A bot plays for them.
    #[default]
    Away,
}

impl Member {
    pub fn new(identity: Bytes32, hello: &Hello) -> Self {
        let mut member = Self {
            identity,
            name: String::new(),
            portrait: String::new(),
            has_record: false,
            has_missed_match: false,
            has_left: false,
            is_on_break: false,
            // Someone who has just come is in no review.
            is_ready: true,
            owed: Vec::new(),
            wish: hello.wish.filter(|_| hello.agreed_protocol() > 1).unwrap_or_default(),
            pledge: None,
            share: None,
            presence: Presence::Away,
        };
        member.introduce(&hello.name, &hello.portrait);
        member
    }

    /// The name and the portrait are a stranger's words, and are made harmless here.
    pub fn introduce(&mut self, name: &str, portrait: &str) {
        self.name = plain_name(name.trim());
        self.portrait = if is_profile_name(portrait) { portrait.to_owned() } else { String::new() };
    }

    /// Adds a number to their name, if it could be taken for one of these.
    pub fn tell_apart_from(&mut self, others: &[String]) {
        let is_taken = |name: &str| others.iter().any(|other| gist_of(other) == gist_of(name));
        if gist_of(&self.name).is_empty() || !is_taken(&self.name) {
            return;
        }
        let stem: String = self.name.chars().take(Header::MAX_NAME - " 99".len()).collect();
        let mut numbered = (2..100).map(|number| format!("{stem} {number}"));
        self.name = numbered.find(|name| !is_taken(name)).unwrap_or(stem);
    }

    /// A guest of protocol 1 cannot be told of one, and so would never confirm it.
    pub fn forget_abandoned_match(&mut self) {
        if matches!(self.owed.last(), Some(ToGuest { body: Body::Abandoned { .. }, .. })) {
            self.owed.clear();
        }
    }

    pub fn peer(&self) -> Option<PeerId> {
        if let Presence::Here(peer) = self.presence { Some(peer) } else { None }
    }

    /// Whether they play their own cards, or are still waited for.
    pub fn plays(&self) -> bool {
        self.presence != Presence::Away && !self.is_on_break
    }
}

/// What a reader goes by in a name: its letters, or else its punctuation.
fn gist_of(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    if letters.is_empty() { name.chars().filter(char::is_ascii_graphic).collect() } else { letters }
}
