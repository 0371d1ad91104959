//! What the table does by itself: the deal, the bots' turns and the settlement.
//!
//! The order is that of [`Due`], and a bot acts only once every screen has caught up, so speed
//! and frame rate never change a result.

use std::mem::discriminant;
use std::time::Duration;

use super::{Host, Sitter, Update, Wait};
use crate::ai::{Bot, Due};
use crate::config::Seconds;
use crate::rules::{Action, Phase, Seat, View};

/// A bot's thinking about its card, to be done on any thread.
pub struct Job {
    position: usize,
    bot: Bot,
    view: View,
}

/// What came of a [`Job`].
pub struct JobResult {
    position: usize,
    card: Option<Action>,
}

impl Job {
    pub fn run(self) -> JobResult {
        JobResult { position: self.position, card: self.bot.play(&self.view) }
    }
}

/// How far the thinking about this position has got.
#[derive(Default)]
pub(super) enum Thinking {
    #[default]
    NotBegun,
    Wanted(Box<Job>),
    UnderWay,
    Done(Action),
}

/// The next thing to do.
enum Next {
    Act(Action),
    /// Ask again after so long, or when a request or a thought has come.
    Wait(Option<Duration>),
}

impl Host {
    /// Does what is due, one action at most. Tells when to call again at the latest.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.pass_time(now);
        let wait = match self.next() {
            Next::Act(action) => self.apply(action).ok().map(|()| Duration::ZERO),
            Next::Wait(wait) => wait,
        };
        self.tell_what_is_waited_for();
        wait.map(|wait| now + wait)
    }

    /// Thinking that the host wants done. It waits for [`Self::finish_job`].
    pub fn take_job(&mut self) -> Option<Job> {
        match std::mem::replace(&mut self.thinking, Thinking::UnderWay) {
            Thinking::Wanted(job) => Some(*job),
            other => {
                self.thinking = other;
                None
            }
        }
    }

    pub fn finish_job(&mut self, thought: JobResult) {
        if let Some(action) = thought.card.filter(|_| thought.position == self.position()) {
            self.thinking = Thinking::Done(action);
        }
    }

    /// The bot that plays a seat, unless a person does.
    pub(super) fn bot(&self, seat: Seat) -> Option<&Bot> {
        match &self.chairs[seat].sitter {
            Some(Sitter::Bot(bot)) => Some(bot),
            _ => None,
        }
    }

    fn next(&mut self) -> Next {
        if self.is_scripted || self.record.is_finished() {
            return Next::Wait(None);
        }
        let (game, window_left) = (self.record.game(), self.window_left());
        let board = game.board();
        let is_closing = board.phase() == Phase::Settle && window_left == Some(Duration::ZERO);
        // A bot leaves a catch to the person whose partner it is, until the window closes.
        let may_catch = |seat| is_closing || self.bot(board.mode().after(seat, 2)).is_some();
        let due = Due::next(game, |seat| self.bot(seat), may_catch);
        let is_overdue = self.turn_left() == Some(Duration::ZERO);
        if let Due::Card(seat) = due
            && (self.bot(seat).is_some() || is_overdue)
        {
            self.think_for(seat);
        }
        if self.is_held() || !self.screens_have_caught_up() {
            return Next::Wait(self.until_patience_ends());
        }

        let until = |pause: Seconds, waited: Duration| {
            let left = Duration::from_secs_f32(pause.0).saturating_sub(waited);
            // Rounding must not bring the caller back too soon.
            (!left.is_zero()).then(|| left.div_f32(self.pacing.speed) + Duration::from_micros(50))
        };
        let after = |wait: Option<Duration>, action| match wait {
            None => Next::Act(action),
            wait => Next::Wait(wait),
        };
        match due {
            Due::Now(action) => Next::Act(action),
            Due::Catch(_, action) if is_closing => Next::Act(action),
            Due::Catch(seat, action) => {
                let pause = self.bot(seat).map(|bot| bot.profile.catch_after).unwrap_or_default();
                after(until(pause, self.stopwatch.stillness), action)
            }
            Due::Card(seat) => match (self.bot(seat), &self.thinking) {
                (None, _) if !is_overdue => Next::Wait(self.turn_left()),
                (bot, &Thinking::Done(action)) => {
                    let pause = bot.map(|bot| bot.profile.think).unwrap_or_default();
                    after(until(pause, self.stopwatch.thought), action)
                }
                _ => Next::Wait(None),
            },
            Due::Settlement if is_closing => Next::Act(Action::Settle),
            Due::Settlement => Next::Wait(window_left),
            Due::Nothing => Next::Wait(None),
        }
    }

    fn think_for(&mut self, seat: Seat) {
        if let (Thinking::NotBegun, Some(Sitter::Bot(bot) | Sitter::Person { stand_in: bot })) =
            (&self.thinking, &self.chairs[seat].sitter)
        {
            let (position, view) = (self.position(), self.record.game().view(seat));
            self.thinking = Thinking::Wanted(Box::new(Job { position, bot: bot.clone(), view }));
        }
    }

    /// A screen counts a timer down by itself, so it is told only when one starts or stops.
    fn tell_what_is_waited_for(&mut self) {
        let (wait, told) = (self.wait(), self.told);
        let is_running = |wait: Wait| wait.timer().map(|timer| timer.running);
        let was_wound =
            wait.timer().zip(told.timer()).is_some_and(|(new, old)| new.left > old.left);
        self.told = wait;
        if discriminant(&wait) != discriminant(&told)
            || is_running(wait) != is_running(told)
            || was_wound
        {
            self.tell_all(|_, _| Update::Waiting(wait));
        }
    }
}
