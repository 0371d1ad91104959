//! The room's messages to its guests.

use super::base::{Output, Room};
use super::state::PeerId;
use crate::host::{Host, Update};
use crate::net::wire::{self, Body, Lobby, Occupant, ToGuest};
use crate::notation::Player;
use crate::rules::{BySeat, Seat};

/// What each action adds to a guest's rate limit: it may be shown, answered and passed on.
const ANSWERS_TO_AN_ACTION: f64 = 4.0;

impl Room {
    pub(super) fn send(&mut self, peer: PeerId, body: Body) {
        let position = self.host.as_ref().map_or(0, Host::position);
        self.send_at(position, peer, body);
    }

    fn send_at(&mut self, position: usize, peer: PeerId, body: Body) {
        self.outputs.push(Output::Send(peer, wire::encode(&ToGuest { position, body })));
    }

    /// Tells every member who is connected how the table stands.
    pub(super) fn send_lobby(&mut self) {
        let places: Vec<_> =
            self.state.table.mode.seats().map(|seat| self.occupant(seat)).collect();
        for (seat, peer) in self.state.connected_seats() {
            let lobby = Lobby {
                seat,
                stage: self.stage(),
                table: self.state.table.clone(),
                places: places.clone(),
                commitment: self.state.shuffle.commitment(),
                fixed_deals: self.state.shuffle.fixed.is_some(),
            };
            self.send(peer, Body::Lobby(lobby));
        }
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        let member = self.state.members[seat].as_ref();
        let player = self.player(seat);
        Occupant {
            name: member.map(|member| member.name.clone()).unwrap_or_default(),
            portrait: member.map(|member| member.portrait.clone()).unwrap_or_default(),
            connected: self.state.peer_at(seat).is_some(),
            covered: player == Player::Human && !self.state.is_taken(seat),
            player,
        }
    }

    /// Sends on all that the host of the match has to tell the seats.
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
            self.send_at(told[seat], peer, self.body_of(update));
        }
    }

    fn allow_answers(&mut self, peer: PeerId) {
        if let Some(peer) = self.peers.get_mut(&peer) {
            peer.rate_limit.allow_more(ANSWERS_TO_AN_ACTION);
        }
    }

    fn body_of(&self, update: Update) -> Body {
        match update {
            Update::Snapshot { terms, seat, seen } => {
                let shares = self.state.shares.clone().unwrap_or_default();
                Body::Snapshot { seat, terms: *terms, shares, seen }
            }
            Update::Applied { seen, .. } => Body::Applied { seen },
            Update::Waiting(wait) => Body::Waiting { wait },
            Update::Refused(reason) => Body::refused(reason, reason.to_string()),
            Update::Said { seat, phrase } => Body::Said { seat, phrase },
            Update::Finished(record) => {
                Body::Finished { record: record.to_string(), secret: self.state.shuffle.secret }
            }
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
