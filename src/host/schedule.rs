//! What the table does next by itself, and when: the deal, the bots' turns and the settlement.
//!
//! The order is that of [`Due`], and a bot acts only once every screen has caught up, so speed
//! and frame rate never change a result.

use std::time::Duration;

use super::chairs::Chairs;
use super::pacing::Pacing;
use super::timers::{HostTimer, Timers};
use super::wait::{Countdown, Wait};
use crate::ai::Due;
use crate::config::Seconds;
use crate::rules::{Action, Game, Phase, Seat};

/// Added to a bot's pause, so that rounding does not bring the caller back too soon.
const ROUNDING_MARGIN: Duration = Duration::from_micros(50);
/// A partner sits so many seats on.
const STEPS_TO_PARTNER: u8 = 2;

pub enum Next {
    Act(Action),
    /// Nothing happens until this timer runs out, unless a request or a job's result comes first.
    WaitFor {
        timer: HostTimer,
        left: Duration,
    },
    /// Nothing happens until a request or a job's result comes.
    Idle,
}

/// A look at a match in play. It changes nothing.
pub struct Schedule<'a> {
    pub game: &'a Game,
    pub position: usize,
    pub chairs: &'a Chairs,
    pub timers: &'a Timers,
    pub pacing: Pacing,
}

impl Schedule<'_> {
    /// What comes next, however long it takes.
    pub fn due(&self) -> Due {
        let mode = self.game.board().mode();
        let is_window_closing = self.is_window_closing();
        // A bot leaves a catch to the person whose partner it is, until the window closes.
        let may_catch = |seat| is_window_closing || self.is_bot(mode.after(seat, STEPS_TO_PARTNER));
        Due::next(self.game, |seat| self.chairs[seat].bot(), may_catch)
    }

    /// Whether what is `due` can be done now and, if not, the next timer to run out. Every
    /// deadline of the host comes from here.
    pub fn next(&self, due: &Due, bots_card: Option<Action>) -> Next {
        if !self.chairs.are_ready(self.position) {
            return self.wait_for_people();
        }
        match *due {
            Due::Now(action) => Next::Act(action),
            Due::Catch(seat, action) => {
                let pause = self.chairs[seat].bot().map(|bot| bot.profile.catch_after);
                self.act_after(HostTimer::Catch, pause.unwrap_or_default(), action)
            }
            Due::Card(seat) if self.is_bot(seat) => {
                let Some(action) = bots_card else { return Next::Idle };
                let pause = self.chairs[seat].bot().map(|bot| bot.profile.think);
                self.act_after(HostTimer::Think, pause.unwrap_or_default(), action)
            }
            Due::Card(_) => wait_for(HostTimer::Turn, self.turn_left()),
            Due::Settlement if self.is_window_closing() => Next::Act(Action::Settle),
            Due::Settlement => wait_for(HostTimer::Window, self.window_left()),
            Due::Nothing => Next::Idle,
        }
    }

    /// What a seat's screen should show that the table waits for.
    pub fn wait(&self, seat: Seat) -> Wait {
        let board = self.game.board();
        let is_window_open = board.phase() == Phase::Settle && !self.is_window_closing();
        if is_window_open && board.has_pair_to_catch(seat) {
            let timer = self.pacing.window.map(|length| self.countdown(HostTimer::Window, length));
            return Wait::Challenges { timer };
        }
        let is_persons_turn = board.turn().is_some_and(|seat| !self.is_bot(seat));
        match self.pacing.deadlines {
            Some(limit) if is_persons_turn => {
                Wait::Card { timer: self.countdown(HostTimer::Turn, limit.turn) }
            }
            _ => Wait::Nothing,
        }
    }

    /// Waits until the first hold or slow screen has had its time.
    fn wait_for_people(&self) -> Next {
        let Some(limit) = self.pacing.deadlines else { return Next::Idle };
        let holders = Seat::ALL.into_iter().filter(|&seat| self.chairs[seat].is_holding);
        let mut lengths: Vec<_> = holders.map(|seat| (HostTimer::Hold(seat), limit.hold)).collect();
        if !self.chairs.have_shown(self.position) {
            lengths.push((HostTimer::Screen, limit.screen));
        }
        let first = lengths
            .into_iter()
            .map(|(timer, length)| (timer, self.timers.left(timer, length)))
            .min_by_key(|&(_, left)| left);
        first.map_or(Next::Idle, |(timer, left)| Next::WaitFor { timer, left })
    }

    /// Acts once a bot's pause is over.
    fn act_after(&self, timer: HostTimer, pause: Seconds, action: Action) -> Next {
        let left = self.timers.left(timer, Duration::from_secs_f32(pause.0));
        if left.is_zero() {
            Next::Act(action)
        } else {
            Next::WaitFor { timer, left: left.div_f32(self.pacing.speed) + ROUNDING_MARGIN }
        }
    }

    fn is_bot(&self, seat: Seat) -> bool {
        self.chairs[seat].bot().is_some()
    }

    /// What is left of a person's time for a card, if it has a limit.
    pub fn turn_left(&self) -> Option<Duration> {
        self.pacing.deadlines.map(|limit| self.timers.left(HostTimer::Turn, limit.turn))
    }

    /// What is left of the challenge window, or `None` if only the passes can end it. It is open
    /// only for a person who has a pair to catch.
    fn window_left(&self) -> Option<Duration> {
        let board = self.game.board();
        let may_yet_challenge = |seat| {
            !self.is_bot(seat) && !self.chairs[seat].has_passed && board.has_pair_to_catch(seat)
        };
        if board.mode().seats().any(may_yet_challenge) {
            self.pacing.window.map(|length| self.timers.left(HostTimer::Window, length))
        } else {
            Some(Duration::ZERO)
        }
    }

    fn is_window_closing(&self) -> bool {
        self.game.board().phase() == Phase::Settle && self.window_left() == Some(Duration::ZERO)
    }

    fn countdown(&self, timer: HostTimer, length: Duration) -> Countdown {
        Countdown {
            left: self.timers.left(timer, length).as_secs_f32(),
            length: length.as_secs_f32(),
            running: self.chairs.are_ready(self.position),
        }
    }
}

fn wait_for(timer: HostTimer, left: Option<Duration>) -> Next {
    left.map_or(Next::Idle, |left| Next::WaitFor { timer, left })
}
