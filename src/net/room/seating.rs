//! Moves people between the seats and the watchers, and keeps their names apart.

use tracing::info;

use super::base::Room;
use super::member::Member;
use crate::net::lobby::{MOST_WATCHERS, PeerId};
use crate::net::wire::Wish;
use crate::rules::Seat;

impl Room {
    /// A guest's wish for a seat, or to watch. During a match only a watcher's counts, for the next.
    pub(super) fn sit(&mut self, peer: PeerId, wanted: Option<Seat>) {
        if let Some(watcher) = self.watchers.get_mut(&peer) {
            // One who has not been sent the match cannot begin to follow it now.
            if watcher.wish != Wish::Wait {
                watcher.wish = if wanted.is_some() { Wish::Play } else { Wish::Watch };
            }
            if wanted.is_some() {
                watcher.is_ready = true;
                self.seat_watcher(peer, wanted);
            }
        } else if let Some(own) = self.state.seat_of(peer) {
            match wanted {
                Some(other) => self.swap_seats(own, other),
                None => self.stand_up(own, peer),
            }
        }
        self.send_lobby();
    }

    pub(super) fn swap_seats(&mut self, one: Seat, other: Seat) {
        let mode = self.state.table.mode;
        if self.is_open_to_change() && mode.has(one) && mode.has(other) {
            self.state.members.0.swap(one.number().into(), other.number().into());
        }
    }

    /// Gives the bots' seats to the watchers who want one, in the order in which they came, and
    /// to no more than so many. Tells how many have sat down.
    pub(super) fn seat_those_waiting(&mut self, most: usize) -> usize {
        let waiting = self.watchers.iter().filter(|(_, watcher)| watcher.wish != Wish::Watch);
        let waiting: Vec<_> = waiting.map(|(&peer, _)| peer).take(most).collect();
        let watchers_before = self.watchers.len();
        for peer in waiting {
            self.seat_watcher(peer, None);
        }
        watchers_before - self.watchers.len()
    }

    fn seat_watcher(&mut self, peer: PeerId, wanted: Option<Seat>) {
        let Some(seat) = self.state.bots_seat(wanted).filter(|_| self.is_open_to_change()) else {
            return;
        };
        let Some(watcher) = self.watchers.remove(&peer) else { return };
        info!(peer, %seat, "a watcher sits down");
        self.state.members[seat] = Some(watcher);
    }

    fn stand_up(&mut self, seat: Seat, peer: PeerId) {
        if !self.is_open_to_change() || self.watchers.len() >= MOST_WATCHERS {
            return;
        }
        let Some(member) = self.state.members[seat].take() else { return };
        info!(peer, %seat, "a member stands up to watch");
        self.watchers.insert(peer, Member { wish: Wish::Watch, is_on_break: false, ..member });
    }

    /// A match's record has the names that it began with, so they change only between matches.
    pub(super) fn rename(&mut self, peer: PeerId, name: &str, portrait: &str) {
        let is_playing = self.host.is_some() && self.state.seat_of(peer).is_some();
        let Some(mut person) = self.person(peer).filter(|_| !is_playing).cloned() else { return };
        person.introduce(name, portrait);
        self.tell_apart(&mut person);
        self.state.tally.rename(&person);
        if let Some(known) = self.person_mut(peer) {
            *known = person;
        }
        self.send_lobby();
    }

    pub(super) fn tell_apart(&self, person: &mut Member) {
        let others = self.people().filter(|other| other.identity != person.identity);
        let earlier = self.state.tally.names_of_all_but(person.identity);
        let names: Vec<_> = others.map(|other| &other.name).chain(earlier).cloned().collect();
        person.tell_apart_from(&names);
    }
}
