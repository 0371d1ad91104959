//! Who is here, and the ways in which a connection ends.

use std::time::Duration;

use tracing::info;

use super::base::{Output, Room};
use super::state::{PeerId, Presence};
use crate::net::wire::{Body, Dismissal, PROTOCOL};
use crate::rules::Seat;

impl Room {
    /// The connection has ended without a word. Its seat waits for its person.
    pub fn disconnected(&mut self, peer: PeerId, now: Duration) {
        if self.peers.contains_key(&peer) {
            info!(peer, "a peer is lost");
        }
        self.remove_peer(peer, Presence::Lost { since: now });
    }

    /// Tells every peer that the host has left.
    pub fn close(&mut self) {
        info!("the table closes");
        let peers: Vec<_> = self.peers.keys().copied().collect();
        for peer in peers {
            self.send_closed(peer, Dismissal::HostLeft);
        }
    }

    /// The guest has given up their seat.
    pub(super) fn leave(&mut self, peer: PeerId) {
        info!(peer, "a peer leaves");
        self.outputs.push(Output::Close(peer));
        self.remove_peer(peer, Presence::Away);
    }

    pub(super) fn dismiss(&mut self, peer: PeerId, reason: Dismissal, now: Duration) {
        info!(peer, ?reason, "a peer is dismissed");
        self.send_closed(peer, reason);
        self.remove_peer(peer, Presence::Lost { since: now });
    }

    /// Dismisses a peer that has broken the protocol. The others do not wait for it.
    pub(super) fn expel(&mut self, peer: PeerId, why: &'static str) {
        info!(peer, why, "a peer is expelled");
        self.send_closed(peer, Dismissal::Misbehaved);
        self.remove_peer(peer, Presence::Away);
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence) {
        let Some(member) = &mut self.state.members[seat] else { return };
        info!(%seat, from = ?member.presence, to = ?presence, "a member's presence changes");
        member.presence = presence;
        // Before the match a seat is not kept for someone who has gone.
        if presence == Presence::Away && self.host.is_none() {
            self.state.members[seat] = None;
        }
        self.reseat();
        self.send_lobby();
        if let Some(host) = &mut self.host {
            match presence {
                Presence::Here(_) => host.attach(seat),
                Presence::Lost { .. } | Presence::Away => host.detach(seat),
            }
        }
        self.forward_updates();
    }

    fn send_closed(&mut self, peer: PeerId, reason: Dismissal) {
        self.send(peer, Body::Closed { reason, protocol: PROTOCOL });
        self.outputs.push(Output::Close(peer));
    }

    /// Forgets a connection. If it had a seat, its person is now so present.
    fn remove_peer(&mut self, peer: PeerId, presence: Presence) {
        if let Some(seat) = self.state.seat_of(peer) {
            self.set_presence(seat, presence);
        }
        self.peers.remove(&peer);
    }
}
