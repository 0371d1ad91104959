//! The room's messages to its guests.

use super::base::{Output, Room};
use crate::host::{Host, Phrase, Terms, Update};
use crate::net::invitation::Invitation;
use crate::net::lobby::{Lobby, PeerId};
use crate::net::wire::{self, Body, ToGuest, Wish};
use crate::notation::Record;
use crate::rules::{BySeat, Seat};

/// What each action adds to a guest's rate limit: it may be shown, answered and passed on.
const ANSWERS_TO_AN_ACTION: f64 = 4.0;

impl Room {
    /// Puts an invitation in force. Those who have a seat need none to come back.
    pub fn set_invitation(&mut self, invitation: Invitation) {
        self.state.pass = invitation.hashed_pass().unwrap_or(self.state.pass);
        self.invitation = Some(invitation);
        self.send_lobby();
    }

    pub(super) fn send(&mut self, peer: PeerId, body: Body) {
        let position = self.host.as_ref().map_or(0, Host::position);
        self.send_message(peer, ToGuest { position, body });
    }

    pub(super) fn send_message(&mut self, peer: PeerId, ToGuest { position, body }: ToGuest) {
        let body = if self.speaks_protocol_1(peer) { body.in_protocol_1() } else { Some(body) };
        if let Some(body) = body {
            self.outputs.push(Output::Send(peer, wire::encode(&ToGuest { position, body })));
        }
    }

    /// Tells everyone who is here how the table stands.
    pub(super) fn send_lobby(&mut self) {
        let lobby = self.lobby();
        for (seat, peer) in self.state.connected_seats() {
            self.send(peer, Body::Lobby(Box::new(Lobby { seat: Some(seat), ..lobby.clone() })));
        }
        for peer in self.audience() {
            let mut lobby = lobby.clone();
            if let Some(evening) = &mut lobby.evening {
                evening.own_watcher = Some(peer);
            }
            self.send(peer, Body::Lobby(Box::new(lobby)));
        }
    }

    pub(super) fn send_phrase(&mut self, seat: Seat, phrase: Phrase) {
        let seated = self.state.connected_seats().into_iter().map(|(_, peer)| peer);
        for peer in seated.chain(self.audience()) {
            self.send(peer, Body::Said { seat, phrase });
        }
    }

    /// The watchers who want to see the match, and not only wait for a seat.
    pub(super) fn audience(&self) -> Vec<PeerId> {
        let watching = self.watchers.iter().filter(|(_, watcher)| watcher.wish != Wish::Wait);
        watching.map(|(&peer, _)| peer).collect()
    }

    /// Tells everyone who is here the match so far, as it starts or goes on.
    pub(super) fn show_match_to_all(&mut self) {
        self.send_lobby();
        for (seat, _) in self.state.connected_seats() {
            self.show_match_to(seat);
        }
        for peer in self.audience() {
            self.show_match_to_watcher(peer);
        }
    }

    pub(super) fn show_match_to(&mut self, seat: Seat) {
        let Some(host) = self.running_host() else { return };
        host.attach(seat);
        if let Some(member) = &mut self.state.members[seat] {
            member.has_missed_match = false;
        }
        self.forward_updates();
    }

    pub(super) fn show_match_to_watcher(&mut self, peer: PeerId) {
        let Some(record) = self.running_host().map(|host| host.record().clone()) else { return };
        self.send(peer, self.snapshot(&record, None));
        if record.is_finished() {
            self.send(peer, self.ending_of(&record));
        }
    }

    pub(super) fn snapshot(&self, record: &Record, seat: Option<Seat>) -> Body {
        let terms = Box::new(Terms::of(&record.header));
        self.body_of(Update::Snapshot { terms, seat, seen: record.seen_by(seat) })
    }

    /// The whole record, and the secret of its shuffle.
    pub(super) fn ending_of(&self, record: &Record) -> Body {
        // A guest of protocol 1 could not read these, and any other has been told them.
        let mut plain = record.clone();
        plain.header.stood_in.clear();
        let text = plain.to_string();
        let secret = self.state.shuffle.secret;
        if record.is_finished() {
            Body::Finished { record: text, secret }
        } else {
            Body::Abandoned { record: text, secret }
        }
    }

    /// Sends on all that the host of the match has to tell the seats, and the watchers their part.
    pub(super) fn forward_updates(&mut self) {
        let Some(host) = &mut self.host else { return };
        let updates = host.take_updates();
        // A message bears the position that its seat has been told of, which may lag the host's.
        let latest = host.position();
        let mut told = BySeat::from_fn(|seat| position_before(&updates, seat).unwrap_or(latest));
        for (seat, update) in updates {
            let Some(peer) = self.state.peer_at(seat) else { continue };
            match &update {
                Update::Snapshot { seen, .. } => told[seat] = seen.len(),
                Update::Applied { position, .. } => {
                    told[seat] = *position;
                    self.allow_answers(peer);
                }
                _ => {}
            }
            self.send_message(peer, ToGuest { position: told[seat], body: self.body_of(update) });
        }
        self.update_watchers(latest);
    }

    fn update_watchers(&mut self, latest: usize) {
        let watched = std::mem::replace(&mut self.watched, latest);
        let audience = self.audience();
        let is_news = watched < latest && !audience.is_empty();
        let Some(record) = self.record().filter(|_| is_news) else { return };

        let mut messages = Vec::new();
        for (position, seen) in (1..).zip(record.seen_by(None)).skip(watched) {
            let by_stand_in = record.header.stood_in.contains(&position);
            messages.push(ToGuest { position, body: Body::Applied { seen, by_stand_in } });
        }
        if record.is_finished() {
            messages.push(ToGuest { position: latest, body: self.ending_of(record) });
        }
        for peer in audience {
            self.allow_answers(peer);
            for message in &messages {
                self.send_message(peer, message.clone());
            }
        }
    }

    fn allow_answers(&mut self, peer: PeerId) {
        let Some(peer) = self.peers.get(&peer) else { return };
        if let Some(limit) = self.rate_limits.get_mut(&peer.identity) {
            limit.allow_more(ANSWERS_TO_AN_ACTION);
        }
    }

    fn body_of(&self, update: Update) -> Body {
        match update {
            Update::Snapshot { terms, seat, seen } => {
                let shares = self.state.shares.clone().unwrap_or_default();
                Body::Snapshot { seat, terms, shares, seen }
            }
            Update::Applied { seen, by_stand_in, .. } => Body::Applied { seen, by_stand_in },
            Update::Waiting(wait) => Body::Waiting { wait },
            Update::Refused(reason) => Body::refused(reason, reason.to_string()),
            Update::Said { seat, phrase } => Body::Said { seat, phrase },
            Update::Finished(record) => self.ending_of(&record),
        }
    }
}

/// The position before the first action that these updates bring to a seat.
fn position_before(updates: &[(Seat, Update)], seat: Seat) -> Option<usize> {
    updates.iter().find_map(|(to, update)| match update {
        Update::Applied { position, .. } if *to == seat => Some(position - 1),
        _ => None,
    })
}
