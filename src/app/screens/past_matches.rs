//! The player's past matches, read in the background and shown as they come.

use std::mem::take;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;

use super::background::{BackgroundTask, ResultSender, yield_now};
use crate::app::shell::{Clock, Dialog, Disk, Nav, Notices, Stage, Waker};
use crate::store::{Entry, HistoryCache, Statistics, Store, Trouble};

/// The first batch is just enough to fill the list, so that it shows at once.
const FIRST_BATCH: usize = 12;
const LATER_BATCH: usize = 250;

#[derive(Resource, Default)]
pub struct PastMatches {
    /// Newest first.
    pub entries: Vec<Arc<Entry>>,
    /// `None` until every record has been read.
    pub statistics: Option<Statistics>,
    is_up_to_date: bool,
}

impl PastMatches {
    /// Whether the records have been read since they were last asked for.
    pub fn is_up_to_date(&self) -> bool {
        self.is_up_to_date
    }

    pub fn oldest_first(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().rev().map(Arc::as_ref)
    }
}

/// Reads whatever has changed on disk.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RefreshPastMatches;

/// The reading of the records. It is apart from [`PastMatches`], whose changes others follow.
#[derive(Resource, Default)]
struct Reading {
    /// Whether a reading has been asked for that has not started.
    is_wanted: bool,
    task: Option<BackgroundTask<Progress>>,
    /// What the task has found so far.
    found: Vec<Arc<Entry>>,
    /// The task has it while it runs.
    cache: HistoryCache,
}

enum Progress {
    Found(Vec<Arc<Entry>>),
    Done { cache: HistoryCache, troubles: Vec<Trouble> },
}

pub fn plugin(app: &mut App) {
    let read = (take_progress, start_reading.run_if(is_time_to_read)).chain();
    app.init_resource::<PastMatches>()
        .init_resource::<Reading>()
        .add_systems(Update, read.in_set(Stage::Prepare))
        .add_observer(refresh_for_dialog)
        .add_observer(refresh);
}

/// These dialogs show the matches, or the stars and rating that come from them.
fn refresh_for_dialog(nav: On<Nav>, mut commands: Commands) {
    use Dialog::{History, Result, Settings, Setup, Today, Tour};
    if matches!(*nav, Nav::Open(History | Result | Settings | Setup | Today | Tour)) {
        commands.trigger(RefreshPastMatches);
    }
}

fn refresh(_: On<RefreshPastMatches>, mut past: ResMut<PastMatches>, mut reading: ResMut<Reading>) {
    past.is_up_to_date = false;
    reading.is_wanted = true;
}

/// A reading waits for the one before it, and for all that is being written.
fn is_time_to_read(reading: Res<Reading>, disk: Res<Disk>) -> bool {
    reading.is_wanted && reading.task.is_none() && disk.is_idle()
}

fn start_reading(mut reading: ResMut<Reading>, disk: Res<Disk>, waker: Res<Waker>) {
    let store = disk.store.clone();
    let cache = take(&mut reading.cache);
    let work = |progress| read_records(store, cache, progress);
    reading.task = Some(BackgroundTask::spawn(IoTaskPool::get(), &waker, work));
    reading.is_wanted = false;
}

async fn read_records(store: Store, mut cache: HistoryCache, progress: ResultSender<Progress>) {
    let mut troubles = Vec::new();
    let mut entries = store.read_history(&mut cache, &mut troubles);
    let mut batch: Vec<_> = entries.by_ref().take(FIRST_BATCH).collect();
    while !batch.is_empty() {
        progress.send(Progress::Found(batch));
        yield_now().await;
        batch = entries.by_ref().take(LATER_BATCH).collect();
    }
    progress.send(Progress::Done { cache, troubles });
}

fn take_progress(
    mut reading: ResMut<Reading>,
    mut past: ResMut<PastMatches>,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
) {
    while let Some(progress) = reading.task.as_mut().and_then(BackgroundTask::take_result) {
        match progress {
            Progress::Found(batch) => {
                reading.found.extend(batch);
                // A list that has been read before stays whole until the new one is.
                if past.statistics.is_none() {
                    past.entries.clone_from(&reading.found);
                }
            }
            Progress::Done { cache, troubles } => {
                reading.task = None;
                reading.cache = cache;
                past.entries = take(&mut reading.found);
                past.statistics = Some(Statistics::of(past.oldest_first()));
                past.is_up_to_date = !reading.is_wanted;
                notices.report(troubles);
                clock.keep_awake();
            }
        }
    }
}
