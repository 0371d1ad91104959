//! The match in progress, saved after every action. All of it waits for the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{aside_of, fresh_name, move_file, this_second};
use super::folder::{CURRENT, HISTORY};
use super::lock::{Lock, lock_path};
use super::{Store, Trouble, cannot_write, set_aside, write};
use crate::notation::{Cause, Finish, NumberedRecord, Player, Record, RecordError};
use crate::rules::{Action, Rank};

/// The file of one match. While this lives, no other copy of the game touches that file.
pub struct Save {
    path: PathBuf,
    /// Where the file goes when the match is finished or left.
    history_path: PathBuf,
    lock: Option<Lock>,
}

impl Store {
    /// A file for a new match. Any match that was left moves to the history, from where it can be
    /// [reopened](Self::reopen).
    pub fn begin(&self, troubles: &mut Vec<Trouble>) -> Save {
        self.archive_left_matches(troubles);
        self.save_named(&record_name())
    }

    /// The latest match that was left unfinished, and that no other copy of the game is playing.
    pub fn resume(&self, troubles: &mut Vec<Trouble>) -> Option<(Save, Record)> {
        self.left_matches(troubles).pop()
    }

    /// Makes an unfinished match of the history the one in progress again.
    pub fn reopen(&self, path: &Path, troubles: &mut Vec<Trouble>) -> Option<(Save, Record)> {
        let mut save = self.save_named(path);
        if save.is_in_use_elsewhere() {
            troubles.push(Trouble::InUse { path: path.to_owned() }.logged());
            return None;
        }
        self.archive_left_matches(troubles);
        if !save.path.exists() {
            let moved = move_file(&save.history_path, &save.path);
            // A record that cannot be moved is played where it lies.
            if moved.is_err() {
                save.path = save.history_path.clone();
            }
        }
        let record = open(&save.path, troubles)?;
        Some((save, record))
    }

    /// Adds a match that was played at a table with friends to the history.
    pub fn add_to_history(&self, record: &Record) -> Result<(), Trouble> {
        let mut record = record.clone();
        // Such a table is never rated. Among bots alone, a record with no `ended` would pass for
        // a rated match of the first release.
        let people = record.header.seats.iter().filter(|&player| *player == Player::Human);
        if people.count() == 1 && record.header.is_own() {
            record.header.finish = Some(Finish::at(this_second()));
        }
        write(&self.dir().join(HISTORY).join(record_name()), &record.to_string())
    }

    fn archive_left_matches(&self, troubles: &mut Vec<Trouble>) {
        for (save, _) in self.left_matches(troubles) {
            if let Err(trouble) = save.archive() {
                troubles.push(trouble);
            }
        }
    }

    /// Oldest first.
    fn left_matches(&self, troubles: &mut Vec<Trouble>) -> Vec<(Save, Record)> {
        let mut left = Vec::new();
        for path in self.records(CURRENT) {
            let save = self.save_named(&path);
            if save.is_in_use_elsewhere() {
                continue;
            }
            let Some(record) = open(&save.path, troubles) else { continue };
            if save.has_ended_elsewhere(&record) {
                // One that cannot be removed is passed over again the next time.
                fs::remove_file(&save.path).ok();
                continue;
            }
            if !record.is_finished() {
                left.push((save, record));
                continue;
            }
            // The game was stopped between its last save and the move to the history.
            if let Err(trouble) = save.archive() {
                troubles.push(trouble);
            }
        }
        left
    }

    /// The save with this path's file name. It takes the lock, if that is free.
    fn save_named(&self, path: &Path) -> Save {
        let name = path.file_name().unwrap_or_default();
        let path = self.dir().join(CURRENT).join(name);
        let lock = Lock::take(&path);
        Save { path, history_path: self.dir().join(HISTORY).join(name), lock }
    }
}

impl Save {
    /// Writes the record, and moves it to the history if it is finished.
    pub fn keep(&self, record: &Record) -> Result<(), Trouble> {
        write(&self.path, &record.to_string())?;
        if record.is_finished() { self.archive() } else { Ok(()) }
    }

    fn is_in_use_elsewhere(&self) -> bool {
        self.lock.is_none()
    }

    /// Whether the history holds all of this record and the match's end, as it does when that has
    /// been copied from the machine on which the match was finished.
    fn has_ended_elsewhere(&self, record: &Record) -> bool {
        good_part(&self.history_path).is_some_and(|whole| {
            whole.is_finished()
                && !record.is_finished()
                && whole.header.setup == record.header.setup
                && whole.actions().starts_with(record.actions())
        })
    }

    fn archive(&self) -> Result<(), Trouble> {
        // A file that the player put there may bear the name of another match.
        if self.history_path != self.path && self.history_path.exists() {
            return move_file(&self.path, &self.history_path.with_file_name(record_name()));
        }
        move_file(&self.path, &self.history_path)
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        let has_lock_file = self.lock.as_ref().is_some_and(Lock::has_file);
        self.lock = None;
        // The lock's file goes only with the match's: else two games could each lock their own.
        if has_lock_file && !self.path.exists() {
            // One that stays behind is empty, and does no harm.
            fs::remove_file(lock_path(&self.path)).ok();
        }
    }
}

fn record_name() -> PathBuf {
    PathBuf::from(fresh_name()).with_extension("ronda")
}

/// A record as far as it can be read. This tells of no trouble, and changes no file.
pub(super) fn good_part(path: &Path) -> Option<Record> {
    match Record::open(path) {
        Ok(whole) => Some(whole.record),
        Err(error) => error.before().cloned(),
    }
}

/// Reads one of the store's own records. Of a damaged one it keeps the good lines, and sets the
/// whole aside.
pub fn open(path: &Path, troubles: &mut Vec<Trouble>) -> Option<Record> {
    match Record::open(path) {
        Ok(NumberedRecord { record, lines }) if ends_in_a_cut_rank(path, &record) => {
            let cause = format!("line {}: the file ends in the middle of it", lines.last()?);
            let good = record.truncated(lines.len() - 1);
            troubles.push(mend(path, &good, cause));
            Some(good)
        }
        Ok(whole) => Some(whole.record),
        Err(error) => {
            if let Some(trouble) = other_than_damage(path, &error) {
                troubles.push(trouble);
                return None;
            }
            let trouble = match error.before() {
                Some(good) => mend(path, good, error.to_string()),
                None => set_aside(path, &error),
            };
            troubles.push(trouble);
            error.before().cloned()
        }
    }
}

/// The trouble with a record that did not open and may yet be sound, and so must be left alone.
pub(super) fn other_than_damage(path: &Path, error: &RecordError) -> Option<Trouble> {
    match &error.cause {
        _ if error.is_from_newer_version() => Some(Trouble::newer(path)),
        Cause::Io(cause) => Some(Trouble::cannot_read(path, cause)),
        _ => None,
    }
}

/// Replaces a damaged record by its good part, and tells how that went.
fn mend(path: &Path, good: &Record, cause: String) -> Trouble {
    // The copy comes first, so that at no moment is the match without a file.
    let aside = aside_of(path);
    if let Err(trouble) = fs::copy(path, &aside).map_err(cannot_write(&aside)) {
        return trouble;
    }
    match write(path, &good.to_string()) {
        Ok(()) => Trouble::Mended { path: path.to_owned(), aside, cause }.logged(),
        Err(trouble) => trouble,
    }
}

/// Whether the last line's rank of 1 may be what is left of a 10, an 11 or a 12.
fn ends_in_a_cut_rank(path: &Path, record: &Record) -> bool {
    let ends_on_an_ace = matches!(
        record.actions().last(),
        Some(Action::Announce { rank: Rank::ACE, .. } | Action::Challenge { rank: Rank::ACE, .. })
    );
    ends_on_an_ace && fs::read(path).is_ok_and(|bytes| bytes.ends_with(b" 1"))
}
