//! The match in progress, saved after every action.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use super::{Store, Trouble, cannot_write, fresh_name, lock_file, set_aside, write};
use crate::notation::{Cause, Record};

const CURRENT: &str = "current";
pub(super) const HISTORY: &str = "history";

/// The file of one match. While this lives, no other copy of the game touches that file.
pub struct Save {
    path: PathBuf,
    archive: PathBuf,
    /// Where `--record` keeps a second copy.
    pub copy: Option<PathBuf>,
    /// Whether the last write of the match's own file failed.
    pub is_behind: bool,
    lock: Option<File>,
    /// It tells what went wrong with the file, and with the copy.
    writer: Option<JoinHandle<[Option<Trouble>; 2]>>,
}

impl Store {
    /// A file for a new match. Any match that was left moves to the history as unfinished.
    pub fn begin(&self, troubles: &mut Vec<Trouble>) -> Save {
        for (save, _) in self.left_matches(troubles) {
            troubles.extend(archive(&save.path, &save.archive).err());
        }
        let path = self.dir.join(CURRENT).join(fresh_name()).with_extension("ronda");
        let mut save = self.save_at(path);
        save.take_lock();
        save
    }

    /// The latest match that was left unfinished, and that no other copy of the game is playing.
    pub fn resume(&self, troubles: &mut Vec<Trouble>) -> Option<(Save, Record)> {
        self.left_matches(troubles).pop()
    }

    /// Oldest first.
    fn left_matches(&self, troubles: &mut Vec<Trouble>) -> Vec<(Save, Record)> {
        let mut left = Vec::new();
        for path in self.records(CURRENT) {
            let mut save = self.save_at(path);
            if !save.take_lock() {
                continue;
            }
            match open(&save.path) {
                // The game was stopped between its last save and the move to the history.
                Ok(record) if record.game().board().winner().is_some() => {
                    troubles.extend(archive(&save.path, &save.archive).err());
                }
                Ok(record) => left.push((save, record)),
                Err(trouble) => troubles.push(trouble),
            }
        }
        left
    }

    fn save_at(&self, path: PathBuf) -> Save {
        let archive = self.dir.join(HISTORY).join(path.file_name().unwrap_or_default());
        Save { path, archive, copy: None, is_behind: false, lock: None, writer: None }
    }

    /// The records in a folder, oldest first.
    pub(super) fn records(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.dir.join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ronda")));
        paths.sort();
        paths
    }
}

/// Reads one of the store's own records, and sets it aside if it is damaged.
pub(super) fn open(path: &Path) -> Result<Record, Trouble> {
    Record::open(path).map(|(record, _)| record).map_err(|error| match error.cause {
        _ if error.is_from_newer_version() => Trouble::Newer { path: path.to_owned() },
        Cause::Io(cause) => Trouble::CannotRead { path: path.to_owned(), cause: cause.to_string() },
        _ => set_aside(path, error),
    })
}

fn archive(from: &Path, to: &Path) -> Result<(), Trouble> {
    let folder = to.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::rename(from, to)).map_err(cannot_write(to))
}

impl Save {
    /// False if another copy of the game holds the lock. A disk on which nothing can be locked
    /// must not keep the player from a match.
    fn take_lock(&mut self) -> bool {
        let Ok(file) = lock_file(&self.path) else { return true };
        let free = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        self.lock = free.then_some(file);
        free
    }

    /// Starts writing the record, off this thread so that a slow disk costs no frame. It first
    /// waits for the write before, so a crash loses at most one action; those are the troubles.
    pub fn keep(&mut self, record: &Record) -> Vec<Trouble> {
        let troubles = self.wait();
        let (path, copy, text) = (self.path.clone(), self.copy.clone(), record.to_string());
        let finished = record.game().board().winner().map(|_| self.archive.clone());
        self.writer = Some(std::thread::spawn(move || {
            let saved = write(&path, &text);
            let saved = saved.and_then(|()| finished.map_or(Ok(()), |to| archive(&path, &to)));
            let copied = copy.map_or(Ok(()), |copy| write(&copy, &text));
            [saved.err(), copied.err()]
        }));
        troubles
    }

    /// Whether a write has yet to be waited for, and if so whether it is done.
    pub fn progress(&self) -> Option<bool> {
        self.writer.as_ref().map(JoinHandle::is_finished)
    }

    /// Waits for the write under way, and tells what went wrong with it.
    pub fn wait(&mut self) -> Vec<Trouble> {
        let Some(writer) = self.writer.take() else { return Vec::new() };
        let [saved, copied] = writer.join().unwrap_or_default();
        self.is_behind = saved.is_some();
        saved.into_iter().chain(copied).collect()
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        self.wait();
        // The lock's file goes only with the match's: else two games could each lock their own.
        if self.lock.take().is_some() && !self.path.exists() {
            fs::remove_file(self.path.with_extension("lock")).ok();
        }
    }
}
