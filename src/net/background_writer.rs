//! Writing a file without making a move wait for it.

use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{Instant, timeout_at};

use super::news::{News, NewsSender};
use crate::store::Trouble;

/// A write that nobody waits for is put off so long, so that the move that caused it goes out first.
const DELAY: Duration = Duration::from_millis(200);

pub type WriteFile = Box<dyn FnOnce() -> Result<(), Trouble> + Send>;

struct QueuedWrite {
    write: WriteFile,
    /// Whoever waits for it. Such a write is neither put off nor skipped.
    waiter: Option<oneshot::Sender<()>>,
}

/// Writes one file again and again. Of the versions that wait their turn, only the last is written.
pub struct BackgroundWriter {
    queue: UnboundedSender<QueuedWrite>,
    task: JoinHandle<()>,
}

impl BackgroundWriter {
    pub fn new(news: NewsSender) -> Self {
        let (queue, queued) = unbounded_channel();
        Self { queue, task: tokio::spawn(work_through(queued, news)) }
    }

    pub fn write_soon(&self, write: WriteFile) {
        self.queue.send(QueuedWrite { write, waiter: None }).ok();
    }

    /// Ends when the write is done, or has failed.
    pub async fn write_now(&self, write: WriteFile) {
        let (waiter, done) = oneshot::channel();
        self.queue.send(QueuedWrite { write, waiter: Some(waiter) }).ok();
        done.await.ok();
    }

    /// Ends when all that was queued is written.
    pub async fn finish(self) {
        drop(self.queue);
        self.task.await.ok();
    }
}

async fn work_through(mut queue: UnboundedReceiver<QueuedWrite>, news: NewsSender) {
    while let Some(first) = queue.recv().await {
        let QueuedWrite { write, waiter } = skip_to_latest(first, &mut queue).await;
        let outcome = spawn_blocking(write).await;
        if let Ok(Err(trouble)) = outcome {
            news.send(News::Trouble(trouble));
        }
        if let Some(waiter) = waiter {
            waiter.send(()).ok();
        }
    }
}

async fn skip_to_latest(
    first: QueuedWrite,
    queue: &mut UnboundedReceiver<QueuedWrite>,
) -> QueuedWrite {
    let due = Instant::now() + DELAY;
    let mut latest = first;
    while latest.waiter.is_none() {
        let Ok(Some(later)) = timeout_at(due, queue.recv()).await else { break };
        latest = later;
    }
    latest
}
