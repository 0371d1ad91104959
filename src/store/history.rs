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

impl Store {
    /// Hands over every match, newest first, the one in progress included. Thousands take a
    /// moment, so call it off the main thread.
    pub fn read_history(
        &self,
        cache: &mut HistoryCache,
        troubles: &mut Vec<Trouble>,
        mut found: impl FnMut(Arc<Entry>),
    ) {
        let zone = TimeZone::system();
        let mut paths = [self.records(HISTORY), self.records(CURRENT)].concat();
        paths.sort_by_cached_key(|path| path.file_name().map(ToOwned::to_owned));

        // The cache is filled anew, so that it forgets the files that are gone.
        let mut old_cache = std::mem::take(&mut cache.0);
        for path in paths.into_iter().rev() {
            let current = match old_cache.remove(&path) {
                Some(cached) if cached.stamp == FileStamp::of(&path) => Some(cached),
                _ => CachedEntry::read(&path, &zone, troubles),
            };
            if let Some(cached) = current {
                found(cached.entry.clone());
                cache.0.insert(path, cached);
            }
        }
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
