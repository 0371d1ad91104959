//! What the inviter, and nobody else, can do.

use std::time::Duration;

use tracing::{debug, info};

use super::base::Room;
use super::state::{PeerId, Presence};
use crate::net::shuffle::Shuffle;
use crate::net::wire::{Dismissal, TableRules, TableStage};
use crate::rules::Seat;

/// Those who are turned away are remembered only until so many identities are banned.
const MOST_BANNED: usize = 100;

/// What the inviter asks of the room.
#[derive(Clone, Debug, PartialEq)]
pub enum InviterRequest {
    Admit(PeerId),
    TurnAway(PeerId),
    Remove(Seat),
    Swap(Seat, Seat),
    Change(TableRules),
    /// Starts the match or, once it is over, another.
    Start,
}

impl Room {
    /// A request that does not fit the table's stage changes nothing.
    pub fn handle_inviter(&mut self, request: InviterRequest, now: Duration) {
        debug!(?request, "the inviter asks");
        match request {
            InviterRequest::Admit(peer) => self.admit(peer, now),
            InviterRequest::TurnAway(peer) => self.turn_away(peer, now),
            InviterRequest::Remove(seat) => self.remove_member(seat, now),
            InviterRequest::Swap(one, other) => self.swap_seats(one, other),
            InviterRequest::Change(table) => self.change_rules(table),
            InviterRequest::Start => self.request_start(now),
        }
        self.send_lobby();
    }

    fn turn_away(&mut self, peer: PeerId, now: Duration) {
        let Some(identity) = self.peers.get(&peer).map(|peer| peer.identity) else { return };
        if self.state.banned.len() < MOST_BANNED {
            self.state.banned.push(identity);
        }
        self.dismiss(peer, Dismissal::NotInvited, now);
    }

    fn remove_member(&mut self, seat: Seat, now: Duration) {
        let Some(member) = &self.state.members[seat] else { return };
        info!(%seat, "a member is removed");
        self.state.banned.push(member.identity);
        if let Some(peer) = self.state.peer_at(seat) {
            self.dismiss(peer, Dismissal::Removed, now);
        }
        self.state.members[seat] = None;
        self.reseat();
    }

    fn swap_seats(&mut self, one: Seat, other: Seat) {
        let mode = self.state.table.mode;
        if self.stage() == TableStage::Gathering && mode.has(one) && mode.has(other) {
            self.state.members.0.swap(one.number().into(), other.number().into());
        }
    }

    /// A table is made smaller only if all its people still fit.
    fn change_rules(&mut self, table: TableRules) {
        let seats = usize::from(table.mode.seat_count());
        if self.stage() != TableStage::Gathering || self.state.all_members().count() > seats {
            return;
        }
        let members = &mut self.state.members.0;
        let is_a_lost_seat_taken = members[seats..].iter().any(Option::is_some);
        if is_a_lost_seat_taken {
            // Everyone moves up to the first seats, in the order in which they sat.
            members.sort_by_key(Option::is_none);
        }
        self.state.table = table;
    }

    fn request_start(&mut self, now: Duration) {
        match self.stage() {
            TableStage::Playing => return,
            // Someone who is coming back still needs the last match's record.
            TableStage::Over if self.is_anyone_lost() => return,
            TableStage::Over => self.forget_the_last_match(),
            TableStage::Gathering => {}
        }
        self.begin_starting(now);
    }

    fn is_anyone_lost(&self) -> bool {
        self.state.all_members().any(|member| matches!(member.presence, Presence::Lost { .. }))
    }

    fn forget_the_last_match(&mut self) {
        self.host = None;
        // A fixed seed is in the last record, so nothing may follow from it.
        self.state.shuffle = Shuffle::new(None);
        self.state.shares = None;
        for seat in Seat::ALL {
            if !self.state.is_taken(seat) {
                self.state.members[seat] = None;
            }
        }
        for member in self.state.members.0.iter_mut().flatten() {
            member.pledge = None;
            member.share = None;
            member.has_record = false;
        }
    }
}
