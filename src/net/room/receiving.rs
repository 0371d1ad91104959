//! The guests' messages: from the wire to the host of the match.

use std::time::Duration;

use tracing::debug;

use super::base::Room;
use super::state::{Member, PeerId};
use crate::host::{Move, Phrase, Refusal, Request};
use crate::net::shuffle;
use crate::net::wire::{
    Body, Bytes32, Dismissal, LONGEST_TO_HOST, PROTOCOL, TableStage, ToHost, Versioned,
};
use crate::rules::{Action, Illegal, Seat};

impl Room {
    pub fn received(&mut self, peer: PeerId, line: &[u8], now: Duration) {
        let Some(sender) = self.peers.get_mut(&peer) else { return };
        let identity = sender.identity;
        let within_rate_limit = sender.rate_limit.count_message(now);
        if within_rate_limit.is_err() {
            self.expel(peer, "it sends too fast");
        } else if line.len() > LONGEST_TO_HOST {
            self.expel(peer, "its line is too long");
        } else if self.awaits_hello(peer) && is_of_another_protocol(line) {
            self.dismiss(peer, Dismissal::Version, now);
        } else if let Ok(message) = serde_json::from_slice(line) {
            self.handle_message(peer, identity, message, now);
        } else {
            self.expel(peer, "its line is no message");
        }
    }

    fn handle_message(&mut self, peer: PeerId, identity: Bytes32, message: ToHost, now: Duration) {
        match (message, self.state.seat_of(peer)) {
            (ToHost::Hello { pass, name, portrait, seat, .. }, _) if self.awaits_hello(peer) => {
                self.greet(peer, Member::new(identity, &name, &portrait), pass, seat, now);
            }
            (ToHost::Hello { .. }, _) => self.expel(peer, "it has said hello twice"),
            (ToHost::Leave, _) => self.leave(peer),
            (_, None) => self.expel(peer, "it speaks with no seat"),

            (ToHost::Pledge { commitment, pledge }, Some(seat)) => {
                self.note_pledge(seat, commitment, pledge);
            }
            (ToHost::Share { share }, Some(seat)) => self.note_share(seat, share),
            (ToHost::Done, Some(seat)) => self.note_has_record(seat),

            (ToHost::Move { position, line }, Some(seat)) => {
                self.handle_move(peer, seat, &line, position, now);
            }
            (ToHost::Say { phrase }, Some(seat)) => self.handle_phrase(peer, seat, phrase, now),
            (ToHost::Pass { position }, Some(seat)) => {
                self.ask_host(seat, Request::Pass { position }, now);
            }
            (ToHost::Hold { on }, Some(seat)) => self.ask_host(seat, Request::Hold(on), now),
            (ToHost::Shown { position }, Some(seat)) => {
                self.ask_host(seat, Request::Shown(position), now);
            }
        }
    }

    /// Only a member's first pledge for the present shuffle counts.
    fn note_pledge(&mut self, seat: Seat, commitment: Bytes32, pledge: Bytes32) {
        // A guest that has connected afresh pledges again, and must be told of the draw again.
        self.drawn_pledges = None;
        let Some(member) = &mut self.state.members[seat] else { return };
        if member.pledge.is_none() && commitment == self.state.shuffle.commitment() {
            debug!(%seat, "a member has pledged");
            member.pledge = Some(pledge);
        }
    }

    fn note_share(&mut self, seat: Seat, share: Bytes32) {
        let Some(member) = &mut self.state.members[seat] else { return };
        let is_as_pledged = member.pledge == Some(shuffle::pledge(&share));
        debug!(%seat, is_as_pledged, "a member has given their share");
        member.share = is_as_pledged.then_some(share);
    }

    fn note_has_record(&mut self, seat: Seat) {
        if self.stage() == TableStage::Over
            && let Some(member) = &mut self.state.members[seat]
        {
            debug!(%seat, "a member has the record");
            member.has_record = true;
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
            Some(made) => self.ask_host(seat, Request::Move { made, position }, now),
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
        self.ask_host(seat, Request::Say(phrase), now);
    }

    fn ask_host(&mut self, seat: Seat, request: Request, now: Duration) {
        if let Some(host) = &mut self.host {
            host.handle(seat, request, now);
        }
        self.forward_updates();
    }
}

fn is_of_another_protocol(first_line: &[u8]) -> bool {
    serde_json::from_slice(first_line).is_ok_and(|Versioned { protocol }| protocol != PROTOCOL)
}
