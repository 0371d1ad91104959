//! The part of a room that outlives a crash, beside the match's record.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::net::shuffle::Shuffle;
use crate::net::wire::{Bytes32, TableRules};
use crate::notation::{is_profile_name, plain_name};
use crate::rules::{BySeat, Seat};

/// Tells one connection from another. A later connection has a higher number.
pub type PeerId = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub(super) table: TableRules,
    /// What an invited guest shows: the hash of the invitation's pass.
    pub(super) pass: Bytes32,
    pub(super) members: BySeat<Option<Member>>,
    /// The identities that the inviter has removed or turned away.
    pub(super) banned: Vec<Bytes32>,
    pub(super) shuffle: Shuffle,
    /// The guests' shares in the shuffle of the match, once it has begun.
    pub(super) shares: Option<Vec<Bytes32>>,
    /// At a table with no inviter, the match starts when so many guests have come.
    pub(super) starts_with: Option<usize>,
}

/// A person who has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    /// The public key of their connection, which nobody else can use.
    pub identity: Bytes32,
    pub name: String,
    pub portrait: String,
    /// Whether they have said that the finished record is safe with them.
    pub has_record: bool,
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
    /// The name and the portrait are a stranger's words, and are made harmless here.
    pub fn new(identity: Bytes32, name: &str, portrait: &str) -> Self {
        Self {
            identity,
            name: plain_name(name.trim()),
            portrait: if is_profile_name(portrait) { portrait.to_owned() } else { String::new() },
            has_record: false,
            pledge: None,
            share: None,
            presence: Presence::Away,
        }
    }
}

impl RoomState {
    pub fn new(
        table: TableRules,
        hashed_pass: Bytes32,
        seed: Option<u64>,
        starts_with: Option<usize>,
    ) -> Self {
        Self {
            table,
            pass: hashed_pass,
            members: BySeat::default(),
            banned: Vec::new(),
            shuffle: Shuffle::new(seed),
            shares: None,
            starts_with,
        }
    }

    pub(super) fn has_inviter(&self) -> bool {
        self.starts_with.is_none()
    }

    /// In seat order.
    pub(super) fn all_members(&self) -> impl Iterator<Item = &Member> {
        self.members.0.iter().flatten()
    }

    pub(super) fn presence(&self, seat: Seat) -> Option<Presence> {
        self.members[seat].as_ref().map(|member| member.presence)
    }

    /// Whether a person plays this seat, or is still waited for.
    pub(super) fn is_taken(&self, seat: Seat) -> bool {
        matches!(self.presence(seat), Some(Presence::Here(_) | Presence::Lost { .. }))
    }

    pub(super) fn peer_at(&self, seat: Seat) -> Option<PeerId> {
        match self.presence(seat)? {
            Presence::Here(peer) => Some(peer),
            Presence::Lost { .. } | Presence::Away => None,
        }
    }

    pub(super) fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.peer_at(seat) == Some(peer))
    }

    pub(super) fn seat_of_identity(&self, identity: Bytes32) -> Option<Seat> {
        let is_theirs = |member: &Member| member.identity == identity;
        Seat::ALL.into_iter().find(|&seat| self.members[seat].as_ref().is_some_and(is_theirs))
    }

    /// The members who are connected, in seat order.
    pub(super) fn connected_seats(&self) -> Vec<(Seat, PeerId)> {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.peer_at(seat)?))).collect()
    }
}
