//! What a room holds, and how it opens a match.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::member::{Member, Presence};
use super::state::RoomState;
use crate::config::{AiConfig, Limits};
use crate::host::{Deadlines, Host, Job, JobResult, Pacing, sitters};
use crate::net::bytes::Bytes32;
use crate::net::invitation::Invitation;
use crate::net::lobby::{PeerId, TableStage};
use crate::net::rate_limit::RateLimit;
use crate::notation::{Player, Record};
use crate::rules::{RuleSet, Seat};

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
    /// The one that is spoken on it.
    pub protocol: u32,
    /// Who they say that they are, while they wait to be admitted.
    pub knock: Option<Member>,
    pub last_phrase_at: Option<Duration>,
}

pub struct Room {
    pub(super) state: RoomState,
    pub(super) config: RoomConfig,
    pub(super) peers: BTreeMap<PeerId, Peer>,
    /// By identity, so that a new connection brings no new allowance.
    pub(super) rate_limits: HashMap<Bytes32, RateLimit>,
    /// Those who are here with no seat, in the order in which they came.
    pub(super) watchers: BTreeMap<PeerId, Member>,
    /// The one in force.
    pub(super) invitation: Option<Invitation>,
    /// The match, once it has begun.
    pub(super) host: Option<Host>,
    /// How many of its actions the watchers have been told.
    pub(super) watched: usize,
    /// Since when it has been over.
    pub(super) over_since: Option<Duration>,
    /// Whether the inviter wants the next match as soon as everyone is ready.
    pub(super) is_start_wanted: bool,
    /// Since when the guests' shares in the shuffle have been awaited, if a match is to start.
    pub(super) starting_since: Option<Duration>,
    /// The pledges that the guests were last told of.
    pub(super) drawn_pledges: Option<Vec<Bytes32>>,
    /// Since when a table with no inviter has had nobody here for its next match.
    pub(super) deserted_since: Option<Duration>,
    /// Whether that has lasted longer than any guest keeps trying.
    pub(super) has_waited_in_vain: bool,
    pub(super) outputs: Vec<Output>,
}

impl Room {
    /// Opens a table, or opens it again with the match that it had.
    pub fn new(
        mut state: RoomState,
        record: Option<Record>,
        config: RoomConfig,
        now: Duration,
    ) -> Self {
        // The record and the shares are in two files, and a match goes on only if it has both.
        let record = record.filter(|_| state.has_match());
        if record.is_none() && state.has_match() {
            // The same secret and shares would deal the hands that have been seen.
            state.shuffle_anew();
        }
        // With no inviter, nobody could go on without a guest who stays away.
        state.is_adjourned &=
            state.has_inviter() && record.as_ref().is_some_and(|record| !record.is_finished());
        // Only a table that goes on by itself waits for its guests.
        let is_waiting = !state.has_inviter() || (record.is_some() && !state.is_adjourned);
        for member in state.members.0.iter_mut().flatten() {
            let is_awaited = is_waiting && !member.has_left;
            member.presence =
                if is_awaited { Presence::Lost { since: now } } else { Presence::Away };
        }
        let mut room = Self {
            state,
            config,
            peers: BTreeMap::new(),
            rate_limits: HashMap::new(),
            watchers: BTreeMap::new(),
            invitation: None,
            host: None,
            watched: 0,
            over_since: None,
            is_start_wanted: false,
            starting_since: None,
            drawn_pledges: None,
            deserted_since: None,
            has_waited_in_vain: false,
            outputs: Vec::new(),
        };
        if let Some(record) = record {
            room.open_match(record);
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

    /// Whether a table with no inviter can close: its last match is over and nobody who might still
    /// come for the record lacks it, or else everyone has gone for good.
    pub fn is_done(&self) -> bool {
        let is_away = |member: &Member| member.presence == Presence::Away;
        let is_served = |member: &Member| member.has_record || is_away(member);
        match self.stage() {
            _ if self.state.has_inviter() => false,
            TableStage::Over if !self.state.has_more_to_come() => {
                self.state.all_members().all(is_served)
            }
            TableStage::Gathering if self.state.matches_ended > 0 => {
                self.has_waited_in_vain || self.state.all_members().next().is_none()
            }
            _ => false,
        }
    }

    pub(super) fn is_deserted(&self) -> bool {
        let is_between_matches = self.host.is_none() && self.state.matches_ended > 0;
        !self.state.has_inviter() && is_between_matches && self.state.connected_seats().is_empty()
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
        !has_knocked && self.person(peer).is_none()
    }

    /// Who is on a connection, once they have been let in.
    pub(super) fn person(&self, peer: PeerId) -> Option<&Member> {
        match self.state.seat_of(peer) {
            Some(seat) => self.state.members[seat].as_ref(),
            None => self.watchers.get(&peer),
        }
    }

    pub(super) fn person_mut(&mut self, peer: PeerId) -> Option<&mut Member> {
        match self.state.seat_of(peer) {
            Some(seat) => self.state.members[seat].as_mut(),
            None => self.watchers.get_mut(&peer),
        }
    }

    /// The members and the watchers.
    pub(super) fn people(&self) -> impl Iterator<Item = &Member> {
        self.state.all_members().chain(self.watchers.values())
    }

    /// The inviter's key is the table's own.
    pub(super) fn is_inviter(&self, member: &Member) -> bool {
        self.invitation.as_ref().is_some_and(|it| it.table == *member.identity.array())
    }

    pub(super) fn speaks_protocol_1(&self, peer: PeerId) -> bool {
        self.peers.get(&peer).is_some_and(|peer| peer.protocol == 1)
    }

    pub(super) fn can_follow_rules(&self, peer: PeerId, rules: RuleSet) -> bool {
        !(self.speaks_protocol_1(peer) && rules.has_later_rule())
    }

    /// Whether people may change seats, and the inviter the rules. Once the guests have been asked
    /// for their shares, a change would let the host choose their cards.
    pub(super) fn is_open_to_change(&self) -> bool {
        self.stage() == TableStage::Gathering && self.starting_since.is_none()
    }

    /// The match, unless there is none or it is adjourned.
    pub(super) fn running_host(&mut self) -> Option<&mut Host> {
        self.host.as_mut().filter(|_| !self.state.is_adjourned)
    }

    /// The seats whose people are here, and have yet to say that the next match may start.
    pub(super) fn not_ready(&self) -> Vec<Seat> {
        self.state.seats_where(|member| {
            // A guest of protocol 1 has no way to say so.
            let can_say = member.peer().is_some_and(|peer| !self.speaks_protocol_1(peer));
            can_say && !member.is_ready && !member.is_on_break && !self.is_inviter(member)
        })
    }

    /// Who plays a seat in the match, or would if it began now.
    pub(super) fn player(&self, seat: Seat) -> Player {
        if let Some(player) = self.record().and_then(|record| record.header.player(seat)) {
            player.clone()
        } else if self.state.members[seat].is_some() {
            Player::Human
        } else {
            Player::Bot(self.state.table.levels[seat.team()].to_string())
        }
    }

    pub(super) fn open_match(&mut self, record: Record) {
        let is_a_persons = |seat| record.header.player(seat) == Some(&Player::Human);
        let sitters = sitters(&record.header, &self.config.ai, is_a_persons);
        self.watched = record.actions().len();
        self.host = Some(Host::new(record, sitters, self.pacing()));
        self.cover_seats();
    }

    /// Whether a bot plays this seat for a person.
    pub(super) fn is_covered(&self, seat: Seat) -> bool {
        let plays = self.state.members[seat].as_ref().is_some_and(Member::plays);
        self.player(seat) == Player::Human && !plays
    }

    /// Gives each person's seat to them, or to their stand-in.
    pub(super) fn cover_seats(&mut self) {
        for seat in Seat::ALL {
            let is_covered = self.is_covered(seat);
            if let Some(host) = &mut self.host {
                host.cover(seat, is_covered);
            }
        }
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
