//! The files in `friends`. They are numbered, and each copy of the game takes one that no other has.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Lock, Store, Trouble, fresh_name};

const FOLDER: &str = "friends";
const SLOTS: usize = 16;

/// A file that is this process's alone while this lives.
pub struct Slot {
    pub path: PathBuf,
    _lock: Option<Lock>,
}

impl Slot {
    pub fn unlocked(path: PathBuf) -> Self {
        Self { path, _lock: None }
    }

    fn take(path: PathBuf) -> Option<Self> {
        Lock::take(&path).map(|lock| Self { path, _lock: Some(lock) })
    }
}

impl Store {
    fn slot_paths(&self, kind: &str) -> impl Iterator<Item = PathBuf> {
        (0..SLOTS).map(move |number| self.dir.join(FOLDER).join(format!("{kind}-{number}.json")))
    }

    /// The free slots of a kind, in order.
    pub fn slots(&self, kind: &str) -> impl Iterator<Item = Slot> {
        self.slot_paths(kind).filter_map(Slot::take)
    }

    /// Those of them that hold a file.
    pub fn left_slots(&self, kind: &str) -> impl Iterator<Item = Slot> {
        self.slot_paths(kind).filter(|path| path.exists()).filter_map(Slot::take)
    }

    /// One more, for when all are taken.
    pub fn unlocked_slot(&self, kind: &str) -> Slot {
        Slot::unlocked(self.dir.join(FOLDER).join(format!("{kind}-{}.json", fresh_name())))
    }
}

/// The text of a JSON file, if there is one, unless its `version` is above the `newest`.
pub fn read_versioned(path: &Path, newest: u64) -> Result<Option<String>, Trouble> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }

    let text = match fs::read(path) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        Err(error) => {
            return Err(Trouble::CannotRead { path: path.to_owned(), cause: error.to_string() });
        }
    };
    match serde_json::from_str(&text) {
        Ok(Versioned { version }) if version > newest => {
            Err(Trouble::Newer { path: path.to_owned() })
        }
        _ => Ok(Some(text)),
    }
}

/// Writes a file that holds a key or hidden cards, in a folder that only its owner can read.
pub fn write_secret(path: &Path, text: &str) -> Result<(), Trouble> {
    #[cfg(unix)]
    if let Some(folder) = path.parent() {
        use std::os::unix::fs::PermissionsExt;
        // Some disks have no permissions, and a table is still better than none.
        fs::create_dir_all(folder)
            .and_then(|()| fs::set_permissions(folder, fs::Permissions::from_mode(0o700)))
            .ok();
    }
    super::write(path, text)
}
