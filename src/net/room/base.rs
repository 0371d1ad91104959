//! What a room holds, and how it opens a match.

use std::collections::BTreeMap;
use std::time::Duration;

use super::state::{Member, PeerId, Presence, RoomState};
use crate::config::{AiConfig, Limits};
use crate::host::{Deadlines, Host, Job, JobResult, Pacing, sitters};
use crate::net::rate_limit::RateLimit;
use crate::net::wire::{Bytes32, TableStage};
use crate::notation::{Player, Record};
use crate::rules::Seat;

/// What a room takes from this machine's config.
#[derive(Clone)]
pub struct RoomConfig {
    pub ai: AiConfig,
    pub limits: Limits,
    pub speed: f32,
    pub challenge_window: Duration,
}

/// What the room wants done with a connection.
#[derive(Debug, PartialEq)]
pub enum Output {
    Send(PeerId, Vec<u8>),
    /// After what has been sent.
    Close(PeerId),
}

/// A connection, with or without a seat.
pub(super) struct Peer {
    pub identity: Bytes32,
    pub connected_at: Duration,
    pub rate_limit: RateLimit,
    /// Who they say that they are, while they wait to be admitted.
    pub knock: Option<Member>,
    pub last_phrase_at: Option<Duration>,
}

pub struct Room {
    pub(super) state: RoomState,
    pub(super) config: RoomConfig,
    pub(super) peers: BTreeMap<PeerId, Peer>,
    /// The match, once it has begun.
    pub(super) host: Option<Host>,
    /// Since when the guests' shares in the shuffle have been awaited, if a match is to start.
    pub(super) starting_since: Option<Duration>,
    /// The pledges that the guests were last told of.
    pub(super) drawn_pledges: Option<Vec<Bytes32>>,
    pub(super) outputs: Vec<Output>,
}

impl Room {
    /// Opens a table, or opens it again with the match that it had. Its guests count as just lost.
    pub fn new(
        mut state: RoomState,
        record: Option<Record>,
        config: RoomConfig,
        now: Duration,
    ) -> Self {
        for member in state.members.0.iter_mut().flatten() {
            member.presence = Presence::Lost { since: now };
        }
        let mut room = Self {
            state,
            config,
            peers: BTreeMap::new(),
            host: None,
            starting_since: None,
            drawn_pledges: None,
            outputs: Vec::new(),
        };
        // The record and the shares are in two files, and a match goes on only if it has both.
        match record {
            Some(record) if room.state.shares.is_some() => room.open_match(record),
            _ => room.state.shares = None,
        }
        room
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    pub fn record(&self) -> Option<&Record> {
        self.host.as_ref().map(Host::record)
    }

    pub fn stage(&self) -> TableStage {
        match self.record() {
            None => TableStage::Gathering,
            Some(record) if record.is_finished() => TableStage::Over,
            Some(_) => TableStage::Playing,
        }
    }

    /// Whether a table with no inviter can close: its match is over, and nobody who might still
    /// come for the record lacks it.
    pub fn is_done(&self) -> bool {
        let is_served = |member: &Member| member.has_record || member.presence == Presence::Away;
        !self.state.has_inviter()
            && self.stage() == TableStage::Over
            && self.state.all_members().all(is_served)
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn take_job(&mut self) -> Option<Job> {
        self.host.as_mut()?.take_job()
    }

    pub fn finish_job(&mut self, result: JobResult) {
        if let Some(host) = &mut self.host {
            host.finish_job(result);
        }
    }

    /// Whether a connection has yet to say who it is.
    pub(super) fn awaits_hello(&self, peer: PeerId) -> bool {
        let has_knocked = self.peers.get(&peer).is_some_and(|peer| peer.knock.is_some());
        !has_knocked && self.state.seat_of(peer).is_none()
    }

    /// Who plays a seat in the match, or would if it began now.
    pub(super) fn player(&self, seat: Seat) -> Player {
        if let Some(player) = self.record().and_then(|record| record.header.player(seat)) {
            player.clone()
        } else if self.state.members[seat].is_some() {
            Player::Human
        } else {
            Player::Bot(self.state.table.levels[seat.team() as usize].to_string())
        }
    }

    pub(super) fn open_match(&mut self, record: Record) {
        let sitters = sitters(&record.header, &self.config.ai, |seat| self.state.is_taken(seat));
        self.host = Some(Host::new(record, sitters, self.pacing()));
    }

    /// Gives each seat to its person, or to a bot if they are away.
    pub(super) fn reseat(&mut self) {
        let Some(host) = &mut self.host else { return };
        let header = &host.record().header;
        host.reseat(sitters(header, &self.config.ai, |seat| self.state.is_taken(seat)));
    }

    fn pacing(&self) -> Pacing {
        let limits = &self.config.limits;
        let turn = match self.state.table.turn_clock {
            Some(seconds) => Duration::from_secs(seconds.into()),
            None => limits.idle_turn.0,
        };
        Pacing {
            speed: self.config.speed,
            window: Some(self.config.challenge_window),
            deadlines: Some(Deadlines { screen: limits.screen.0, hold: limits.hold.0, turn }),
        }
    }
}
