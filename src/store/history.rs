//! Reading the past matches.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::{CachedEntry, HistoryCache, digest, stamp};
use super::files::time_in_name;
use super::folder::{CURRENT, HISTORY};
use super::save::{good_part, open};
use super::{Entry, Store, Trouble};
use crate::notation::Record;

/// Reads every match, the one in progress included, a few at a time.
pub struct HistoryReader {
    /// The files that are still to be read, oldest first.
    paths: Vec<PathBuf>,
    /// What is left in it at the end is of files that are gone.
    old_cache: HistoryCache,
    /// The matches of `current`, which change too often to be cached.
    in_progress: Vec<Arc<Entry>>,
    so_far: History,
}

/// All that a [`HistoryReader`] has found.
#[derive(Default)]
pub struct History {
    /// Newest first.
    pub entries: Vec<Arc<Entry>>,
    pub troubles: Vec<Trouble>,
    /// For the next reading.
    pub cache: HistoryCache,
    /// Whether the cache's file is behind, and wants [`Store::keep_cache`].
    pub is_cache_unsaved: bool,
}

impl Store {
    /// Every match, newest first. With no cache, thousands of them take seconds.
    pub fn read_history(&self, troubles: &mut Vec<Trouble>) -> Vec<Arc<Entry>> {
        let history = HistoryReader::new(self, self.load_cache()).finish();
        if history.is_cache_unsaved {
            self.keep_cache(&history.cache);
        }
        troubles.extend(history.troubles);
        history.entries
    }

    /// Whether any match has ever been finished or left.
    pub fn has_history(&self) -> bool {
        self.dir().join(HISTORY).exists()
    }
}

impl HistoryReader {
    pub fn new(store: &Store, cache: HistoryCache) -> Self {
        // These are read before the history is listed, so a match that ends meanwhile is not
        // missed. They are not mended, since another copy of the game may be playing them.
        let in_progress = store.records(CURRENT).into_iter().rev();
        let in_progress = in_progress.filter_map(|path| Some(entry_of(&good_part(&path)?, &path)));
        let in_progress = in_progress.collect();

        let mut so_far = History::default();
        let paths = match store.try_records(HISTORY) {
            Ok(paths) => paths,
            Err(trouble) => {
                so_far.troubles.push(trouble);
                Vec::new()
            }
        };
        so_far.is_cache_unsaved = !paths.is_empty() && !store.cache_path().exists();
        Self { paths, old_cache: cache, in_progress, so_far }
    }

    pub fn is_done(&self) -> bool {
        self.paths.is_empty()
    }

    /// Reads so many more records, the latest to have begun first.
    pub fn read(&mut self, count: usize) {
        let next = self.paths.split_off(self.paths.len().saturating_sub(count));
        for path in next.iter().rev() {
            if let Some(entry) = self.read_one(path) {
                self.so_far.entries.push(entry);
            }
        }
    }

    /// The matches that have been read, which are not yet in their final order.
    pub fn entries_so_far(&self) -> Vec<Arc<Entry>> {
        [self.in_progress.as_slice(), &self.so_far.entries].concat()
    }

    /// Reads the rest.
    pub fn finish(mut self) -> History {
        self.read(self.paths.len());
        let mut history = self.so_far;
        history.is_cache_unsaved |= !self.old_cache.0.is_empty();

        self.in_progress.retain(|entry| !has_ended_in(&history.entries, entry));
        history.entries.extend(self.in_progress);
        // A file whose name tells no time was put there by the player, who will want to see it.
        history.entries.sort_by_cached_key(|entry| {
            let time = entry.listed_at();
            (time.is_none(), time, entry.path.file_name().map(ToOwned::to_owned))
        });
        history.entries.reverse();
        history
    }

    fn read_one(&mut self, path: &Path) -> Option<Arc<Entry>> {
        let name = path.file_name()?;
        let file = match path.metadata() {
            Ok(file) => file,
            // It has been reopened or deleted since it was listed.
            Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
            Err(error) => {
                self.so_far.troubles.push(Trouble::cannot_read(path, error));
                return None;
            }
        };
        let stamp = stamp(&file);
        let known = self.old_cache.0.remove(name);
        let cached = match known {
            Some(cached) if cached.stamp == stamp => cached,
            outdated => {
                let digest = digest(path, &file);
                let entry = match outdated {
                    Some(cached) if Some(cached.digest) == digest => cached.entry,
                    _ => entry_of(&open(path, &mut self.so_far.troubles)?, path),
                };
                self.so_far.is_cache_unsaved = true;
                CachedEntry { entry, stamp, digest: digest.unwrap_or_default() }
            }
        };
        let entry = cached.entry.clone();
        self.so_far.cache.0.insert(name.to_owned(), cached);
        Some(entry)
    }
}

fn entry_of(record: &Record, path: &Path) -> Arc<Entry> {
    Arc::new(Entry { path: path.to_owned(), began: time_in_name(path), ..Entry::unsaved(record) })
}

/// Whether the history has the end of a match in progress: it has ended just now, or on another
/// machine.
fn has_ended_in(history: &[Arc<Entry>], in_progress: &Entry) -> bool {
    history.iter().any(|other| {
        other.won.is_some()
            && other.header.setup == in_progress.header.setup
            && other.path.file_name() == in_progress.path.file_name()
    })
}
