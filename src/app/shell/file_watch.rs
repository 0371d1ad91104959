//! Notices that files have been saved, by polling them.
//!
//! Polling sees what a system's watcher misses: a folder that is made later, and an editor that
//! saves by renaming.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use super::waker::Waker;

const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// What changes when a file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl Stamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len() })
    }
}

/// The polling ends when this is dropped.
pub struct FileWatch {
    has_changed: Arc<AtomicBool>,
}

impl FileWatch {
    /// Wakes the game whenever `read_stamps` differs from what was last `reported`.
    pub fn start<Stamps: PartialEq + Clone + Send + 'static>(
        mut reported: Stamps,
        read_stamps: impl Fn() -> Stamps + Send + 'static,
        waker: Waker,
    ) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::downgrade(&has_changed);
        std::thread::spawn(move || {
            let mut previous = reported.clone();
            while let Some(has_changed) = flag.upgrade() {
                std::thread::sleep(POLL_INTERVAL);
                let current = read_stamps();
                // A file that is still changing may be half written.
                let has_settled = current == previous;
                if has_settled && current != reported {
                    reported = current.clone();
                    has_changed.store(true, Ordering::Release);
                    waker.wake();
                }
                previous = current;
            }
        });
        Self { has_changed }
    }

    /// Whether there has been a change since the last call.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Acquire)
    }
}
