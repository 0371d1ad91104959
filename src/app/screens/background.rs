//! Work on one of Bevy's task pools, during which the game may sleep.
//!
//! A pool may have only one thread, which the bots and the painting of pictures share. So work
//! that takes long calls [`yield_now`] between its pieces.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy::platform::cell::SyncCell;
pub use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task, TaskPool};

use crate::app::shell::Waker;

/// A task that wakes the game with each of its results. Dropping it cancels it at its next yield.
pub struct BackgroundTask<T> {
    /// A result does not come back as the task's output, since the game could then be woken just
    /// before that is ready, and go back to sleep without it.
    results: SyncCell<Receiver<T>>,
    _task: Task<()>,
}

/// A task's way to hand over its results.
pub struct ResultSender<T> {
    results: Sender<T>,
    waker: Waker,
}

impl<T> ResultSender<T> {
    pub fn send(&self, result: T) {
        // Only a task that has been cancelled has no receiver.
        let is_wanted = self.results.send(result).is_ok();
        if is_wanted {
            self.waker.wake();
        }
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// Starts a computation that has one result.
    pub fn compute(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::spawn(AsyncComputeTaskPool::get(), waker, |results| async move {
            let result = work.await;
            results.send(result);
        })
    }

    /// Starts work that sends any number of results.
    pub fn spawn<Work>(
        pool: &TaskPool,
        waker: &Waker,
        start: impl FnOnce(ResultSender<T>) -> Work,
    ) -> Self
    where
        Work: Future<Output = ()> + Send + 'static,
    {
        let (sender, receiver) = mpsc::channel();
        let work = start(ResultSender { results: sender, waker: waker.clone() });
        Self { results: SyncCell::new(receiver), _task: pool.spawn(work) }
    }

    /// Takes the oldest result that has not been taken, if one has come.
    pub fn take_result(&mut self) -> Option<T> {
        self.results.get().try_recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::RecvTimeoutError;
    use std::time::Duration;

    use bevy::prelude::{FromWorld, World};
    use bevy::tasks::TaskPoolBuilder;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(10);

    #[test]
    fn endless_work_that_yields_shares_its_one_thread_and_stops_when_dropped() {
        let pool = TaskPoolBuilder::new().num_threads(1).build();
        let waker = Waker::from_world(&mut World::new());
        let (started, signs_of_life) = mpsc::channel();
        let endless = BackgroundTask::<()>::spawn(&pool, &waker, |_| async move {
            started.send(()).unwrap();
            loop {
                yield_now().await;
            }
        });
        signs_of_life.recv_timeout(PATIENCE).unwrap();

        let (done, has_run) = mpsc::channel();
        let mut short = BackgroundTask::spawn(&pool, &waker, |results| async move {
            results.send(7);
            done.send(()).unwrap();
        });
        has_run.recv_timeout(PATIENCE).unwrap();
        assert_eq!(short.take_result(), Some(7));

        drop(endless);
        assert_eq!(signs_of_life.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
    }
}
