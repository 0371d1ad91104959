//! Saves a match against bots after every action.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::local_host::LocalHost;
use crate::app::shell::{Clock, CurrentTour, Disk, SaveState, SaveStatus};
use crate::cafe::{Tour, daily, note_finish};
use crate::notation::{Header, Occasion, Record};
use crate::store::{self, Save};

/// Bots wait so many seconds for the last action to be written, so that a crash loses at most one.
const LONGEST_WAIT_FOR_DISK: f64 = 1.0;

/// It exists while the match on the table has its file open.
#[derive(Resource)]
pub struct Autosave {
    /// It is opened, written and closed on the disk's thread.
    file: Arc<OnceLock<Save>>,
    /// Where `--record` keeps a second copy.
    copy: Option<PathBuf>,
    /// Whether the match had ended before it was put on the table, in another copy of the game.
    had_ended: bool,
    /// What a daily deck is set against. It is worked out while the deck is being played.
    experts_lead: Arc<OnceLock<Option<i32>>>,
    last_saved: Option<Revision>,
    last_saved_at: f64,
}

/// Enough of a record to tell whether it has changed, since its actions only grow.
#[derive(PartialEq)]
struct Revision {
    header: Header,
    actions: usize,
}

impl Autosave {
    /// Saves a record in this file, or else in a new one.
    pub fn new(record: &Record, file: Option<Save>, copy: Option<PathBuf>) -> Self {
        let file = Arc::new(file.map(OnceLock::from).unwrap_or_default());
        Self {
            file,
            copy,
            had_ended: record.is_finished(),
            experts_lead: find_experts_lead(&record.header),
            last_saved: None,
            last_saved_at: 0.0,
        }
    }

    /// Whether the bots should wait for a write that is under way.
    pub fn holds_up_bots(&self, clock: &Clock, disk: &Disk) -> bool {
        !disk.is_idle() && clock.now < self.last_saved_at + LONGEST_WAIT_FOR_DISK
    }

    fn write(&self, mut record: Record, tour: &Tour, disk: &Disk, status: SaveStatus) {
        let file = self.file.clone();
        let copy = self.copy.clone();
        let ends_now = record.is_finished() && !self.had_ended;
        let tour_at_end = ends_now.then(|| tour.clone());
        let experts_lead = self.experts_lead.clone();
        status.begin_write();
        disk.run(move |store, troubles| {
            if let Some(tour) = tour_at_end {
                note_finish(&mut record, &tour, *experts_lead.wait(), store, troubles);
            }
            let save = file.get_or_init(|| store.begin(troubles));
            let saved = save.keep(&record);
            status.end_write(if saved.is_ok() { SaveState::Saved } else { SaveState::Failed });
            troubles.extend(saved.err());
            if let Some(path) = copy {
                let copied = store::write(&path, &record.to_string());
                troubles.extend(copied.err());
            }
        });
    }
}

fn find_experts_lead(header: &Header) -> Arc<OnceLock<Option<i32>>> {
    let Some(Occasion::Daily(date)) = header.occasion else { return Arc::new(None.into()) };
    let lead = Arc::new(OnceLock::new());
    let found = lead.clone();
    let search = async move {
        found.get_or_init(|| daily::experts_lead(date));
    };
    AsyncComputeTaskPool::get().spawn(search).detach();
    lead
}

/// Hands the record to the disk if it has changed, and closes the file of a match that is over.
pub fn save(world: &mut World) {
    let is_over =
        world.get_resource::<LocalHost>().is_some_and(|local| local.record().is_finished());
    if is_over {
        close(world);
    } else {
        save_changes(world);
    }
}

/// Saves and lets go of the file, so that the match can be resumed or moved to the history.
pub fn close(world: &mut World) {
    save_changes(world);
    let Some(autosave) = world.remove_resource::<Autosave>() else { return };
    let status = world.resource::<SaveStatus>().clone();
    status.begin_write();
    world.resource::<Disk>().run(move |_, _| {
        // The file's lock goes with it.
        drop(autosave);
        status.end_write(SaveState::NoMatch);
    });
}

fn save_changes(world: &mut World) {
    let Some(autosave) = world.get_resource::<Autosave>() else { return };
    let record = world.resource::<LocalHost>().record();
    let revision =
        Some(Revision { header: record.header.clone(), actions: record.actions().len() });
    if autosave.last_saved == revision {
        return;
    }
    let status = world.resource::<SaveStatus>().clone();
    autosave.write(record.clone(), world.resource::<CurrentTour>(), world.resource(), status);

    let now = world.resource::<Clock>().now;
    let mut autosave = world.resource_mut::<Autosave>();
    autosave.last_saved = revision;
    autosave.last_saved_at = now;
}
