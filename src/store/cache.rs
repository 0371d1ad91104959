//! The entries of the history's records, kept so that a reading opens only what has changed.
//!
//! Its file is a line with a checksum, and then JSON. Any file whose checksum is not the one that
//! this program would write is as good as none, so it can be deleted or damaged at any time.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::files::{time_in_name, write};
use super::folder::HISTORY;
use super::{Entry, Store};
use crate::notation::Record;
use crate::rules::{Action, Game, Mode, Phase, Setup};
use crate::text::MAX_FILE;

const FILE: &str = "history.cache";

/// By the name of each record's file.
#[derive(Clone, Default)]
pub struct HistoryCache(pub(super) HashMap<OsString, CachedEntry>);

#[derive(Clone)]
pub(super) struct CachedEntry {
    pub entry: Arc<Entry>,
    /// The file's [`stamp`] and [`digest`], from just before it was read.
    pub stamp: u64,
    pub digest: u64,
}

/// A [`CachedEntry`] as the cache's file has it.
#[derive(Serialize, Deserialize)]
struct Row<E> {
    name: String,
    stamp: u64,
    digest: u64,
    entry: E,
}

impl Store {
    /// An empty one, unless its file is there and can be trusted.
    pub fn load_cache(&self) -> HistoryCache {
        let folder = self.dir().join(HISTORY);
        let rows = read_rows(&self.cache_path()).unwrap_or_default();
        let cached = rows.into_iter().map(|Row { name, stamp, digest, entry }| {
            let path = folder.join(&name);
            let entry = Arc::new(Entry { began: time_in_name(&path), path, ..entry });
            (name.into(), CachedEntry { entry, stamp, digest })
        });
        HistoryCache(cached.collect())
    }

    /// A failure costs only time at the next launch, so only the log tells of it.
    pub fn keep_cache(&self, cache: &HistoryCache) {
        let rows = cache.0.iter().filter_map(|(name, cached)| {
            let CachedEntry { ref entry, stamp, digest } = *cached;
            Some(Row { name: name.to_str()?.to_owned(), stamp, digest, entry: entry.as_ref() })
        });
        let Ok(json) = serde_json::to_string(&rows.collect::<Vec<_>>()) else { return };
        write(&self.cache_path(), &format!("{}\n{json}", checksum(&json))).ok();
    }

    pub(super) fn cache_path(&self) -> PathBuf {
        self.dir().join(FILE)
    }
}

fn read_rows(path: &Path) -> Option<Vec<Row<Entry>>> {
    let text = fs::read_to_string(path).ok()?;
    let (first_line, json) = text.split_once('\n')?;
    if first_line != checksum(json) {
        tracing::info!("{} is damaged or another version's, and is made anew", path.display());
        return None;
    }
    serde_json::from_str(json).ok()
}

/// It also covers the release, and what this program makes of a sample match. So it changes with
/// an entry's fields, and with the way in which they are counted.
fn checksum(json: &str) -> String {
    let sample = sample_match().map(|record| Entry::unsaved(&record));
    let sample = serde_json::to_string(&sample).unwrap_or_default();
    format!("{:016x}", hash_of((env!("CARGO_PKG_VERSION"), sample, json)))
}

/// A match in which everyone announces all that they hold and plays their first card.
fn sample_match() -> Option<Record> {
    let mut record = Record::new(Setup::new(Mode::TwoVsTwo, 1)).ok()?;
    while let Some(action) = plainest_action(record.game()) {
        record.apply(action).ok()?;
    }
    Some(record)
}

fn plainest_action(game: &Game) -> Option<Action> {
    match game.board().phase() {
        Phase::Deal => Some(Action::Deal),
        Phase::Play => {
            let seat = game.board().turn()?;
            match game.view(seat).announceable().next() {
                Some(pair) => Some(Action::Announce { seat, rank: pair.rank }),
                None => Some(Action::Play { seat, card: game.hand(seat).first()? }),
            }
        }
        Phase::Settle => Some(Action::Settle),
        Phase::Over => None,
    }
}

/// It changes whenever a file does, and also when the file is only copied or touched.
pub(super) fn stamp(file: &Metadata) -> u64 {
    hash_of((file.len(), file.modified().ok(), inode_change(file)))
}

/// Unlike the time of modification, no copying tool can set this back.
#[cfg(unix)]
fn inode_change(file: &Metadata) -> impl Hash {
    use std::os::unix::fs::MetadataExt;

    (file.ino(), file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn inode_change(file: &Metadata) -> impl Hash {
    file.created().ok()
}

/// It changes only with a file's bytes. What cannot be a record has none.
pub(super) fn digest(path: &Path, file: &Metadata) -> Option<u64> {
    if !file.is_file() || file.len() > MAX_FILE {
        return None;
    }
    fs::read(path).ok().map(hash_of)
}

/// Another compiler may hash in another way, which costs one reading of every record.
fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
