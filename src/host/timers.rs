//! The host's timers. They count the time that has run, and not towards a fixed moment, since most
//! of them pause, and the pacing may change while they run.

use std::collections::BTreeMap;
use std::time::Duration;

use super::chairs::Chairs;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HostTimer {
    /// For every screen to show the last action.
    Screen,
    /// For this seat to hold the table, in all of one round.
    Hold(Seat),
    /// A bot's pause before its card. It runs while the last card is still moving.
    Think,
    /// A bot's pause before it challenges.
    Catch,
    /// For a person's card.
    Turn,
    /// The challenge window.
    Window,
}

impl HostTimer {
    fn all() -> impl Iterator<Item = Self> {
        let holds = Seat::ALL.map(Self::Hold);
        [Self::Screen, Self::Think, Self::Catch, Self::Turn, Self::Window].into_iter().chain(holds)
    }

    fn is_running(self, chairs: &Chairs, position: usize) -> bool {
        match self {
            Self::Screen => true,
            Self::Hold(seat) => chairs[seat].is_holding,
            Self::Think => !chairs.is_table_held(),
            Self::Catch | Self::Turn | Self::Window => chairs.are_ready(position),
        }
    }

    fn runs_at_bot_speed(self) -> bool {
        matches!(self, Self::Think | Self::Catch)
    }
}

#[derive(Default)]
pub struct Timers {
    elapsed: BTreeMap<HostTimer, Duration>,
    advanced_at: Option<Duration>,
}

impl Timers {
    /// Adds the time since the last call to each timer that has been running.
    pub fn advance(&mut self, now: Duration, bot_speed: f32, chairs: &Chairs, position: usize) {
        let passed = now.saturating_sub(self.advanced_at.unwrap_or(now));
        self.advanced_at = Some(now);
        for timer in HostTimer::all().filter(|timer| timer.is_running(chairs, position)) {
            let time = if timer.runs_at_bot_speed() { passed.mul_f32(bot_speed) } else { passed };
            self.add(timer, time);
        }
    }

    pub fn elapsed(&self, timer: HostTimer) -> Duration {
        self.elapsed.get(&timer).copied().unwrap_or_default()
    }

    /// What is left of a timer of this length.
    pub fn left(&self, timer: HostTimer, length: Duration) -> Duration {
        length.saturating_sub(self.elapsed(timer))
    }

    pub fn restart(&mut self, timer: HostTimer) {
        self.elapsed.remove(&timer);
    }

    pub fn add(&mut self, timer: HostTimer, time: Duration) {
        self.elapsed.insert(timer, self.elapsed(timer) + time);
    }

    pub fn give_back(&mut self, timer: HostTimer, time: Duration) {
        self.elapsed.insert(timer, self.elapsed(timer).saturating_sub(time));
    }
}
