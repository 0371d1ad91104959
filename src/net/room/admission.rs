//! Who gets a seat.

use std::time::Duration;

use tracing::info;

use super::base::{Peer, Room};
use super::state::{Member, PeerId, Presence};
use crate::net::rate_limit::RateLimit;
use crate::net::wire::{Body, Bytes32, Dismissal, TableStage};
use crate::rules::Seat;

/// The most connections that have no seat.
const MOST_STRANGERS: usize = 8;

/// Someone who has come without an invitation, and waits to be admitted.
#[derive(Clone, Debug, PartialEq)]
pub struct Knock {
    pub peer: PeerId,
    pub name: String,
}

impl Room {
    pub fn connected(&mut self, peer: PeerId, identity: Bytes32, now: Duration) {
        info!(peer, "a peer has connected");
        let newcomer = Peer {
            identity,
            connected_at: now,
            rate_limit: RateLimit::for_a_guest(),
            knock: None,
            last_phrase_at: None,
        };
        self.peers.insert(peer, newcomer);

        // The oldest stranger makes way, so that strangers cannot keep out a guest who is coming back.
        let strangers: Vec<_> =
            self.peers.keys().copied().filter(|&peer| self.state.seat_of(peer).is_none()).collect();
        if strangers.len() > MOST_STRANGERS {
            self.dismiss(strangers[0], Dismissal::Full, now);
        }
    }

    pub fn knocks(&self) -> Vec<Knock> {
        let mut knocks = Vec::new();
        for (&id, peer) in &self.peers {
            if let Some(member) = &peer.knock {
                knocks.push(Knock { peer: id, name: member.name.clone() });
            }
        }
        knocks
    }

    /// Answers a connection's first message.
    pub(super) fn greet(
        &mut self,
        peer: PeerId,
        newcomer: Member,
        pass: Option<Bytes32>,
        wanted_seat: Option<Seat>,
        now: Duration,
    ) {
        if let Some(seat) = self.state.seat_of_identity(newcomer.identity) {
            self.give_seat_back(peer, seat, now);
        } else if self.state.banned.contains(&newcomer.identity) {
            self.dismiss(peer, Dismissal::Removed, now);
        } else if pass == Some(self.state.pass) {
            self.seat_newcomer(peer, newcomer, wanted_seat, now);
        } else if pass.is_some() || !self.state.has_inviter() {
            // The pass is wrong, or there is nobody to answer a knock.
            self.dismiss(peer, Dismissal::NotInvited, now);
        } else if self.free_seat(None).is_none() {
            self.dismiss(peer, Dismissal::Full, now);
        } else {
            self.note_knock(peer, newcomer);
        }
    }

    /// Seats someone who has knocked.
    pub(super) fn admit(&mut self, peer: PeerId, now: Duration) {
        let Some(knocker) = self.peers.get_mut(&peer) else { return };
        let Some(newcomer) = knocker.knock.take() else { return };
        self.seat_newcomer(peer, newcomer, None, now);
    }

    fn give_seat_back(&mut self, peer: PeerId, seat: Seat, now: Duration) {
        if let Some(old_peer) = self.state.peer_at(seat) {
            self.dismiss(old_peer, Dismissal::Replaced, now);
        }
        self.set_presence(seat, Presence::Here(peer));
    }

    fn note_knock(&mut self, peer: PeerId, newcomer: Member) {
        let Some(knocker) = self.peers.get_mut(&peer) else { return };
        info!(peer, "a peer knocks");
        knocker.knock = Some(newcomer);
        self.send(peer, Body::Knocked);
    }

    fn seat_newcomer(
        &mut self,
        peer: PeerId,
        newcomer: Member,
        wanted_seat: Option<Seat>,
        now: Duration,
    ) {
        let Some(seat) = self.free_seat(wanted_seat) else {
            self.dismiss(peer, Dismissal::Full, now);
            return;
        };
        self.state.members[seat] = Some(newcomer);
        self.set_presence(seat, Presence::Here(peer));
    }

    /// The wanted seat if it is free, and else the first that is. None is once a match has begun.
    fn free_seat(&self, wanted: Option<Seat>) -> Option<Seat> {
        let members = self.state.all_members().count();
        let has_all_its_guests = self.state.starts_with.is_some_and(|guests| members >= guests);
        if has_all_its_guests || self.stage() != TableStage::Gathering {
            return None;
        }
        let mode = self.state.table.mode;
        let is_free = |&seat: &Seat| mode.has(seat) && self.state.members[seat].is_none();
        wanted.filter(is_free).or_else(|| mode.seats().find(is_free))
    }
}
