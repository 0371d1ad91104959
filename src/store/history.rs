//! Reading the past matches.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use jiff::tz::TimeZone;

use super::files::time_in_name;
use super::folder::{CURRENT, HISTORY};
use super::save::open;
use super::{Entry, Store, Trouble};

/// The entries that have been read, so that the next reading opens only what has changed.
#[derive(Default)]
pub struct HistoryCache(HashMap<PathBuf, CachedEntry>);

struct CachedEntry {
    entry: Arc<Entry>,
    stamp: Option<FileStamp>,
}

/// What changes when a file does.
#[derive(PartialEq, Eq)]
struct FileStamp {
    modified: SystemTime,
    size: u64,
}

/// Every match, newest first, the one in progress included. Each is read as it is asked for.
pub struct HistoryReader<'a> {
    /// The files that are still to be read, oldest first.
    paths: Vec<PathBuf>,
    zone: TimeZone,
    old_cache: HistoryCache,
    /// It is filled anew, so that it forgets the files that are gone.
    cache: &'a mut HistoryCache,
    troubles: &'a mut Vec<Trouble>,
}

impl Iterator for HistoryReader<'_> {
    type Item = Arc<Entry>;

    fn next(&mut self) -> Option<Arc<Entry>> {
        while let Some(path) = self.paths.pop() {
            let current = match self.old_cache.0.remove(&path) {
                Some(cached) if cached.stamp == FileStamp::of(&path) => Some(cached),
                _ => CachedEntry::read(&path, &self.zone, self.troubles),
            };
            if let Some(cached) = current {
                let entry = cached.entry.clone();
                self.cache.0.insert(path, cached);
                return Some(entry);
            }
        }
        None
    }
}

impl Store {
    /// Thousands of matches take a moment, so read them off the main thread.
    pub fn read_history<'a>(
        &self,
        cache: &'a mut HistoryCache,
        troubles: &'a mut Vec<Trouble>,
    ) -> HistoryReader<'a> {
        let mut paths = [self.records(HISTORY), self.records(CURRENT)].concat();
        paths.sort_by_cached_key(|path| path.file_name().map(ToOwned::to_owned));
        let old_cache = std::mem::take(cache);
        HistoryReader { paths, zone: TimeZone::system(), old_cache, cache, troubles }
    }

    /// Whether any match has ever been finished or left.
    pub fn has_history(&self) -> bool {
        self.dir().join(HISTORY).exists()
    }
}

impl CachedEntry {
    fn read(path: &Path, zone: &TimeZone, troubles: &mut Vec<Trouble>) -> Option<Self> {
        let record = open(path, troubles)?;
        let began = time_in_name(path, zone);
        let entry = Entry { path: path.to_owned(), began, ..Entry::unsaved(&record) };
        Some(Self { entry: Arc::new(entry), stamp: FileStamp::of(path) })
    }
}

impl FileStamp {
    fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self { modified: file.modified().ok()?, size: file.len() })
    }
}
