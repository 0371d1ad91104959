//! A match is adjourned, goes on or ends, and the table becomes a lobby again.

use std::time::Duration;

use tracing::info;

use super::base::Room;
use super::member::{Member, Presence};
use crate::net::lobby::{Lobby, TableStage};
use crate::net::wire::{Body, Dismissal, ToGuest, Wish};
use crate::notation::Record;
use crate::rules::Seat;

impl Room {
    /// Closes the table until another day. Its people keep their seats, and its match its place.
    pub fn adjourn(&mut self) {
        self.state.adjourn();
        self.close(Dismissal::Adjourned);
    }

    /// Closes the table, and ends a match that is under way.
    pub fn close_for_good(&mut self) {
        self.abandon_match();
        self.close(Dismissal::HostLeft);
    }

    pub(super) fn go_on_if_all_are_back(&mut self) {
        let is_awaited = |member: &Member| member.peer().is_none() && !member.has_left;
        if self.state.is_adjourned && !self.state.all_members().any(is_awaited) {
            self.go_on();
        }
    }

    /// Goes on with an adjourned match. Bots play for whoever is not back.
    pub(super) fn go_on(&mut self) {
        info!("the adjourned match goes on");
        self.state.is_adjourned = false;
        for member in self.state.members.0.iter_mut().flatten() {
            if member.peer().is_none() {
                member.presence = Presence::Away;
            }
        }
        self.cover_seats();
        self.show_match_to_all();
    }

    /// Ends a match that is under way, with no winner.
    pub(super) fn abandon_match(&mut self) {
        let Some(record) = self.record().filter(|record| !record.is_finished()).cloned() else {
            return;
        };
        info!("the match is ended for good");
        let was_adjourned = std::mem::take(&mut self.state.is_adjourned);
        for (seat, peer) in self.state.connected_seats() {
            // They have not been told the match on this connection.
            if was_adjourned && !self.speaks_protocol_1(peer) {
                self.send(peer, self.snapshot(&record, Some(seat)));
            }
            self.send(peer, self.ending_of(&record));
        }
        for peer in self.audience() {
            if was_adjourned {
                self.send(peer, self.snapshot(&record, None));
            }
            self.send(peer, self.ending_of(&record));
        }
        self.gather_again(&record);
        for (seat, peer) in self.state.connected_seats() {
            if self.speaks_protocol_1(peer)
                && let Some(member) = &mut self.state.members[seat]
            {
                member.forget_abandoned_match();
            }
        }
    }

    /// Makes the table a lobby again, as soon as those who are here have the record.
    pub(super) fn advance_end(&mut self, now: Duration) {
        if self.stage() != TableStage::Over || !self.state.has_more_to_come() {
            return;
        }
        self.over_since.get_or_insert(now);
        // A program of protocol 1 leaves after one match, and is given the time to.
        let is_awaited = |member: &Member| {
            member.peer().is_some_and(|peer| !member.has_record || self.speaks_protocol_1(peer))
        };
        if !self.state.all_members().any(is_awaited) {
            self.conclude_match();
        }
    }

    /// Counts a finished match, and makes the table a lobby again.
    pub(super) fn conclude_match(&mut self) {
        let Some(record) = self.record().cloned() else { return };
        let winner = record.game().board().winner();
        for seat in Seat::ALL {
            if let Some(member) =
                self.state.members[seat].as_ref().filter(|it| !it.has_missed_match)
            {
                self.state.tally.count(member, winner == Some(seat.team()));
            }
        }
        self.gather_again(&record);
    }

    fn gather_again(&mut self, record: &Record) {
        for seat in self.state.table.mode.seats() {
            let story = self.story_for(seat, record);
            let Some(member) = &mut self.state.members[seat] else { continue };
            if !member.has_record && !member.has_missed_match {
                member.owed = story;
            }
            member.has_record = false;
            if member.has_left {
                self.state.members[seat] = None;
            }
        }
        for watcher in self.watchers.values_mut() {
            watcher.pledge = None;
            watcher.share = None;
            // Whoever has watched may want to look back at the match too.
            watcher.is_ready = watcher.wish == Wish::Wait;
        }
        self.host = None;
        self.over_since = None;
        self.drawn_pledges = None;
        self.state.shuffle_anew();
        self.state.matches_ended = self.state.matches_ended.saturating_add(1);
        self.state.matches_to_come = self.state.matches_to_come.saturating_sub(1);
        self.seat_those_waiting(usize::MAX);
        info!("the table is a lobby again");
        self.send_lobby();
    }

    /// All that a seat would be told of a match that has just ended, if its person came now.
    fn story_for(&self, seat: Seat, record: &Record) -> Vec<ToGuest> {
        let mut lobby = Lobby { seat: Some(seat), stage: TableStage::Over, ..self.lobby() };
        if let Some(evening) = &mut lobby.evening {
            // It may have been renewed by then.
            evening.invitation.clear();
        }
        let bodies = [
            Body::Lobby(Box::new(lobby)),
            self.snapshot(record, Some(seat)),
            self.ending_of(record),
        ];
        bodies.map(|body| ToGuest { position: record.actions().len(), body }).into()
    }
}
