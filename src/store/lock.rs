//! Locks that keep two copies of the game off one file. The system frees a lock when its process
//! dies.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::files::create_parent;
use super::trouble::warn_once;

/// A hold on a file, which keeps other copies of the game off it while this lives.
pub struct Lock {
    file: Option<File>,
}

impl Lock {
    /// `None` if another copy holds it. A disk on which nothing can be locked must not keep the
    /// player from a match, so there it is always given.
    pub fn take(path: &Path) -> Option<Self> {
        let file = match open_lock_file(path) {
            Ok(file) => file,
            Err(error) => {
                warn_unguarded(path, &error);
                return Some(Self { file: None });
            }
        };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return None,
            Err(TryLockError::Error(error)) => warn_unguarded(path, &error),
        }
        Some(Self { file: Some(file) })
    }

    /// Waits until no other copy holds it.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open_lock_file(path)?;
        // Some network drives cannot lock, and saving unguarded beats not saving.
        if let Err(error) = file.lock() {
            warn_unguarded(path, &error);
        }
        Ok(Self { file: Some(file) })
    }

    /// Whether there is a file at [`lock_path`] for it.
    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }
}

/// The file whose lock guards `path`.
pub fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    create_parent(path)?;
    File::options().create(true).append(true).read(true).open(lock_path(path))
}

fn warn_unguarded(path: &Path, error: &io::Error) {
    warn_once(format!("cannot lock {}: {error}", path.display()));
}
