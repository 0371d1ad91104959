//! The match as a guest has followed it. It is the guest's only list of the actions.

use std::time::Duration;

use crate::host::{Knowledge, Update, Wait};
use crate::net::news::News;

pub struct FollowedMatch {
    pub knowledge: Knowledge,
    /// It is not, from the loss of a connection until the next snapshot.
    pub is_up_to_date: bool,
    wait: Wait,
    wait_heard_at: Duration,
    /// The news of how it ended.
    outcome: Option<News>,
}

impl FollowedMatch {
    pub fn new(knowledge: Knowledge) -> Self {
        Self {
            knowledge,
            is_up_to_date: true,
            wait: Wait::Nothing,
            wait_heard_at: Duration::ZERO,
            outcome: None,
        }
    }

    pub fn note_wait(&mut self, wait: Wait, now: Duration) {
        self.wait = wait;
        self.wait_heard_at = now;
    }

    pub fn note_outcome(&mut self, news: News) {
        self.outcome = Some(news);
    }

    pub fn snapshot(&self) -> Update {
        Update::Snapshot {
            terms: Box::new(self.knowledge.terms().clone()),
            seat: self.knowledge.view().own_seat(),
            seen: self.knowledge.seen().to_vec(),
        }
    }

    /// All of it as news, in the order in which a host tells a seat that has just come.
    pub fn as_news(&self, now: Duration) -> Vec<News> {
        let wait = self.wait.after(now.saturating_sub(self.wait_heard_at).as_secs_f32());
        let mut news = vec![News::Update(self.snapshot()), News::Update(Update::Waiting(wait))];
        news.extend(self.outcome.clone());
        news
    }
}
