//! The room's timers. Those of the match are its host's.

use std::time::Duration;

use tracing::debug;

use super::base::Room;
use super::member::Presence;
use crate::net::lobby::PeerId;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug)]
enum RoomTimer {
    /// For a new connection to say who it is.
    Hello(PeerId),
    /// For a member who is lost to come back, before a bot plays their seat.
    Grace(Seat),
    /// For every guest to give their share in the shuffle.
    Shuffle,
    /// For those who are here to take a finished match's record.
    Record,
    /// For anyone to come back to a table with no inviter.
    Deserted,
}

impl Room {
    /// Does what is due, and tells when to call again at the latest.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        for (timer, due) in self.running_timers() {
            if due <= now {
                self.expire(timer, now);
            }
        }
        self.go_on_if_all_are_back();
        self.advance_end(now);
        self.advance_start(now);
        self.deserted_since = self.is_deserted().then(|| self.deserted_since.unwrap_or(now));
        let match_deadline = match self.running_host() {
            Some(host) => host.tick(now),
            None => None,
        };
        self.forward_updates();
        self.give_breaks_for_missed_turns();
        self.next_deadline(match_deadline)
    }

    fn next_deadline(&self, match_deadline: Option<Duration>) -> Option<Duration> {
        let own_deadlines = self.running_timers().into_iter().map(|(_, due)| due);
        own_deadlines.chain(match_deadline).min()
    }

    /// Each timer, and when it runs out. They follow from the state, so none is ever left running.
    fn running_timers(&self) -> Vec<(RoomTimer, Duration)> {
        let limits = &self.config.limits;
        let mut timers = Vec::new();
        for (&id, peer) in &self.peers {
            if self.awaits_hello(id) {
                timers.push((RoomTimer::Hello(id), peer.connected_at + limits.answer.0));
            }
        }
        for seat in Seat::ALL {
            if let Some(Presence::Lost { since }) = self.state.presence(seat) {
                timers.push((RoomTimer::Grace(seat), since + limits.grace.0));
            }
        }
        if let Some(since) = self.starting_since {
            timers.push((RoomTimer::Shuffle, since + limits.answer.0));
        }
        if let Some(since) = self.over_since {
            timers.push((RoomTimer::Record, since + limits.farewell.0));
        }
        if let Some(since) = self.deserted_since {
            timers.push((RoomTimer::Deserted, since + limits.come_back.0));
        }
        timers
    }

    fn expire(&mut self, timer: RoomTimer, now: Duration) {
        debug!(?timer, "a timer has run out");
        match timer {
            RoomTimer::Hello(peer) => self.expel(peer, "it has not said hello in time"),
            RoomTimer::Grace(seat) => self.set_presence(seat, Presence::Away),
            RoomTimer::Shuffle => self.expel_late_guest(now),
            RoomTimer::Record => self.conclude_match(),
            RoomTimer::Deserted => self.has_waited_in_vain = true,
        }
    }
}
