//! The player's past matches, read in the background.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::window::WindowFocused;

use super::background::{BackgroundTask, ResultSender, yield_now};
use crate::app::shell::{Clock, Dialog, Disk, Nav, Notices, Screen, Stage, Waker};
use crate::app::table::events::MatchEnded;
use crate::store::{Entry, History, HistoryCache, HistoryReader, Statistics, Store};

/// The first batch is just enough to fill the list, so that it shows at once.
const FIRST_BATCH: usize = 12;
const LATER_BATCH: usize = 250;

#[derive(Resource, Default)]
pub struct PastMatches {
    /// Newest first. During the first reading these are only the latest: they may be listed, but
    /// a total needs [`Self::all`].
    pub entries: Vec<Arc<Entry>>,
    /// `None` until every record has been read.
    pub statistics: Option<Statistics>,
    is_up_to_date: bool,
}

impl PastMatches {
    /// Every match, oldest first, once every record has been read.
    pub fn all(&self) -> Option<impl Iterator<Item = &Entry> + Clone> {
        let is_whole = self.statistics.is_some();
        is_whole.then(|| self.entries.iter().rev().map(Arc::as_ref))
    }

    /// Whether the records have been read since they were last asked for.
    pub fn is_up_to_date(&self) -> bool {
        self.is_up_to_date
    }
}

/// Reads whatever has changed on disk.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RefreshPastMatches;

/// The systems that change [`PastMatches`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadPastMatches;

/// The reading of the records. It is apart from [`PastMatches`], whose changes others follow.
#[derive(Resource, Default)]
struct Reading {
    /// Whether a reading has been asked for that has not started.
    is_wanted: bool,
    task: Option<BackgroundTask<Progress>>,
    /// `None` before the first reading, and while a task has it.
    cache: Option<HistoryCache>,
}

enum Progress {
    SoFar(Vec<Arc<Entry>>),
    Done(History),
}

pub fn plugin(app: &mut App) {
    let read = (refresh_on_focus, take_progress, start_reading.run_if(is_time_to_read)).chain();
    app.init_resource::<PastMatches>()
        .init_resource::<Reading>()
        .add_systems(OnEnter(Screen::Menu), refresh_for_menu)
        .add_systems(Update, read.in_set(ReadPastMatches).in_set(Stage::Prepare))
        .add_observer(refresh_for_dialog)
        .add_observer(refresh_after_match)
        .add_observer(refresh);
}

fn refresh_for_menu(mut commands: Commands) {
    commands.trigger(RefreshPastMatches);
}

/// These dialogs show the matches, or the stars and rating that come from them.
fn refresh_for_dialog(nav: On<Nav>, mut commands: Commands) {
    use Dialog::{Daily, History, Setup, Tables, Tour};
    if matches!(*nav, Nav::Open(Daily | History | Setup | Tables | Tour)) {
        commands.trigger(RefreshPastMatches);
    }
}

fn refresh_after_match(_: On<MatchEnded>, mut commands: Commands) {
    commands.trigger(RefreshPastMatches);
}

/// The player may be back from another copy of the game, or from the folder of records.
fn refresh_on_focus(mut commands: Commands, mut changes: MessageReader<WindowFocused>) {
    let last_change = changes.read().last();
    if last_change.is_some_and(|change| change.focused) {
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
    let cache = reading.cache.take();
    let work = |progress| read_records(store, cache, progress);
    reading.task = Some(BackgroundTask::spawn(IoTaskPool::get(), &waker, work));
    reading.is_wanted = false;
}

async fn read_records(store: Store, cache: Option<HistoryCache>, progress: ResultSender<Progress>) {
    // A list that has been read before stays whole until the new one is.
    let is_first_reading = cache.is_none();
    let mut reader = HistoryReader::new(&store, cache.unwrap_or_else(|| store.load_cache()));
    reader.read(FIRST_BATCH);
    while !reader.is_done() {
        if is_first_reading {
            progress.send(Progress::SoFar(reader.entries_so_far()));
        }
        yield_now().await;
        reader.read(LATER_BATCH);
    }
    progress.send(Progress::Done(reader.finish()));
}

fn take_progress(
    mut reading: ResMut<Reading>,
    mut past: ResMut<PastMatches>,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
    disk: Res<Disk>,
) {
    while let Some(progress) = reading.task.as_mut().and_then(BackgroundTask::take_result) {
        match progress {
            Progress::SoFar(entries) => past.entries = entries,
            Progress::Done(History { entries, troubles, cache, is_cache_unsaved }) => {
                if is_cache_unsaved {
                    let copy = cache.clone();
                    disk.run(move |store, _| store.keep_cache(&copy));
                }
                reading.task = None;
                reading.cache = Some(cache);
                past.statistics = Some(Statistics::of(entries.iter().rev().map(Arc::as_ref)));
                past.entries = entries;
                past.is_up_to_date = !reading.is_wanted;
                notices.report(troubles);
                clock.keep_awake();
            }
        }
    }
}
