//! A table with friends: its guests and their connections, and the match that it hosts.

mod lobby;
mod play;

use std::collections::BTreeMap;
use std::time::Duration;

pub use lobby::{InviterRequest, Knock};
use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::shuffle::Shuffle;
use super::wire::{
    self, Body, Bytes, Dismissal, LONGEST_TO_HOST, PROTOCOL, TableRules, TableStage,
};
use super::wire::{ToGuest, ToHost, Versioned};
use crate::config::{AiConfig, Limits};
use crate::host::Host;
use crate::notation::Record;
use crate::rules::{BySeat, Seat};

/// The most connections that have no seat.
const MOST_STRANGERS: usize = 8;

/// Tells one connection from another.
pub type PeerId = u64;

/// What outlives a crash, beside the match's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub table: TableRules,
    /// What an invited guest shows.
    pass: Bytes,
    members: BySeat<Option<Member>>,
    banned: Vec<Bytes>,
    shuffle: Shuffle,
    /// The guests' shares in the shuffle of the match, once it has begun.
    shares: Option<Vec<Bytes>>,
    /// With so many guests the match starts unasked.
    starts_with: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Member {
    /// The public key of their connection, which nobody else can use.
    identity: Bytes,
    name: String,
    portrait: String,
    has_record: bool,
    #[serde(skip)]
    pledge: Option<Bytes>,
    #[serde(skip)]
    share: Option<Bytes>,
    #[serde(skip)]
    presence: Presence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Presence {
    Here(PeerId),
    /// Since this time.
    Lost(Duration),
    /// A bot plays for them.
    #[default]
    Away,
}

struct Peer {
    identity: Bytes,
    came_at: Duration,
    allowance: Allowance,
    /// Who they say that they are, while they wait to be admitted.
    knock: Option<Member>,
    spoke_at: Option<Duration>,
}

/// What the room wants done with a connection.
#[derive(Debug, PartialEq)]
pub enum Output {
    Send(PeerId, Vec<u8>),
    /// After what has been sent.
    Close(PeerId),
}

/// What a room takes from this machine's config.
#[derive(Clone)]
pub struct RoomConfig {
    pub ai: AiConfig,
    pub limits: Limits,
    pub speed: f32,
    pub challenge_window: Duration,
}

pub struct Room {
    roll: Roll,
    tuning: RoomConfig,
    peers: BTreeMap<PeerId, Peer>,
    host: Option<Host>,
    /// When the match was asked to start, while the guests' shares are awaited.
    starting: Option<Duration>,
    /// The pledges that the guests were last told of.
    drawn: Option<Vec<Bytes>>,
    outputs: Vec<Output>,
}

impl Roll {
    pub fn new(
        table: TableRules,
        pass: Bytes,
        seed: Option<u64>,
        starts_with: Option<usize>,
    ) -> Self {
        let (members, banned, shares) = Default::default();
        Self { table, pass, members, banned, shuffle: Shuffle::new(seed), shares, starts_with }
    }
}

impl Room {
    /// Opens a table, or opens it again with the match that it had. Its guests count as just lost.
    pub fn new(mut roll: Roll, record: Option<Record>, tuning: RoomConfig, now: Duration) -> Self {
        roll.members
            .0
            .iter_mut()
            .flatten()
            .for_each(|member| member.presence = Presence::Lost(now));
        let record = record.filter(|_| roll.shares.is_some());
        roll.shares = roll.shares.filter(|_| record.is_some());
        let (peers, host, starting, drawn, outputs) = Default::default();
        let mut room = Self { roll, tuning, peers, host, starting, drawn, outputs };
        if let Some(record) = record {
            room.open_match(record);
        }
        room
    }

    pub fn roll(&self) -> &Roll {
        &self.roll
    }

    pub fn record(&self) -> Option<&Record> {
        self.host.as_ref().map(Host::record)
    }

    pub fn outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn stage(&self) -> TableStage {
        match self.record() {
            None => TableStage::Gathering,
            Some(record) if record.is_finished() => TableStage::Over,
            Some(_) => TableStage::Playing,
        }
    }

    /// Whether the match is over, and nobody who might still come for its record lacks it.
    pub fn has_served_all(&self) -> bool {
        let mut members = self.roll.members.0.iter().flatten();
        self.stage() == TableStage::Over
            && members.all(|member| member.has_record || member.presence == Presence::Away)
    }

    pub fn connected(&mut self, peer: PeerId, identity: Bytes, now: Duration) {
        let (allowance, knock, spoke_at) = (Allowance::of_a_guest(), None, None);
        self.peers.insert(peer, Peer { identity, came_at: now, allowance, knock, spoke_at });
        // Strangers must not crowd out a guest who is coming back.
        let strangers = self.peers.keys().filter(|&&peer| self.seat_of(peer).is_none());
        let strangers: Vec<_> = strangers.copied().collect();
        if strangers.len() > MOST_STRANGERS {
            self.dismiss(strangers[0], Dismissal::Full, now);
        }
    }

    pub fn disconnected(&mut self, peer: PeerId, now: Duration) {
        if let Some(seat) = self.seat_of(peer) {
            self.set_presence(seat, Presence::Lost(now));
        }
        self.peers.remove(&peer);
    }

    pub fn received(&mut self, peer: PeerId, line: &[u8], now: Duration) {
        let Some(sender) = self.peers.get_mut(&peer) else { return };
        let is_allowed = line.len() <= LONGEST_TO_HOST && sender.allowance.spend(now);
        let is_new = sender.knock.is_none() && self.seat_of(peer).is_none();
        let version = || serde_json::from_slice(line).map(|Versioned { protocol }| protocol);
        if is_new && is_allowed && version().is_ok_and(|protocol| protocol != PROTOCOL) {
            return self.dismiss(peer, Dismissal::Version, now);
        }
        match (is_allowed.then(|| serde_json::from_slice(line).ok()).flatten(), self.seat_of(peer))
        {
            (Some(ToHost::Hello { pass, name, portrait, seat, .. }), _) if is_new => {
                self.greet(peer, pass, (&name, &portrait), seat, now);
            }
            (Some(ToHost::Leave), seat) => {
                self.outputs.push(Output::Close(peer));
                seat.into_iter().for_each(|seat| self.set_presence(seat, Presence::Away));
                self.peers.remove(&peer);
            }
            (Some(message), Some(seat)) if !matches!(message, ToHost::Hello { .. }) => {
                self.take(peer, seat, message, now);
            }
            _ => self.dismiss(peer, Dismissal::Misbehaved, now),
        }
    }

    /// Does what is due, and tells when to call again at the latest.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        let Limits { answer, grace, .. } = self.tuning.limits;
        let is_silent =
            |id: &PeerId, peer: &Peer| peer.knock.is_none() && self.seat_of(*id).is_none();
        let silent = self.peers.iter().filter(|(id, peer)| is_silent(id, peer));
        let greetings: Vec<_> = silent.map(|(&id, peer)| (id, peer.came_at + answer.0)).collect();
        for &(peer, _) in greetings.iter().filter(|&&(_, due)| due <= now) {
            self.dismiss(peer, Dismissal::Misbehaved, now);
        }
        let mut deadlines: Vec<_> = greetings.into_iter().map(|(_, due)| due).collect();
        for seat in Seat::ALL {
            if let Some(Presence::Lost(since)) = self.presence(seat) {
                deadlines.push(since + grace.0);
                if since + grace.0 <= now {
                    self.set_presence(seat, Presence::Away);
                }
            }
        }
        deadlines.retain(|&due| due > now);
        deadlines.extend(self.start_if_ready(now));
        deadlines.extend(self.host.as_mut().and_then(|host| host.tick(now)));
        self.pass_on_updates();
        deadlines.into_iter().min()
    }

    fn presence(&self, seat: Seat) -> Option<Presence> {
        self.roll.members[seat].as_ref().map(|member| member.presence)
    }

    fn peer_at(&self, seat: Seat) -> Option<PeerId> {
        if let Some(Presence::Here(peer)) = self.presence(seat) { Some(peer) } else { None }
    }

    fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.peer_at(seat) == Some(peer))
    }

    fn send(&mut self, peer: PeerId, body: Body) {
        let position = self.host.as_ref().map_or(0, Host::position);
        self.outputs.push(Output::Send(peer, wire::encode(&ToGuest { position, body })));
    }

    fn dismiss(&mut self, peer: PeerId, reason: Dismissal, now: Duration) {
        self.send(peer, Body::Closed { reason, protocol: PROTOCOL });
        self.outputs.push(Output::Close(peer));
        // The others do not wait for someone who has broken the rules.
        if let Some(seat) = self.seat_of(peer).filter(|_| reason == Dismissal::Misbehaved) {
            self.set_presence(seat, Presence::Away);
        }
        self.disconnected(peer, now);
    }
}
