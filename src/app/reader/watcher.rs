//! Wakes the game for a screen reader. Bevy queues a reader's requests without waking the game,
//! and has no hook for doing so, so a thread polls that queue.
//!
//! The thread sleeps between polls for as long as the window is open. On one of Bevy's task pools,
//! which have no timers, it would hold what may be that pool's only thread.

use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers};

use crate::app::shell::{LOADED, Waker};

/// How often the thread looks for a request, once a screen reader is listening.
const POLL_FOR_REQUESTS: Duration = Duration::from_millis(40);
/// How often it looks for a screen reader, until then.
const POLL_FOR_A_READER: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(LOADED, start_watching);
}

fn start_watching(
    queues: Option<Res<WinitActionRequestHandlers>>,
    reader_requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    // Without a window there is no queue.
    let Some(queues) = queues else { return };
    let Some(queue) = queues.values().next() else { return };
    let watcher = Watcher {
        queue: Arc::downgrade(queue),
        reader_requested: reader_requested.clone(),
        waker: waker.clone(),
    };
    let spawned = thread::Builder::new().name("screen-reader".into()).spawn(move || watcher.run());
    if let Err(error) = spawned {
        warn!("a screen reader will not wake the game, since its thread did not start: {error}");
    }
}

struct Watcher {
    queue: Weak<Mutex<WinitActionRequestHandler>>,
    reader_requested: AccessibilityRequested,
    waker: Waker,
}

impl Watcher {
    fn run(self) {
        let mut was_listening = false;
        while let Some(requests) = self.waiting_requests() {
            let is_listening = self.reader_requested.get();
            if is_listening != was_listening || requests > 0 {
                self.waker.wake();
            }
            was_listening = is_listening;
            thread::sleep(if is_listening { POLL_FOR_REQUESTS } else { POLL_FOR_A_READER });
        }
    }

    /// `None` once the window has closed.
    fn waiting_requests(&self) -> Option<usize> {
        let queue = self.queue.upgrade()?;
        let requests = queue.lock().ok()?;
        Some(requests.len())
    }
}
