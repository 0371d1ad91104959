//! A match's file, kept up to date on the disk's thread.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::app::shell::{Disk, SaveState, SaveStatus};
use crate::notation::Record;
use crate::store::{self, Save};

/// Bots wait so long for the disk to take the last action, so that a crash loses at most one.
const DISK_PATIENCE: Duration = Duration::from_secs(1);

pub struct Saving {
    /// It is opened, written and closed on the disk's thread.
    file: Arc<OnceLock<Save>>,
    /// Where `--record` keeps a second copy.
    copy: Option<PathBuf>,
    kept: Option<Record>,
    kept_at: Duration,
}

impl Saving {
    /// In this file, or else in a new one.
    pub fn new(save: Option<Save>, copy: Option<PathBuf>) -> Self {
        let file = Arc::new(save.map(OnceLock::from).unwrap_or_default());
        Self { file, copy, kept: None, kept_at: Duration::ZERO }
    }

    pub fn is_under_way(&self, now: Duration, disk: &Disk) -> bool {
        !disk.is_idle() && now < self.kept_at + DISK_PATIENCE
    }

    /// Hands the record to the disk if it has changed.
    pub fn keep(&mut self, record: &Record, now: Duration, disk: &Disk, status: &SaveStatus) {
        let is_kept = |kept: &Record| {
            kept.actions().len() == record.actions().len() && kept.header == record.header
        };
        if self.kept.as_ref().is_some_and(is_kept) {
            return;
        }
        (self.kept, self.kept_at) = (Some(record.clone()), now);
        let (file, copy, record, status) =
            (self.file.clone(), self.copy.clone(), record.clone(), status.clone());
        status.begin_write();
        disk.run(move |store, troubles| {
            let kept = file.get_or_init(|| store.begin(troubles)).keep(&record);
            status.end_write(if kept.is_ok() { SaveState::Saved } else { SaveState::Failed });
            troubles.extend(kept.err());
            troubles.extend(copy.and_then(|to| store::write(&to, &record.to_string()).err()));
        });
    }

    /// Lets go of the file, so that the match can be resumed or moved to the history.
    pub fn close(self, disk: &Disk, status: &SaveStatus) {
        let status = status.clone();
        status.begin_write();
        disk.run(move |_, _| {
            drop(self);
            status.end_write(SaveState::NoMatch);
        });
    }
}
