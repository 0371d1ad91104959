//! The thread that does all the writing, in order, so that no disk holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::clock::Clock;
use super::notices::Notices;
use super::stage::Stage;
use super::waker::Waker;
use crate::store::{Store, Trouble};

type Job = Box<dyn FnOnce(&Store, &mut Vec<Trouble>) -> Option<FollowUp> + Send>;
/// What the main thread does once a job is done.
type FollowUp = Box<dyn FnOnce(&mut World) + Send>;

struct FinishedJob {
    troubles: Vec<Trouble>,
    follow_up: Option<FollowUp>,
}

/// How many jobs have been queued and are not yet done.
#[derive(Default)]
struct PendingJobs {
    count: Mutex<usize>,
    has_shrunk: Condvar,
}

impl PendingJobs {
    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Resource)]
pub struct Disk {
    /// For reading on other threads.
    pub store: Store,
    pending: Arc<PendingJobs>,
    finished: SyncCell<Receiver<FinishedJob>>,
    /// `None` only while it is being dropped.
    worker: Option<Worker>,
}

struct Worker {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Disk {
    pub fn new(store: Store, waker: Waker) -> Self {
        let (jobs, queued_jobs) = mpsc::channel();
        let (done, finished) = mpsc::channel();
        let pending = Arc::<PendingJobs>::default();
        let thread = std::thread::spawn({
            let store = store.clone();
            let pending = pending.clone();
            move || work(queued_jobs, &store, &done, &pending, &waker)
        });
        let worker = Some(Worker { jobs, thread });
        Self { store, pending, finished: SyncCell::new(finished), worker }
    }

    /// Does a job after all those before it. Its troubles become notices.
    pub fn run(&self, job: impl FnOnce(&Store, &mut Vec<Trouble>) + Send + 'static) {
        self.queue(Box::new(|store, troubles| {
            job(store, troubles);
            None
        }));
    }

    /// Does a job likewise, and then runs a system with its result.
    pub fn ask<T: Send + 'static, M: 'static>(
        &self,
        job: impl FnOnce(&Store, &mut Vec<Trouble>) -> T + Send + 'static,
        then: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) {
        self.queue(Box::new(|store, troubles| {
            let found = job(store, troubles);
            Some(Box::new(|world| {
                let ran = world.run_system_cached_with(then, found);
                if let Err(error) = ran {
                    error!("what was read from disk could not be used: {error}");
                }
            }))
        }));
    }

    fn queue(&self, job: Job) {
        let Some(worker) = &self.worker else { return };
        // The lock is held so that the job cannot be counted out before it is counted in.
        let mut count = self.pending.count();
        match worker.jobs.send(job) {
            Ok(()) => *count += 1,
            Err(_) => error!("the thread that writes has ended"),
        }
    }

    pub fn is_idle(&self) -> bool {
        *self.pending.count() == 0
    }

    /// Waits until every job is done.
    #[cfg(test)]
    pub fn flush(&self) {
        let count = self.pending.count();
        let _count = self.pending.has_shrunk.wait_while(count, |count| *count > 0).unwrap();
    }
}

fn work(
    jobs: Receiver<Job>,
    store: &Store,
    done: &Sender<FinishedJob>,
    pending: &PendingJobs,
    waker: &Waker,
) {
    for job in jobs {
        let mut troubles = Vec::new();
        let follow_up = job(store, &mut troubles);
        // The receiver outlives this thread.
        let _ = done.send(FinishedJob { troubles, follow_up });
        *pending.count() -= 1;
        pending.has_shrunk.notify_all();
        waker.wake();
    }
}

/// Nothing that was to be written is lost by quitting.
impl Drop for Disk {
    fn drop(&mut self) {
        let Some(Worker { jobs, thread }) = self.worker.take() else { return };
        drop(jobs);
        // A panic there has been reported already.
        let _ = thread.join();
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_finished_jobs.in_set(Stage::Prepare));
}

fn take_finished_jobs(world: &mut World) {
    let finished: Vec<FinishedJob> =
        world.resource_mut::<Disk>().finished.get().try_iter().collect();
    for FinishedJob { troubles, follow_up } in finished {
        world.resource_mut::<Notices>().report(troubles);
        if let Some(follow_up) = follow_up {
            follow_up(world);
            world.resource_mut::<Clock>().keep_awake();
        }
    }
}
