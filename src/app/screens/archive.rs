//! The player's past matches, read in the background and handed over as they come.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use crate::app::shell::{Clock, Disk, Notices, Stage, Waker};
use crate::store::{Entry, HistoryCache, Statistics, Trouble};

/// The screen is woken once it has its first rows, and then after each batch of entries.
const BATCH: usize = 250;
const FIRST_ROWS: usize = 12;

#[derive(Resource, Default)]
pub struct Archive {
    /// Newest first.
    pub entries: Vec<Arc<Entry>>,
    /// `None` until every record has been read.
    pub statistics: Option<Statistics>,
    reading: Option<Reading>,
    cache: Arc<Mutex<HistoryCache>>,
}

struct Reading {
    news: Mutex<Receiver<Progress>>,
    entries: Vec<Arc<Entry>>,
}

enum Progress {
    Found(Arc<Entry>),
    Done(Vec<Trouble>),
}

/// Reads whatever has changed on disk.
#[derive(Event)]
pub struct Refresh;

impl Archive {
    pub fn is_up_to_date(&self) -> bool {
        self.statistics.is_some() && self.reading.is_none()
    }

    pub fn oldest_first(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().rev().map(|entry| &**entry)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Archive>()
        .add_systems(Update, take_news.in_set(Stage::Prepare))
        .add_observer(refresh);
}

fn refresh(_: On<Refresh>, mut archive: ResMut<Archive>, disk: Res<Disk>, waker: Res<Waker>) {
    let (sender, news) = mpsc::channel();
    archive.reading = Some(Reading { news: Mutex::new(news), entries: Vec::new() });
    let (cache, waker) = (archive.cache.clone(), waker.clone());
    // It starts after all that is being written, and then keeps no later write waiting.
    disk.run(move |store, _| {
        let store = store.clone();
        std::thread::spawn(move || {
            let Ok(mut cache) = cache.lock() else { return };
            let (mut troubles, mut count) = (Vec::new(), 0);
            store.read_history(&mut cache, &mut troubles, |entry| {
                sender.send(Progress::Found(entry)).ok();
                count += 1;
                if count % BATCH == FIRST_ROWS {
                    waker.wake();
                }
            });
            sender.send(Progress::Done(troubles)).ok();
            waker.wake();
        });
    });
}

fn take_news(mut archive: ResMut<Archive>, mut notices: ResMut<Notices>, mut clock: ResMut<Clock>) {
    let Some(mut reading) = archive.bypass_change_detection().reading.take() else { return };
    let news: Vec<_> = reading.news.get_mut().map_or(Vec::new(), |news| news.try_iter().collect());
    for item in news {
        match item {
            Progress::Found(entry) => reading.entries.push(entry),
            Progress::Done(troubles) => {
                notices.report(troubles);
                archive.entries = reading.entries;
                archive.statistics = Some(Statistics::of(archive.oldest_first()));
                return clock.keep_awake();
            }
        }
    }
    // A list that has been read before stays whole until the new one is.
    if archive.statistics.is_none() && archive.entries.len() < reading.entries.len() {
        archive.entries.clone_from(&reading.entries);
    }
    archive.bypass_change_detection().reading = Some(reading);
}
