//! Who may stay: in a seat, or to watch.

use std::time::Duration;

use tracing::info;

use super::base::{Peer, Room};
use super::member::{Member, Presence};
use crate::net::bytes::Bytes32;
use crate::net::lobby::{MOST_WATCHERS, PeerId};
use crate::net::wire::{Body, Dismissal, Hello, OLDEST_PROTOCOL, Wish};
use crate::rules::Seat;

/// The most connections that have not been let in.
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
            protocol: OLDEST_PROTOCOL,
            knock: None,
            last_phrase_at: None,
        };
        self.peers.insert(peer, newcomer);
        self.rate_limits.retain(|_, limit| !limit.is_full(now));

        // The oldest stranger makes way, so that strangers cannot keep out a guest who is coming back.
        let strangers: Vec<_> =
            self.peers.keys().copied().filter(|&peer| self.person(peer).is_none()).collect();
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
    pub(super) fn greet(&mut self, peer: PeerId, hello: &Hello, now: Duration) {
        let Some(connection) = self.peers.get_mut(&peer) else { return };
        connection.protocol = hello.agreed_protocol();
        let newcomer = Member::new(connection.identity, hello);
        if !self.can_follow_rules(peer, self.state.table.rules.0) {
            self.dismiss(peer, Dismissal::Version, now);
            return;
        }
        let was_watching = self.watchers.values().any(|it| it.identity == newcomer.identity);
        self.replace_older_connections(peer, newcomer.identity, now);

        if let Some(seat) = self.state.seat_of_identity(newcomer.identity) {
            self.give_seat_back(peer, seat, hello);
        } else if self.state.banned.contains(&newcomer.identity) {
            self.dismiss(peer, Dismissal::Removed, now);
        } else if hello.pass == Some(self.state.pass) || was_watching || self.is_inviter(&newcomer)
        {
            self.let_in(peer, newcomer, hello.seat, now);
        } else if hello.pass.is_some() || !self.state.has_inviter() {
            // The pass is wrong, or there is nobody to answer a knock.
            self.dismiss(peer, Dismissal::NotInvited, now);
        } else if self.seat_for(&newcomer, None).is_none() && !self.can_stand(&newcomer) {
            self.dismiss(peer, Dismissal::Full, now);
        } else {
            self.note_knock(peer, newcomer);
        }
    }

    /// Lets in someone who has knocked.
    pub(super) fn admit(&mut self, peer: PeerId, now: Duration) {
        let Some(knocker) = self.peers.get_mut(&peer) else { return };
        let Some(newcomer) = knocker.knock.take() else { return };
        self.let_in(peer, newcomer, None, now);
    }

    /// A person is here only once.
    fn replace_older_connections(&mut self, peer: PeerId, identity: Bytes32, now: Duration) {
        let theirs = self.peers.iter().filter(|(_, other)| other.identity == identity);
        let older = theirs.map(|(&id, _)| id).filter(|&id| id != peer && !self.awaits_hello(id));
        let older: Vec<_> = older.collect();
        for id in older {
            self.dismiss(id, Dismissal::Replaced, now);
        }
    }

    fn give_seat_back(&mut self, peer: PeerId, seat: Seat, hello: &Hello) {
        let is_between_matches = self.host.is_none();
        let speaks_protocol_1 = self.speaks_protocol_1(peer);
        let Some(member) = &mut self.state.members[seat] else { return };
        if speaks_protocol_1 {
            member.forget_abandoned_match();
        }
        member.has_left = false;
        // One who was only cut off for a moment may still be in their review.
        if member.presence == Presence::Away {
            member.is_ready = is_between_matches;
            member.is_on_break = false;
        }
        for message in member.owed.clone() {
            self.send_message(peer, message);
        }
        self.set_presence(seat, Presence::Here(peer));
        if self
            .person(peer)
            .is_some_and(|it| it.name != hello.name || it.portrait != hello.portrait)
        {
            self.rename(peer, &hello.name, &hello.portrait);
        }
    }

    fn note_knock(&mut self, peer: PeerId, newcomer: Member) {
        let Some(knocker) = self.peers.get_mut(&peer) else { return };
        info!(peer, "a peer knocks");
        knocker.knock = Some(newcomer);
        self.send(peer, Body::Knocked);
    }

    fn let_in(&mut self, peer: PeerId, mut newcomer: Member, wanted: Option<Seat>, now: Duration) {
        self.tell_apart(&mut newcomer);
        if let Some(seat) = self.seat_for(&newcomer, wanted) {
            self.state.members[seat] = Some(newcomer);
            self.set_presence(seat, Presence::Here(peer));
        } else if self.can_stand(&newcomer) {
            self.add_watcher(peer, newcomer);
        } else {
            self.dismiss(peer, Dismissal::Full, now);
        }
    }

    fn add_watcher(&mut self, peer: PeerId, newcomer: Member) {
        info!(peer, wish = ?newcomer.wish, "a peer is let in with no seat");
        let only_waits = newcomer.wish == Wish::Wait;
        self.watchers.insert(peer, Member { presence: Presence::Here(peer), ..newcomer });
        self.send_lobby();
        if only_waits {
            self.send(peer, Body::Knocked);
        } else {
            self.show_match_to_watcher(peer);
        }
    }

    /// The seat that a newcomer can have now.
    fn seat_for(&self, newcomer: &Member, wanted: Option<Seat>) -> Option<Seat> {
        let can_sit = self.is_open_to_change() && self.state.guests_still_wanted() > 0;
        self.state.bots_seat(wanted).filter(|_| can_sit && newcomer.wish != Wish::Watch)
    }

    /// Whether a newcomer can stay with no seat. One who only waits needs a seat to wait for.
    fn can_stand(&self, newcomer: &Member) -> bool {
        let waiting = self.watchers.values().filter(|watcher| watcher.wish != Wish::Watch).count();
        let staying = self.state.all_members().filter(|member| !member.has_left).count();
        let has_seat_to_come = self.state.has_more_to_come()
            && staying + waiting < usize::from(self.state.table.mode.seat_count());
        self.watchers.len() < MOST_WATCHERS && (newcomer.wish != Wish::Wait || has_seat_to_come)
    }
}
