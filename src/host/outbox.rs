//! What the seats are told. Here an action loses what a seat may not know of it.

use tracing::debug;

use super::knowledge::Terms;
use super::message::Update;
use super::wait::Wait;
use crate::notation::Record;
use crate::rules::{Action, BySeat, Game, Seat, Seen};

pub struct Outbox {
    /// In a replay every hand is dealt face up.
    shows_all_hands: bool,
    is_subscribed: BySeat<bool>,
    /// What each seat was to wait for when that was last looked at.
    last_wait: BySeat<Wait>,
    updates: Vec<(Seat, Update)>,
}

impl Outbox {
    pub fn new(shows_all_hands: bool) -> Self {
        Self {
            shows_all_hands,
            is_subscribed: BySeat::default(),
            last_wait: BySeat::default(),
            updates: Vec::new(),
        }
    }

    pub fn take(&mut self) -> Vec<(Seat, Update)> {
        std::mem::take(&mut self.updates)
    }

    /// Sends a seat the match so far, and from now on all that is sent to every seat.
    pub fn subscribe(&mut self, seat: Seat, record: &Record, wait: Wait) {
        self.is_subscribed[seat] = true;
        self.send(seat, self.snapshot(seat, record));
        self.send(seat, Update::Waiting(wait));
        if record.is_finished() {
            self.send(seat, Update::Finished(Box::new(record.clone())));
        }
    }

    pub fn unsubscribe(&mut self, seat: Seat) {
        self.is_subscribed[seat] = false;
    }

    pub fn send(&mut self, seat: Seat, update: Update) {
        self.updates.push((seat, update));
    }

    pub fn send_to_all(&mut self, update: &Update) {
        for seat in self.subscribers() {
            self.send(seat, update.clone());
        }
    }

    /// Tells of the record's last action, which was made on the game `before`.
    pub fn send_applied(&mut self, before: &Game, action: Action, record: &Record) {
        let position = record.actions().len();
        let by_stand_in = record.header.stood_in.contains(&position);
        for seat in self.subscribers() {
            let seen = self.seen_by(seat, before, action, record.game());
            self.send(seat, Update::Applied { position, seen, by_stand_in });
        }
    }

    pub fn send_waits_that_changed(&mut self, waits: BySeat<Wait>) {
        for seat in self.subscribers() {
            if !waits[seat].follows_from(self.last_wait[seat]) {
                self.send(seat, Update::Waiting(waits[seat]));
            }
        }
        self.last_wait = waits;
    }

    pub fn send_finished(&mut self, record: &Record) {
        debug!(position = record.actions().len(), "the match is over");
        self.send_to_all(&Update::Finished(Box::new(record.clone())));
    }

    fn subscribers(&self) -> impl Iterator<Item = Seat> + use<> {
        let is_subscribed = self.is_subscribed;
        Seat::ALL.into_iter().filter(move |&seat| is_subscribed[seat])
    }

    fn snapshot(&self, seat: Seat, record: &Record) -> Update {
        let seen = record.told(|before, action, after| self.seen_by(seat, before, action, after));
        Update::Snapshot { terms: Box::new(Terms::of(&record.header)), seat: Some(seat), seen }
    }

    fn seen_by(&self, seat: Seat, before: &Game, action: Action, after: &Game) -> Seen {
        let mut seen = after.seen(before, action, Some(seat));
        if self.shows_all_hands
            && let Seen::Deal { open, .. } = &mut seen
        {
            *open = Some(BySeat::from_fn(|seat| after.hand(seat)));
        }
        seen
    }
}
