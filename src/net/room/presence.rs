//! Who is here, who is on a break, and the ways in which a connection ends.

use std::time::Duration;

use tracing::info;

use super::base::{Output, Room};
use super::member::Presence;
use crate::net::lobby::PeerId;
use crate::net::wire::{Body, Dismissal, PROTOCOL};
use crate::rules::Seat;

/// After so many turns in a row on which their time ran out, a person is on a break.
const MISSED_TURNS_TO_A_BREAK: u8 = 2;

impl Room {
    /// The connection has ended without a word. Its seat waits for its person.
    pub fn disconnected(&mut self, peer: PeerId, now: Duration) {
        if self.peers.contains_key(&peer) {
            info!(peer, "a peer is lost");
        }
        self.remove_peer(peer, Presence::Lost { since: now });
    }

    /// Tells every peer that the table is closed, for now or for good.
    pub(super) fn close(&mut self, reason: Dismissal) {
        info!(?reason, "the table closes");
        let peers: Vec<_> = self.peers.keys().copied().collect();
        for peer in peers {
            self.send_closed(peer, reason);
        }
    }

    /// The guest has given up their seat, unless its match is waiting for another day anyway.
    pub(super) fn leave(&mut self, peer: PeerId) {
        info!(peer, "a peer leaves");
        self.outputs.push(Output::Close(peer));
        if self.state.is_adjourned {
            self.remove_peer(peer, Presence::Away);
        } else {
            self.remove_for_good(peer);
        }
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
        self.remove_for_good(peer);
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence) {
        // Nobody could free a seat at a table with no inviter, so it keeps none for a guest who
        // has yet to play.
        let keeps_seats = self.state.has_inviter() || self.state.matches_ended > 0;
        let Some(member) = &mut self.state.members[seat] else { return };
        info!(%seat, from = ?member.presence, to = ?presence, "a member's presence changes");
        member.presence = presence;
        let is_kept = self.host.is_some() || (keeps_seats && !member.has_left);
        if presence == Presence::Away && !is_kept {
            self.state.members[seat] = None;
        }

        self.cover_seats();
        self.send_lobby();
        if let Presence::Here(_) = presence {
            self.show_match_to(seat);
        } else if let Some(host) = &mut self.host {
            host.detach(seat);
        }
    }

    pub(super) fn set_break(&mut self, seat: Seat, is_on: bool) {
        let Some(member) = &mut self.state.members[seat] else { return };
        if member.is_on_break != is_on {
            info!(%seat, is_on, "a break begins or ends");
            member.is_on_break = is_on;
            self.cover_seats();
            self.send_lobby();
        }
    }

    pub(super) fn give_breaks_for_missed_turns(&mut self) {
        for seat in Seat::ALL {
            let missed = self.host.as_ref().map_or(0, |host| host.missed_turns(seat));
            if missed >= MISSED_TURNS_TO_A_BREAK {
                self.set_break(seat, true);
            }
        }
    }

    fn send_closed(&mut self, peer: PeerId, reason: Dismissal) {
        self.send(peer, Body::Closed { reason, protocol: PROTOCOL });
        self.outputs.push(Output::Close(peer));
    }

    fn remove_for_good(&mut self, peer: PeerId) {
        if let Some(person) = self.person_mut(peer) {
            person.has_left = true;
        }
        self.remove_peer(peer, Presence::Away);
    }

    /// Forgets a connection. If it had a seat, its person is now so present.
    fn remove_peer(&mut self, peer: PeerId, presence: Presence) {
        if let Some(seat) = self.state.seat_of(peer) {
            self.set_presence(seat, presence);
        }
        self.peers.remove(&peer);
        let watcher = self.watchers.remove(&peer);
        if watcher.is_some() {
            self.send_lobby();
        }
    }
}
