//! How long the table waits. None of it changes what is played.

use std::time::Duration;

use super::{Countdown, Host, Wait};
use crate::rules::{Phase, Seat};

/// After a player has been picking a rank, the window stays open at least this long.
const AFTER_A_HOLD: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pacing {
    /// How many times faster than their profiles say the bots act.
    pub speed: f32,
    /// The length of the challenge window. With `None` it waits for every person to pass.
    pub window: Option<Duration>,
    /// With `None` the table waits for its player as long as they like.
    pub deadlines: Option<Deadlines>,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { speed: 1.0, window: None, deadlines: None }
    }
}

/// The longest that one person can keep the others waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deadlines {
    /// For a screen to show an action.
    pub screen: Duration,
    /// For the picker, in all of one round.
    pub hold: Duration,
    /// For a card.
    pub turn: Duration,
}

/// How long each thing has been waited for. Only `action` runs while the table is held.
#[derive(Default)]
pub(super) struct Stopwatch {
    last_read: Option<Duration>,
    /// Since the last action.
    pub action: Duration,
    /// The same at the bots' speed. They think while the last card is still moving.
    pub thought: Duration,
    /// Since every screen showed it, at the bots' speed.
    pub stillness: Duration,
    /// Of this turn or challenge window, while every screen was up to date.
    pub turn: Duration,
}

impl Stopwatch {
    pub fn start_action(&mut self) {
        (self.action, self.thought, self.stillness) = Default::default();
    }

    pub fn start_turn(&mut self) {
        self.turn = Duration::ZERO;
    }
}

impl Host {
    pub(super) fn pass_time(&mut self, now: Duration) {
        let last = self.stopwatch.last_read.replace(now);
        let passed = now.saturating_sub(last.unwrap_or(now));
        let (is_held, is_still) = (self.is_held(), self.screens_have_caught_up());
        let (watch, at_speed) = (&mut self.stopwatch, passed.mul_f32(self.pacing.speed));
        watch.action += passed;
        if !is_held {
            watch.thought += at_speed;
        }
        if is_still && !is_held {
            watch.stillness += at_speed;
            watch.turn += passed;
        }
        let (position, deadlines) = (self.position(), self.pacing.deadlines);
        let is_overdue = deadlines.is_some_and(|limit| self.stopwatch.action >= limit.screen);
        for chair in &mut self.chairs.0 {
            chair.is_lagging |= is_overdue && chair.shown.is_some_and(|shown| shown < position);
            if chair.is_holding {
                chair.held_for += passed;
                chair.is_holding = deadlines.is_none_or(|limit| chair.held_for < limit.hold);
            }
        }
    }

    pub(super) fn hold(&mut self, seat: Seat, is_holding: bool) {
        let (chair, deadlines) = (&mut self.chairs[seat], self.pacing.deadlines);
        let was_holding = chair.is_holding;
        chair.is_holding = is_holding && deadlines.is_none_or(|limit| chair.held_for < limit.hold);
        if was_holding && !is_holding && self.record.game().board().phase() == Phase::Settle {
            let latest = self.pacing.window.unwrap_or_default().saturating_sub(AFTER_A_HOLD);
            // The time that is given back counts as held, so that it cannot be had for ever.
            chair.held_for += self.stopwatch.turn.saturating_sub(latest);
            self.stopwatch.turn = self.stopwatch.turn.min(latest);
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.chairs.0.iter().any(|chair| chair.is_holding)
    }

    pub(super) fn screens_have_caught_up(&self) -> bool {
        let mut awaited = self.chairs.0.iter().filter(|chair| !chair.is_lagging);
        awaited.all(|chair| chair.shown.is_none_or(|shown| shown == self.position()))
    }

    /// How long until a screen or a hold is no longer waited for.
    pub(super) fn until_patience_ends(&self) -> Option<Duration> {
        let limit = self.pacing.deadlines?;
        let holders = self.chairs.0.iter().filter(|chair| chair.is_holding);
        let holds = holders.map(|chair| limit.hold.saturating_sub(chair.held_for));
        let screens = limit.screen.saturating_sub(self.stopwatch.action);
        holds.chain((!self.screens_have_caught_up()).then_some(screens)).min()
    }

    /// What is left of the challenge window, or `None` if it has no end but the passes.
    pub(super) fn window_left(&self) -> Option<Duration> {
        let board = self.record.game().board();
        let may_yet_challenge = |seat| {
            let chair = &self.chairs[seat];
            self.bot(seat).is_none() && !chair.has_passed && !board.is_barred(seat)
        };
        if board.rules().challenges && board.mode().seats().any(may_yet_challenge) {
            self.pacing.window.map(|length| length.saturating_sub(self.stopwatch.turn))
        } else {
            Some(Duration::ZERO)
        }
    }

    /// What is left of a person's time for a card, if it has a limit.
    pub(super) fn turn_left(&self) -> Option<Duration> {
        self.pacing.deadlines.map(|limit| limit.turn.saturating_sub(self.stopwatch.turn))
    }

    pub(super) fn wait(&self) -> Wait {
        let board = self.record.game().board();
        let running = self.screens_have_caught_up() && !self.is_held();
        let timer = |left: Option<Duration>, length: Option<Duration>| {
            Some(Countdown { left: left?.as_secs_f32(), length: length?.as_secs_f32(), running })
        };
        match board.turn() {
            _ if self.is_scripted || self.record.is_finished() => Wait::Nothing,
            Some(seat) if self.bot(seat).is_none() => {
                let length = self.pacing.deadlines.map(|limit| limit.turn);
                timer(self.turn_left(), length).map_or(Wait::Nothing, |timer| Wait::Card { timer })
            }
            None if board.phase() == Phase::Settle
                && self.window_left() != Some(Duration::ZERO) =>
            {
                Wait::Challenges { timer: timer(self.window_left(), self.pacing.window) }
            }
            _ => Wait::Nothing,
        }
    }
}
