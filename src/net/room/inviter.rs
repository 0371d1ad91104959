//! What the inviter, and nobody else, can do.

use std::time::Duration;

use tracing::{debug, info};

use super::base::Room;
use super::member::Presence;
use crate::net::bytes::Bytes32;
use crate::net::lobby::{PeerId, TableRules, TableStage};
use crate::net::wire::Dismissal;
use crate::rules::Seat;

/// Only so many of those who were removed or turned away are remembered.
const MOST_BANNED: usize = 100;

/// What the inviter asks of the room.
#[derive(Clone, Debug, PartialEq)]
pub enum InviterRequest {
    Admit(PeerId),
    TurnAway(PeerId),
    Remove(Seat),
    RemoveWatcher(PeerId),
    Swap(Seat, Seat),
    Change(TableRules),
    /// Has a bot play for someone who has wandered off, or gives them their seat back.
    Break(Seat, bool),
    /// Starts a match once everyone is ready, or goes on with an adjourned one at once.
    Start,
    /// Takes back a start that is still waiting for someone.
    Postpone,
    /// Ends the match for good.
    Abandon,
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
            InviterRequest::Change(table) => self.change_rules(table, now),
            InviterRequest::RemoveWatcher(peer) => self.remove_watcher(peer, now),
            InviterRequest::Break(seat, is_on) => self.give_break(seat, is_on),
            InviterRequest::Start => self.ask_for_start(),
            InviterRequest::Postpone => self.postpone_start(),
            InviterRequest::Abandon => self.abandon_match(),
        }
        self.send_lobby();
    }

    fn ask_for_start(&mut self) {
        if self.state.is_adjourned {
            self.go_on();
        } else if self.stage() != TableStage::Playing {
            self.is_start_wanted = true;
        }
    }

    /// It is too late once the guests have been asked for their shares.
    fn postpone_start(&mut self) {
        if self.starting_since.is_none() {
            self.is_start_wanted = false;
        }
    }

    fn ban(&mut self, identity: Bytes32) {
        if self.state.banned.len() >= MOST_BANNED {
            self.state.banned.remove(0);
        }
        self.state.banned.push(identity);
    }

    fn turn_away(&mut self, peer: PeerId, now: Duration) {
        let knocker = self.peers.get(&peer).filter(|peer| peer.knock.is_some());
        let Some(identity) = knocker.map(|peer| peer.identity) else { return };
        self.ban(identity);
        self.dismiss(peer, Dismissal::NotInvited, now);
    }

    /// Someone who is away only loses their seat, and may come again.
    fn remove_member(&mut self, seat: Seat, now: Duration) {
        let member = self.state.members[seat].as_ref();
        let Some(member) = member.filter(|member| !self.is_inviter(member)) else { return };
        info!(%seat, "a member is removed");
        if member.presence != Presence::Away {
            self.ban(member.identity);
        }
        if let Some(peer) = self.state.peer_at(seat) {
            self.dismiss(peer, Dismissal::Removed, now);
        }
        self.state.members[seat] = None;
        self.cover_seats();
    }

    fn remove_watcher(&mut self, peer: PeerId, now: Duration) {
        let Some(watcher) = self.watchers.get(&peer).filter(|it| !self.is_inviter(it)) else {
            return;
        };
        self.ban(watcher.identity);
        self.dismiss(peer, Dismissal::Removed, now);
    }

    /// Someone whose connection is lost is no longer waited for, and plays again once they are back.
    fn give_break(&mut self, seat: Seat, is_on: bool) {
        match self.state.presence(seat) {
            Some(Presence::Lost { .. }) if is_on => self.set_presence(seat, Presence::Away),
            _ => self.set_break(seat, is_on),
        }
    }

    /// A table is made smaller only if all its people still fit.
    fn change_rules(&mut self, table: TableRules, now: Duration) {
        let seats = usize::from(table.mode.seat_count());
        if !self.is_open_to_change() || self.state.all_members().count() > seats {
            return;
        }
        let greeted = self.peers.keys().copied().filter(|&peer| !self.awaits_hello(peer));
        let too_old: Vec<_> =
            greeted.filter(|&peer| !self.can_follow_rules(peer, table.rules.0)).collect();
        for peer in too_old {
            self.dismiss(peer, Dismissal::Version, now);
        }
        let members = &mut self.state.members.0;
        let is_a_lost_seat_taken = members[seats..].iter().any(Option::is_some);
        if is_a_lost_seat_taken {
            // Everyone moves up to the first seats, in the order in which they sat.
            members.sort_by_key(Option::is_none);
        }
        self.state.table = table;
    }
}
