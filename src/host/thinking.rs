//! A bot's choice of card, which the host hands out because it may take long.

use crate::ai::Bot;
use crate::rules::{Action, View};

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
    pub(super) fn new(position: usize, bot: Bot, view: View) -> Self {
        Self { position, bot, view }
    }

    pub fn run(self) -> JobResult {
        JobResult { position: self.position, card: self.bot.play(&self.view) }
    }
}

impl JobResult {
    /// The card, unless it was chosen for another position.
    pub(super) fn card_at(&self, position: usize) -> Option<Action> {
        if self.position == position { self.card } else { None }
    }
}

/// How far the thinking about the present position has got.
pub(super) enum Thinking {
    NotBegun,
    /// The job waits to be handed out.
    Wanted(Box<Job>),
    UnderWay,
    Done(Action),
}

impl Thinking {
    pub fn take_job(&mut self) -> Option<Job> {
        let before = std::mem::replace(self, Self::UnderWay);
        if let Self::Wanted(job) = before {
            return Some(*job);
        }
        *self = before;
        None
    }

    pub fn chosen_card(&self) -> Option<Action> {
        if let Self::Done(action) = self { Some(*action) } else { None }
    }
}
