//! What a guest knows, and what it sends to the host.

use std::time::Duration;

use tracing::info;

use super::followed_match::FollowedMatch;
use crate::ai::Bot;
use crate::host::{Knowledge, Request};
use crate::net::bytes::Bytes32;
use crate::net::lobby::{Lobby, TableStage};
use crate::net::news::News;
use crate::net::rate_limit::RateLimit;
use crate::net::recollection::Sitting;
use crate::net::wire::{self, Hello, LONGEST_TEXT, OLDEST_PROTOCOL, PROTOCOL, ToHost, Wish};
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
    pub wish: Wish,
    /// The bot that plays for them, if one does. The host is not told, and their History is.
    pub bot: Option<Bot>,
}

/// What anyone at a table can ask of it, apart from the match. A host of protocol 1 takes none.
#[derive(Clone, Debug, PartialEq)]
pub enum GuestRequest {
    /// With no seat, to watch.
    Sit(Option<Seat>),
    Ready(bool),
    Break(bool),
    Introduce {
        name: String,
        portrait: String,
    },
}

pub struct Guest {
    pub(super) hello: Hello,
    pub(super) is_bot: bool,
    /// The table, once it has been told on this connection.
    pub(super) lobby: Option<Lobby>,
    pub(super) witness: Option<Witness>,
    pub(super) followed: Option<FollowedMatch>,
    /// What was seen before the program last stopped, until a snapshot takes its place.
    pub(super) seen_before_restart: Vec<Seen>,
    pub(super) sitting_before_restart: Option<Sitting>,
    /// Whether the host is telling of an earlier match, whose confirmation has not reached it.
    pub(super) is_told_a_kept_match: bool,
    pub(super) host_rate_limit: RateLimit,
    /// The position that the host was last told is on screen.
    last_shown: Option<usize>,
    outgoing: Vec<Vec<u8>>,
    pub(super) news: Vec<News>,
}

impl Guest {
    pub fn new(
        introduction: Introduction,
        hashed_pass: Option<Bytes32>,
        saved: Option<SavedWitness>,
    ) -> Self {
        let Introduction { name, portrait, seat, wish, bot } = introduction;
        let hello = Hello {
            // Protocol 1 would take a watcher for a player.
            protocol: if wish == Wish::Watch { PROTOCOL } else { OLDEST_PROTOCOL },
            newest: Some(PROTOCOL),
            pass: hashed_pass,
            name: plain_name(&name),
            portrait,
            seat,
            wish: Some(wish),
        };
        Self {
            hello,
            is_bot: bot.is_some(),
            lobby: None,
            witness: saved.as_ref().map(|saved| saved.witness.clone()),
            followed: None,
            sitting_before_restart: saved.as_ref().and_then(|saved| saved.sitting.clone()),
            seen_before_restart: saved.map(|saved| saved.seen).unwrap_or_default(),
            is_told_a_kept_match: false,
            host_rate_limit: RateLimit::for_a_host(),
            last_shown: None,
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
        let seen = self.seen().to_vec();
        Some(SavedWitness { witness: self.witness.clone()?, seen, sitting: self.sitting() })
    }

    pub(super) fn sitting(&self) -> Option<Sitting> {
        let Some(FollowedMatch { knowledge, .. }) = &self.followed else {
            return self.sitting_before_restart.clone();
        };
        Some(Sitting { terms: knowledge.terms().clone(), seat: knowledge.view().own_seat()? })
    }

    /// Lets go of the match. One that the guest has played and not seen to its end is news.
    pub fn drop_match(&mut self) {
        let recollection = self.witness_to_save().and_then(|saved| saved.recollect());
        self.news.extend(recollection.map(|record| News::Recollected(Box::new(record))));
        self.followed = None;
        self.seen_before_restart.clear();
        self.sitting_before_restart = None;
    }

    /// The table, once it has been told on this connection.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// Shows this pass from now on.
    pub fn set_pass(&mut self, hashed_pass: Option<Bytes32>) {
        self.hello.pass = hashed_pass;
    }

    /// All that the host has shown the guest's seat of this match, on any connection.
    pub fn seen(&self) -> &[Seen] {
        match &self.followed {
            Some(followed) if followed.knowledge.view().own_seat().is_none() => &[],
            Some(followed) => followed.knowledge.seen(),
            None => &self.seen_before_restart,
        }
    }

    /// The match as far as it is known, as news. It is empty before the first snapshot.
    pub fn match_so_far(&self, now: Duration) -> Vec<News> {
        self.followed.as_ref().map(|followed| followed.as_news(now)).unwrap_or_default()
    }

    /// Whether a move can name the position that it answers.
    pub fn knows_the_position(&self) -> bool {
        let is_gathering = |lobby: &Lobby| lobby.stage == TableStage::Gathering;
        self.knowledge().is_some() || self.lobby.as_ref().is_some_and(is_gathering)
    }

    /// The guest's seat in the match.
    pub fn seat(&self) -> Option<Seat> {
        self.knowledge()?.view().own_seat()
    }

    /// The match, if this connection has told it.
    pub fn knowledge(&self) -> Option<&Knowledge> {
        let followed = self.followed.as_ref()?;
        followed.is_up_to_date.then_some(&followed.knowledge)
    }

    /// Starts afresh on a new connection.
    pub fn connected(&mut self) {
        self.disconnected();
        self.outgoing.push(wire::encode(&ToHost::Hello(self.hello.clone())));
    }

    pub fn disconnected(&mut self) {
        self.lobby = None;
        self.is_told_a_kept_match = false;
        self.outgoing.clear();
        if let Some(followed) = &mut self.followed {
            followed.is_up_to_date = false;
        }
    }

    pub fn send_request(&mut self, request: Request) {
        let has_seat = self.lobby.as_ref().is_some_and(|lobby| lobby.seat.is_some());
        let message = match (request, self.seat()) {
            (Request::Say(phrase), _) if has_seat => ToHost::Say { phrase },
            (Request::Say(_), _) | (_, None) => return,
            (Request::Move { made, position }, Some(seat)) => {
                ToHost::Move { position, line: made.by(seat).to_string() }
            }
            (Request::Pass { position }, _) => ToHost::Pass { position },
            (Request::Hold(on), _) => ToHost::Hold { on },
            (Request::Shown(position), _) => ToHost::Shown { position },
        };
        self.send(&message);
    }

    pub fn ask(&mut self, request: GuestRequest) {
        // The next connection's hello says the same.
        let message = match request {
            GuestRequest::Sit(seat) => {
                self.hello.wish = Some(if seat.is_some() { Wish::Play } else { Wish::Watch });
                ToHost::Sit { seat }
            }
            GuestRequest::Ready(on) => ToHost::Ready { on },
            GuestRequest::Break(on) => ToHost::Break { on },
            GuestRequest::Introduce { name, portrait } => {
                self.hello.name = plain_name(&name);
                self.hello.portrait.clone_from(&portrait);
                ToHost::Introduce { name: self.hello.name.clone(), portrait }
            }
        };
        if self.lobby.as_ref().is_some_and(Lobby::has_evening) {
            self.send(&message);
        }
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
        // A host can call for some at will, and would so lift its own limit.
        let earns_answers = match *message {
            ToHost::Pledge { .. } | ToHost::Share { .. } | ToHost::Done => false,
            ToHost::Shown { position } => self.last_shown != Some(position),
            _ => true,
        };
        if earns_answers {
            self.host_rate_limit.allow_more(ANSWERS_TO_A_MESSAGE);
        }
        if let ToHost::Shown { position } = *message {
            self.last_shown = Some(position);
        }
        self.outgoing.push(wire::encode(message));
    }
}
