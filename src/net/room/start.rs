//! Starting a match: every guest pledges, the room lists the pledges, and every guest gives a share.

use std::time::Duration;

use tracing::{debug, info, warn};

use super::base::Room;
use super::member::{Member, Presence};
use crate::net::bytes::Bytes32;
use crate::net::lobby::PeerId;
use crate::net::wire::Body;
use crate::notation::{Header, Record};
use crate::rules::{BySeat, Setup};

impl Room {
    /// Takes a match that is to start as far as the guests' answers allow.
    pub(super) fn advance_start(&mut self, now: Duration) {
        if self.host.is_some() {
            return;
        }
        if !self.should_start() {
            self.starting_since = None;
            let seated = self.seat_those_waiting(self.state.guests_still_wanted());
            if seated > 0 {
                self.send_lobby();
            }
            return;
        }
        if self.starting_since.is_none() {
            debug!("a match is to start, once every guest has given a share");
            self.starting_since = Some(now);
        }
        let Ok(pledges) = self.collect_from_all(|member| member.pledge) else { return };
        self.send_draw_if_changed(pledges);
        let Ok(shares) = self.collect_from_all(|member| member.share) else { return };
        self.start_match(shares);
    }

    fn should_start(&self) -> bool {
        let connected = self.state.connected_seats().len();
        let is_lost = |member: &Member| matches!(member.presence, Presence::Lost { .. });
        let is_wanted = match self.state.starts_with {
            None => self.is_start_wanted,
            Some(guests) if self.state.matches_ended == 0 => connected >= guests,
            Some(_) => !self.state.all_members().any(is_lost),
        };
        // Once the shares have been asked for, nobody can hold the match back.
        let are_ready = self.starting_since.is_some() || self.not_ready().is_empty();
        is_wanted && connected > 0 && are_ready
    }

    /// Expels the first guest who holds up the start. The others get their time anew, to answer
    /// another draw.
    pub(super) fn expel_late_guest(&mut self, now: Duration) {
        let pledges = self.collect_from_all(|member| member.pledge);
        let shares = self.collect_from_all(|member| member.share);
        if let Err(late_peer) = pledges.and(shares) {
            self.expel(late_peer, "it has not taken part in the shuffle in time");
            self.starting_since = Some(now);
        }
    }

    /// What each connected member has sent, in seat order, or else the first who has not.
    fn collect_from_all(
        &self,
        part: fn(&Member) -> Option<Bytes32>,
    ) -> Result<Vec<Bytes32>, PeerId> {
        let mut parts = Vec::new();
        for (seat, peer) in self.state.connected_seats() {
            let sent = self.state.members[seat].as_ref().and_then(part);
            parts.push(sent.ok_or(peer)?);
        }
        Ok(parts)
    }

    fn send_draw_if_changed(&mut self, pledges: Vec<Bytes32>) {
        if self.drawn_pledges.as_ref() == Some(&pledges) {
            return;
        }
        debug!(guests = pledges.len(), "the shuffle is drawn");
        for (_, peer) in self.state.connected_seats() {
            self.send(peer, Body::Draw { pledges: pledges.clone() });
        }
        self.drawn_pledges = Some(pledges);
    }

    fn start_match(&mut self, shares: Vec<Bytes32>) {
        let header = self.new_header(self.state.shuffle.seed(&shares));
        self.state.shares = Some(shares);
        self.starting_since = None;
        self.is_start_wanted = false;
        for member in self.state.members.0.iter_mut().flatten() {
            member.is_ready = false;
            member.has_missed_match = true;
            // The match does not begin by waiting for them.
            if member.peer().is_none() {
                member.presence = Presence::Away;
            }
        }
        let record = match Record::with_header(header) {
            Ok(record) => record,
            Err(error) => {
                warn!(%error, "the match cannot start");
                return;
            }
        };
        info!(mode = %self.state.table.mode, "the match starts");
        self.open_match(record);
        self.show_match_to_all();
    }

    fn new_header(&self, seed: u64) -> Header {
        let table = &self.state.table;
        let setup = Setup { rules: table.rules.0, ..Setup::new(table.mode, seed) };
        let names = BySeat::from_fn(|seat| match &self.state.members[seat] {
            Some(member) => member.name.clone(),
            None => String::new(),
        });
        let seats = table.mode.seats().map(|seat| self.player(seat)).collect();
        Header { seats, names, ..setup.into() }
    }
}
