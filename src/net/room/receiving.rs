//! The guests' messages: from the wire to the host of the match.

use std::time::Duration;

use tracing::debug;

use super::base::Room;
use crate::host::{Move, Phrase, Refusal, Request};
use crate::net::bytes::Bytes32;
use crate::net::lobby::{PeerId, TableStage};
use crate::net::rate_limit::RateLimit;
use crate::net::shuffle;
use crate::net::wire::{
    Body, Dismissal, LONGEST_TO_HOST, OLDEST_PROTOCOL, PROTOCOL, ToHost, Versioned,
};
use crate::rules::{Action, Illegal, Seat};

impl Room {
    pub fn received(&mut self, peer: PeerId, line: &[u8], now: Duration) {
        let Some(sender) = self.peers.get(&peer) else { return };
        let limit = self.rate_limits.entry(sender.identity).or_insert_with(RateLimit::for_a_guest);
        let within_rate_limit = limit.count_message(now);
        if within_rate_limit.is_err() {
            self.expel(peer, "it sends too fast");
        } else if line.len() > LONGEST_TO_HOST {
            self.expel(peer, "its line is too long");
        } else if self.awaits_hello(peer) && is_of_another_protocol(line) {
            self.dismiss(peer, Dismissal::Version, now);
        } else if let Ok(message) = serde_json::from_slice(line) {
            self.handle_message(peer, message, now);
        } else {
            self.expel(peer, "its line is no message");
        }
    }

    fn handle_message(&mut self, peer: PeerId, message: ToHost, now: Duration) {
        match message {
            ToHost::Hello(hello) if self.awaits_hello(peer) => self.greet(peer, &hello, now),
            ToHost::Hello(_) => self.expel(peer, "it has said hello twice"),
            ToHost::Leave => self.leave(peer),
            _ if self.person(peer).is_none() => self.expel(peer, "it speaks before it is let in"),
            ToHost::Pledge { commitment, pledge } => self.note_pledge(peer, commitment, pledge),
            ToHost::Done => self.note_has_record(peer),
            ToHost::Sit { seat } if !self.speaks_protocol_1(peer) => self.sit(peer, seat),
            ToHost::Introduce { name, portrait } => self.rename(peer, &name, &portrait),
            message => match self.state.seat_of(peer) {
                Some(seat) => self.handle_seats_message(peer, seat, message, now),
                None if matches!(message, ToHost::Move { .. }) => {
                    self.refuse(peer, Refusal::NotYours);
                }
                // It may have been sent before its guest stood up.
                None => {}
            },
        }
    }

    fn handle_seats_message(&mut self, peer: PeerId, seat: Seat, message: ToHost, now: Duration) {
        match message {
            ToHost::Share { share } => self.note_share(seat, share),
            ToHost::Move { position, line } => self.handle_move(peer, seat, &line, position, now),
            ToHost::Say { phrase } => self.handle_phrase(peer, seat, phrase, now),
            ToHost::Pass { position } => self.ask_host(seat, Request::Pass { position }, now),
            ToHost::Hold { on } => self.ask_host(seat, Request::Hold(on), now),
            ToHost::Shown { position } => self.ask_host(seat, Request::Shown(position), now),
            ToHost::Ready { on } => self.note_ready(seat, on),
            ToHost::Break { on } => self.set_break(seat, on),
            _ => {}
        }
    }

    fn note_ready(&mut self, seat: Seat, is_ready: bool) {
        let is_playing = self.stage() == TableStage::Playing;
        let Some(member) = self.state.members[seat].as_mut().filter(|_| !is_playing) else {
            return;
        };
        member.is_ready = is_ready;
        member.is_on_break = false;
        self.send_lobby();
    }

    /// Only a person's first pledge for the present shuffle counts.
    fn note_pledge(&mut self, peer: PeerId, commitment: Bytes32, pledge: Bytes32) {
        // A guest that has connected afresh pledges again, and must be told of the draw again.
        self.drawn_pledges = None;
        let is_current = commitment == self.state.shuffle.commitment();
        if let Some(person) = self.person_mut(peer).filter(|it| is_current && it.pledge.is_none()) {
            debug!(peer, "a guest has pledged");
            person.pledge = Some(pledge);
        }
    }

    fn note_share(&mut self, seat: Seat, share: Bytes32) {
        let Some(member) = &mut self.state.members[seat] else { return };
        let is_as_pledged = member.pledge == Some(shuffle::pledge(&share));
        debug!(%seat, is_as_pledged, "a member has given their share");
        member.share = is_as_pledged.then_some(share);
    }

    /// A match that they were owed is told before any other, and so is confirmed first.
    fn note_has_record(&mut self, peer: PeerId) {
        let is_over = self.stage() == TableStage::Over;
        let Some(person) = self.person_mut(peer) else { return };
        debug!(peer, "a guest has a record");
        if person.owed.is_empty() {
            person.has_record = is_over;
        } else {
            person.owed.clear();
        }
    }

    fn handle_move(
        &mut self,
        peer: PeerId,
        seat: Seat,
        line: &str,
        position: usize,
        now: Duration,
    ) {
        let action = match line.parse::<Action>() {
            Ok(action) => action,
            Err(error) => {
                self.send(peer, Body::refused(Refusal::Malformed, error.to_string()));
                return;
            }
        };
        match Move::of(action, seat) {
            None => self.refuse(peer, Refusal::NotYours),
            Some(_) if self.host.is_none() => self.refuse(peer, Illegal::NotDealt.into()),
            Some(_) if self.state.is_adjourned => self.refuse(peer, Refusal::Late),
            Some(made) => {
                // A guest of protocol 1 has no other way to say that they are back.
                self.set_break(seat, false);
                self.ask_host(seat, Request::Move { made, position }, now);
            }
        }
    }

    fn refuse(&mut self, peer: PeerId, reason: Refusal) {
        self.send(peer, Body::refused(reason, reason.to_string()));
    }

    /// A phrase that comes too soon after the last is ignored.
    fn handle_phrase(&mut self, peer: PeerId, seat: Seat, phrase: Phrase, now: Duration) {
        let Some(speaker) = self.peers.get_mut(&peer) else { return };
        let pause = self.config.limits.phrase.0;
        if speaker.last_phrase_at.is_some_and(|last| now < last + pause) {
            return;
        }
        speaker.last_phrase_at = Some(now);
        self.send_phrase(seat, phrase);
    }

    fn ask_host(&mut self, seat: Seat, request: Request, now: Duration) {
        if let Some(host) = self.running_host() {
            host.handle(seat, request, now);
        }
        self.forward_updates();
    }
}

fn is_of_another_protocol(first_line: &[u8]) -> bool {
    let is_unknown = |Versioned { protocol }| !(OLDEST_PROTOCOL..=PROTOCOL).contains(&protocol);
    serde_json::from_slice(first_line).is_ok_and(is_unknown)
}
