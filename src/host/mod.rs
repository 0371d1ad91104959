//! The host of a match. It owns the record, the seats, the bots' turns and the challenge window.
//!
//! [`Request`]s come in, each from a known seat, and [`Update`]s go out, each for one seat. It is
//! given the time and has no I/O. Playing alone, with friends or in a lesson differs only in who
//! sits there and in the [`Pacing`].

mod knowledge;
mod message;
mod pacing;
mod schedule;
mod seating;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use knowledge::{Knowledge, Terms, as_text};
pub use message::{Countdown, Move, Phrase, Refusal, Request, Update, Wait};
pub use pacing::{Deadlines, Pacing};
pub use schedule::{Job, JobResult};
pub use seating::{Levels, Sitter, seat_bots, sitters};

use self::pacing::Stopwatch;
use self::schedule::Thinking;
use crate::notation::Record;
use crate::rules::{Action, BySeat, Game, Illegal, Phase, Seat, Seen};

pub struct Host {
    record: Record,
    chairs: BySeat<Chair>,
    pacing: Pacing,
    /// In a lesson or a replay nothing happens by itself.
    is_scripted: bool,
    shows_all_hands: bool,
    /// The positions at which this round and this turn began. A request from before is late.
    round_began: usize,
    turn_began: usize,
    stopwatch: Stopwatch,
    thinking: Thinking,
    /// What the seats were last told that the table waits for.
    told: Wait,
    updates: Vec<(Seat, Update)>,
}

#[derive(Default)]
struct Chair {
    sitter: Option<Sitter>,
    /// The position that its screen has shown, if it has one.
    shown: Option<usize>,
    /// A screen that has missed a deadline is not waited for until it catches up.
    is_lagging: bool,
    has_passed: bool,
    is_holding: bool,
    /// How long it has held the table in this round.
    held_for: Duration,
}

impl Host {
    /// A match that goes on from where its record ends.
    pub fn new(record: Record, sitters: BySeat<Sitter>, pacing: Pacing) -> Self {
        let mut host = Self { is_scripted: false, pacing, ..Self::scripted(record) };
        host.reseat(sitters);
        host
    }

    /// A table with no bots, at which whoever holds the host [dictates](Self::dictate) the others'
    /// actions.
    pub fn scripted(record: Record) -> Self {
        let since = |is_start: fn(&Action) -> bool| {
            record.actions().iter().rposition(is_start).map_or(0, |place| place + 1)
        };
        Self {
            round_began: since(starts_round),
            turn_began: since(starts_turn),
            record,
            chairs: BySeat::default(),
            pacing: Pacing::default(),
            is_scripted: true,
            shows_all_hands: false,
            stopwatch: Stopwatch::default(),
            thinking: Thinking::default(),
            told: Wait::Nothing,
            updates: Vec::new(),
        }
    }

    /// A scripted table at which every hand is dealt face up.
    pub fn replaying(record: Record) -> Self {
        Self { shows_all_hands: true, ..Self::scripted(record) }
    }

    /// The whole truth, for saving. No seat is given this before the end.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> usize {
        self.record.actions().len()
    }

    /// Changes who plays the seats, as when config is saved or a guest goes away.
    pub fn reseat(&mut self, sitters: BySeat<Sitter>) {
        for (chair, sitter) in self.chairs.0.iter_mut().zip(sitters.0) {
            chair.sitter = Some(sitter);
        }
    }

    pub fn set_pacing(&mut self, pacing: Pacing) {
        self.pacing = pacing;
    }

    /// Gives a seat a screen, which is sent all that the seat knows and then each update.
    pub fn attach(&mut self, seat: Seat) {
        let mut replay = self.record.replay().peekable();
        let mut seen = Vec::new();
        while let Some((before, action, _)) = replay.next() {
            let after = replay.peek().map_or(self.record.game(), |(game, ..)| game);
            seen.push(self.witness(&before, after, action, seat));
        }
        let terms = Terms::of(&self.record.header);
        self.updates.push((seat, Update::Snapshot { terms, seat, seen }));
        self.chairs[seat].shown = Some(0);
        self.updates.push((seat, Update::Waiting(self.wait())));
        if self.record.is_finished() {
            self.updates.push((seat, Update::Finished(Box::new(self.record.clone()))));
        }
    }

    pub fn detach(&mut self, seat: Seat) {
        (self.chairs[seat].shown, self.chairs[seat].is_holding) = (None, false);
    }

    /// Notes in the record that its owner has had a hint.
    pub fn note_hint(&mut self) {
        self.record.header.hinted = true;
    }

    /// Ends the match as a loss for the record's owner.
    pub fn give_up(&mut self) {
        if !self.record.is_finished() {
            self.record.header.given_up = true;
            self.finish();
        }
    }

    pub fn handle(&mut self, from: Seat, request: Request, now: Duration) {
        self.pass_time(now);
        let (position, chair) = (self.position(), &mut self.chairs[from]);
        match request {
            Request::Move { made, position: answers } => {
                if let Err(refusal) = self.make(from, made, answers) {
                    self.updates.push((from, Update::Refused(refusal)));
                }
            }
            Request::Pass { position: answers } => {
                let is_open = self.record.game().board().phase() == Phase::Settle;
                chair.has_passed |= is_open && (self.turn_began..=position).contains(&answers);
            }
            Request::Hold(is_holding) => self.hold(from, is_holding),
            Request::Shown(shown) => {
                chair.shown = chair.shown.map(|before| before.max(shown.min(position)));
                chair.is_lagging &= shown < position;
            }
            Request::Say(phrase) => self.tell_all(|_, _| Update::Said { seat: from, phrase }),
        }
    }

    /// Makes an action of a lesson or a replay. In a real match nobody acts for another.
    pub fn dictate(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_scripted { Ok(self.apply(action)?) } else { Err(Refusal::NotYours) }
    }

    /// What has been sent since the last call, in order.
    pub fn take_updates(&mut self) -> Vec<(Seat, Update)> {
        std::mem::take(&mut self.updates)
    }

    fn make(&mut self, seat: Seat, made: Move, answers: usize) -> Result<(), Refusal> {
        // Another seat's word may cross a card on the wire, and its card a word.
        let since = if let Move::Play(_) = made { self.turn_began } else { self.round_began };
        if self.record.is_finished() {
            Err(Illegal::MatchOver.into())
        } else if self.bot(seat).is_some() {
            Err(Refusal::NotYours)
        } else if !(since..=self.position()).contains(&answers) {
            Err(Refusal::Late)
        } else {
            Ok(self.apply(made.by(seat))?)
        }
    }

    /// The one door: no match that is being played changes anywhere else.
    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let before = self.record.game().clone();
        self.record.apply(action)?;
        let position = self.position();
        if starts_round(&action) {
            self.round_began = position;
            for chair in &mut self.chairs.0 {
                (chair.has_passed, chair.held_for) = (false, Duration::ZERO);
            }
        }
        if starts_turn(&action) {
            self.turn_began = position;
            self.stopwatch.start_turn();
        }
        self.stopwatch.start_action();
        self.thinking = Thinking::default();
        self.tell_all(|host, seat| Update::Applied {
            position,
            seen: host.witness(&before, host.record.game(), action, seat),
        });
        if self.record.is_finished() {
            self.finish();
        }
        Ok(())
    }

    fn finish(&mut self) {
        self.tell_all(|host, _| Update::Finished(Box::new(host.record.clone())));
    }

    fn witness(&self, before: &Game, after: &Game, action: Action, seat: Seat) -> Seen {
        let mut seen = after.seen(before, action, seat);
        if let Seen::Deal { open, .. } = &mut seen {
            *open = self.shows_all_hands.then(|| BySeat::from_fn(|seat| after.hand(seat)));
        }
        seen
    }

    fn tell_all(&mut self, update: impl Fn(&Self, Seat) -> Update) {
        for seat in Seat::ALL {
            if self.chairs[seat].shown.is_some() {
                self.updates.push((seat, update(self, seat)));
            }
        }
    }
}

fn starts_round(action: &Action) -> bool {
    matches!(action, Action::Deal | Action::DealCards(_))
}

fn starts_turn(action: &Action) -> bool {
    !matches!(action, Action::Announce { .. } | Action::Challenge { .. })
}
