//! Writing that no move should wait for.

use std::time::Duration;

use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{Instant, timeout_at};

use super::session::{News, Tell};
use crate::store::Trouble;

type Writing = Box<dyn FnOnce() -> Result<(), Trouble> + Send>;

/// A write that nobody waits for rests so long, and so the move that caused it goes out first.
const REST: Duration = Duration::from_millis(200);

#[derive(PartialEq)]
enum Urgency {
    Soon,
    Now,
}

/// Writes one file again and again. Of the versions that wait their turn, only the last is written.
pub struct Scribe {
    waiting: tokio::sync::mpsc::UnboundedSender<(Writing, Urgency)>,
    work: JoinHandle<()>,
}

impl Scribe {
    pub fn new(tell: Tell) -> Self {
        let (waiting, mut queue) = tokio::sync::mpsc::unbounded_channel::<(Writing, Urgency)>();
        let work = tokio::spawn(async move {
            while let Some((mut writing, mut urgency)) = queue.recv().await {
                let due = Instant::now() + REST;
                while urgency == Urgency::Soon
                    && let Ok(Some(later)) = timeout_at(due, queue.recv()).await
                {
                    (writing, urgency) = later;
                }
                if let Ok(Err(trouble)) = spawn_blocking(writing).await {
                    tell(News::Trouble(trouble));
                }
            }
        });
        Self { waiting, work }
    }

    pub fn write(&self, writing: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        self.waiting.send((Box::new(writing), Urgency::Soon)).ok();
    }

    /// Writes, and waits until it is done.
    pub async fn write_now(&self, writing: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        let (done, wait) = tokio::sync::oneshot::channel::<()>();
        self.waiting
            .send((Box::new(move || writing().inspect(|()| drop(done))), Urgency::Now))
            .ok();
        wait.await.ok();
    }

    pub async fn finish(self) {
        drop(self.waiting);
        self.work.await.ok();
    }
}
