//! The match in progress, saved after every action. All of it waits for the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Lock, Store, Trouble, aside_of, cannot_write, fresh_name, set_aside, write};
use crate::notation::{Cause, Record};
use crate::rules::{Action, Rank};

pub(super) const CURRENT: &str = "current";
pub(super) const HISTORY: &str = "history";

/// The file of one match. While this lives, no other copy of the game touches that file.
pub struct Save {
    path: PathBuf,
    archive: PathBuf,
    lock: Option<Lock>,
}

impl Store {
    /// A file for a new match. Any match that was left moves to the history, from where it can be
    /// [reopened](Self::reopen).
    pub fn begin(&self, troubles: &mut Vec<Trouble>) -> Save {
        self.archive_left_matches(troubles);
        let mut save = self.save_named(&record_name());
        save.take_lock();
        save
    }

    /// The latest match that was left unfinished, and that no other copy of the game is playing.
    pub fn resume(&self, troubles: &mut Vec<Trouble>) -> Option<(Save, Record)> {
        self.left_matches(troubles).pop()
    }

    /// Makes an unfinished match of the history the one in progress again.
    pub fn reopen(&self, path: &Path, troubles: &mut Vec<Trouble>) -> Option<(Save, Record)> {
        let mut save = self.save_named(path);
        if !save.take_lock() {
            troubles.push(Trouble::InUse { path: path.to_owned() });
            return None;
        }
        self.archive_left_matches(troubles);
        // A record that cannot be moved is played where it lies.
        if !save.path.exists() && move_file(&save.archive, &save.path).is_err() {
            save.path = save.archive.clone();
        }
        let record = open(&save.path, troubles)?;
        Some((save, record))
    }

    /// Adds a match that was played at another's table to the history.
    pub fn add_to_history(&self, record: &Record) -> Result<(), Trouble> {
        write(&self.dir.join(HISTORY).join(record_name()), &record.to_string())
    }

    fn archive_left_matches(&self, troubles: &mut Vec<Trouble>) {
        for (save, _) in self.left_matches(troubles) {
            troubles.extend(save.archive().err());
        }
    }

    /// Oldest first.
    fn left_matches(&self, troubles: &mut Vec<Trouble>) -> Vec<(Save, Record)> {
        let mut left = Vec::new();
        for path in self.records(CURRENT) {
            let mut save = self.save_named(&path);
            if !save.take_lock() {
                continue;
            }
            match open(&save.path, troubles) {
                // The game was stopped between its last save and the move to the history.
                Some(record) if record.is_finished() => troubles.extend(save.archive().err()),
                Some(record) => left.push((save, record)),
                None => {}
            }
        }
        left
    }

    fn save_named(&self, path: &Path) -> Save {
        let name = path.file_name().unwrap_or_default();
        let [path, archive] = [CURRENT, HISTORY].map(|folder| self.dir.join(folder).join(name));
        Save { path, archive, lock: None }
    }

    /// The records in a folder, oldest first.
    pub(super) fn records(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.dir.join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ronda")));
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        paths
    }
}

fn record_name() -> PathBuf {
    PathBuf::from(fresh_name()).with_extension("ronda")
}

/// Reads one of the store's own records. Of a damaged one it keeps the good lines, and sets the
/// whole aside.
pub fn open(path: &Path, troubles: &mut Vec<Trouble>) -> Option<Record> {
    let (cause, good) = match Record::open(path) {
        Ok((record, lines)) if ends_in_a_cut_rank(path, &record) => {
            let cause = format!("line {}: the file ends in the middle of it", lines.last()?);
            (cause, Some(record.truncated(lines.len() - 1)))
        }
        Ok((record, _)) => return Some(record),
        Err(error) if error.is_from_newer_version() => {
            troubles.push(Trouble::Newer { path: path.to_owned() });
            return None;
        }
        Err(error) if matches!(error.cause, Cause::Io(_)) => {
            let cause = error.cause.to_string();
            troubles.push(Trouble::CannotRead { path: path.to_owned(), cause });
            return None;
        }
        Err(error) => (error.to_string(), error.before().cloned()),
    };
    let Some(good) = good else {
        troubles.push(set_aside(path, cause));
        return None;
    };
    // The copy comes first, so that at no moment is the match without a file.
    let aside = aside_of(path);
    let mended = fs::copy(path, &aside).map_err(cannot_write(&aside));
    troubles.push(match mended.and_then(|_| write(path, &good.to_string())) {
        Ok(()) => Trouble::Mended { path: path.to_owned(), aside, cause },
        Err(trouble) => trouble,
    });
    Some(good)
}

/// Whether the last line's rank of 1 may be what is left of a 10, an 11 or a 12.
fn ends_in_a_cut_rank(path: &Path, record: &Record) -> bool {
    use Action::{Announce, Challenge};
    matches!(
        record.actions().last(),
        Some(Announce { rank: Rank::ACE, .. } | Challenge { rank: Rank::ACE, .. })
    ) && fs::read(path).is_ok_and(|bytes| bytes.ends_with(b" 1"))
}

fn move_file(from: &Path, to: &Path) -> Result<(), Trouble> {
    let folder = to.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::rename(from, to)).map_err(cannot_write(to))
}

impl Save {
    /// False if another copy of the game holds the lock.
    fn take_lock(&mut self) -> bool {
        self.lock = Lock::take(&self.path);
        self.lock.is_some()
    }

    /// Writes the record, and moves it to the history if it is finished.
    pub fn keep(&self, record: &Record) -> Result<(), Trouble> {
        write(&self.path, &record.to_string())?;
        if record.is_finished() { self.archive() } else { Ok(()) }
    }

    fn archive(&self) -> Result<(), Trouble> {
        // A file that the player put there may bear the name of another match.
        if self.archive != self.path && self.archive.exists() {
            return move_file(&self.path, &self.archive.with_file_name(record_name()));
        }
        move_file(&self.path, &self.archive)
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        // The lock's file goes only with the match's: else two games could each lock their own.
        if self.lock.take().is_some_and(|Lock(file)| file.is_some()) && !self.path.exists() {
            fs::remove_file(self.path.with_extension("lock")).ok();
        }
    }
}
