//! What a guest knows, and what it sends to the host.

use std::time::Duration;

use tracing::info;

use super::followed_match::FollowedMatch;
use crate::ai::Bot;
use crate::host::{Knowledge, Request};
use crate::net::news::News;
use crate::net::rate_limit::RateLimit;
use crate::net::wire::{self, Bytes32, LONGEST_TEXT, Lobby, PROTOCOL, TableStage, ToHost};
use crate::net::witness::{SavedWitness, Witness};
use crate::notation::plain_name;
use crate::rules::{Seat, Seen};

/// What each message to the host adds to its rate limit: bots may answer with many actions.
const ANSWERS_TO_A_MESSAGE: f64 = 20.0;

/// What a guest tells the host of themselves.
#[derive(Clone, Debug, Default)]
pub struct Introduction {
    pub name: String,
    pub portrait: String,
    /// The seat that they would like.
    pub seat: Option<Seat>,
    /// The bot that plays for them, if one does. The host is not told, and their History is.
    pub bot: Option<Bot>,
}

pub struct Guest {
    hello: ToHost,
    pub(super) is_bot: bool,
    /// The table, once it has been told on this connection.
    pub(super) lobby: Option<Lobby>,
    pub(super) witness: Option<Witness>,
    pub(super) followed: Option<FollowedMatch>,
    /// What was seen before the program last stopped, until a snapshot takes its place.
    pub(super) seen_before_restart: Vec<Seen>,
    pub(super) host_rate_limit: RateLimit,
    outgoing: Vec<Vec<u8>>,
    pub(super) news: Vec<News>,
}

impl Guest {
    pub fn new(
        introduction: Introduction,
        hashed_pass: Option<Bytes32>,
        saved: Option<SavedWitness>,
    ) -> Self {
        let Introduction { name, portrait, seat, bot } = introduction;
        let name = plain_name(&name);
        Self {
            hello: ToHost::Hello { protocol: PROTOCOL, pass: hashed_pass, name, portrait, seat },
            is_bot: bot.is_some(),
            lobby: None,
            witness: saved.as_ref().map(|saved| saved.witness.clone()),
            followed: None,
            seen_before_restart: saved.map(|saved| saved.seen).unwrap_or_default(),
            host_rate_limit: RateLimit::for_a_host(),
            outgoing: Vec::new(),
            news: Vec::new(),
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn witness(&self) -> Option<&Witness> {
        self.witness.as_ref()
    }

    pub fn witness_to_save(&self) -> Option<SavedWitness> {
        Some(SavedWitness { witness: self.witness.clone()?, seen: self.seen().to_vec() })
    }

    /// All that the host has shown of this match, on any connection.
    pub fn seen(&self) -> &[Seen] {
        match &self.followed {
            Some(followed) => followed.knowledge.seen(),
            None => &self.seen_before_restart,
        }
    }

    /// The match as far as it is known, as news. It is empty before the first snapshot.
    pub fn match_so_far(&self, now: Duration) -> Vec<News> {
        self.followed.as_ref().map(|followed| followed.as_news(now)).unwrap_or_default()
    }

    pub fn is_seated(&self) -> bool {
        self.lobby.is_some()
    }

    /// Whether a move can name the position that it answers.
    pub fn knows_the_position(&self) -> bool {
        let is_gathering = |lobby: &Lobby| lobby.stage == TableStage::Gathering;
        self.knowledge().is_some() || self.lobby.as_ref().is_some_and(is_gathering)
    }

    /// The guest's seat in the match.
    pub fn seat(&self) -> Option<Seat> {
        self.knowledge().map(|knowledge| knowledge.view().seat())
    }

    /// The match, if this connection has told it.
    pub fn knowledge(&self) -> Option<&Knowledge> {
        let followed = self.followed.as_ref()?;
        followed.is_up_to_date.then_some(&followed.knowledge)
    }

    /// Starts afresh on a new connection.
    pub fn connected(&mut self) {
        self.disconnected();
        self.outgoing.push(wire::encode(&self.hello));
    }

    pub fn disconnected(&mut self) {
        self.lobby = None;
        self.outgoing.clear();
        if let Some(followed) = &mut self.followed {
            followed.is_up_to_date = false;
        }
    }

    pub fn send_request(&mut self, request: Request) {
        let Some(seat) = self.seat() else { return };
        let message = match request {
            Request::Move { made, position } => {
                ToHost::Move { position, line: made.by(seat).to_string() }
            }
            Request::Pass { position } => ToHost::Pass { position },
            Request::Hold(on) => ToHost::Hold { on },
            Request::Shown(position) => ToHost::Shown { position },
            Request::Say(phrase) => ToHost::Say { phrase },
        };
        self.send(&message);
    }

    /// Sends a line of the notation for the host to judge, or `pass`.
    pub fn send_typed_line(&mut self, line: &str) {
        let position = self.knowledge().map_or(0, Knowledge::position);
        if line.trim().eq_ignore_ascii_case("pass") {
            self.send(&ToHost::Pass { position });
        } else {
            self.send(&ToHost::Move { position, line: line.chars().take(LONGEST_TEXT).collect() });
        }
    }

    /// Tells the host that the finished record is safe.
    pub fn confirm_record(&mut self) {
        if let Some(witness) = &mut self.witness {
            witness.has_record = true;
        }
        self.send(&ToHost::Done);
    }

    pub fn leave(&mut self) {
        info!("leaving the table");
        self.send(&ToHost::Leave);
    }

    pub(super) fn send(&mut self, message: &ToHost) {
        self.host_rate_limit.allow_more(ANSWERS_TO_A_MESSAGE);
        self.outgoing.push(wire::encode(message));
    }
}
