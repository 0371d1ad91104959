//! The thread that does all the writing, in order, so that no disk holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::Stage;
use super::clock::Clock;
use super::notices::Notices;
use super::waker::Waker;
use crate::store::{Store, Trouble};

type Sequel = Box<dyn FnOnce(&mut World) + Send>;
type Job = Box<dyn FnOnce(&Store, &mut Vec<Trouble>) -> Option<Sequel> + Send>;

#[derive(Resource)]
pub struct Disk {
    /// For reading on other threads.
    pub store: Store,
    jobs: Option<Sender<Job>>,
    unfinished: Arc<(Mutex<usize>, Condvar)>,
    outcomes: Mutex<Receiver<(Vec<Trouble>, Option<Sequel>)>>,
    thread: Option<JoinHandle<()>>,
}

impl Disk {
    pub fn new(store: Store, world: &mut World) -> Self {
        let waker = world.get_resource_or_init::<Waker>().clone();
        let ((jobs, queue), (done, outcomes)) = (mpsc::channel::<Job>(), mpsc::channel());
        let unfinished = Arc::<(Mutex<usize>, Condvar)>::default();
        let (own_store, count) = (store.clone(), unfinished.clone());
        let thread = std::thread::spawn(move || {
            for job in queue {
                let mut troubles = Vec::new();
                let sequel = job(&own_store, &mut troubles);
                done.send((troubles, sequel)).ok();
                if let Ok(mut left) = count.0.lock() {
                    *left -= 1;
                }
                count.1.notify_all();
                waker.wake();
            }
        });
        let (jobs, outcomes, thread) = (Some(jobs), Mutex::new(outcomes), Some(thread));
        Self { store, jobs, unfinished, outcomes, thread }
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
            Some(Box::new(|world| drop(world.run_system_cached_with(then, found))))
        }));
    }

    fn queue(&self, job: Job) {
        if let (Some(jobs), Ok(mut left)) = (&self.jobs, self.unfinished.0.lock()) {
            *left += usize::from(jobs.send(job).is_ok());
        }
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.0.lock().is_ok_and(|left| *left == 0)
    }

    /// Waits until every job is done.
    #[cfg(test)]
    pub fn flush(&self) {
        let (left, changed) = &*self.unfinished;
        drop(changed.wait_while(left.lock().unwrap(), |left| *left > 0));
    }
}

/// Nothing that was to be written is lost by quitting.
impl Drop for Disk {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_outcomes.in_set(Stage::Prepare));
}

fn take_outcomes(world: &mut World) {
    let next = |world: &World| world.resource::<Disk>().outcomes.lock().ok()?.try_recv().ok();
    while let Some((troubles, sequel)) = next(world) {
        world.resource_mut::<Notices>().report(troubles);
        if let Some(sequel) = sequel {
            sequel(world);
            world.resource_mut::<Clock>().keep_awake();
        }
    }
}
