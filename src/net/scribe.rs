//! Writing that no move should wait for.

use tokio::task::{JoinHandle, spawn_blocking};

use super::session::{News, Tell};
use crate::store::Trouble;

type Writing = Box<dyn FnOnce() -> Result<(), Trouble> + Send>;

/// Writes one file again and again. Of the versions that wait their turn, only the last is written.
pub struct Scribe {
    waiting: tokio::sync::mpsc::UnboundedSender<Writing>,
    work: JoinHandle<()>,
}

impl Scribe {
    pub fn new(tell: Tell) -> Self {
        let (waiting, mut queue) = tokio::sync::mpsc::unbounded_channel::<Writing>();
        let work = tokio::spawn(async move {
            while let Some(mut writing) = queue.recv().await {
                while let Ok(later) = queue.try_recv() {
                    writing = later;
                }
                if let Ok(Err(trouble)) = spawn_blocking(writing).await {
                    tell(News::Trouble(trouble));
                }
            }
        });
        Self { waiting, work }
    }

    pub fn write(&self, writing: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        self.waiting.send(Box::new(writing)).ok();
    }

    /// Writes, and waits until it is done.
    pub async fn write_now(&self, writing: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        let (done, wait) = tokio::sync::oneshot::channel::<()>();
        self.write(move || writing().inspect(|()| drop(done)));
        wait.await.ok();
    }

    pub async fn finish(self) {
        drop(self.waiting);
        self.work.await.ok();
    }
}
