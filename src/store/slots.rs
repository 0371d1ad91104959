//! The files in `friends`. They are numbered, and each copy of the game takes one that no other has.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::fresh_name;
use super::folder::FRIENDS;
use super::lock::Lock;
use super::{Store, Trouble, write};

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

    /// `None` if another copy of the game has it.
    pub fn take(path: PathBuf) -> Option<Self> {
        let lock = Lock::take(&path)?;
        Some(Self { path, _lock: Some(lock) })
    }
}

impl Store {
    /// The free slots of a kind, in order. Each is locked as it is reached.
    pub fn slots(&self, kind: &str) -> impl Iterator<Item = Slot> {
        self.slot_paths(kind).filter_map(Slot::take)
    }

    /// Those of them that hold a file.
    pub fn left_slots(&self, kind: &str) -> impl Iterator<Item = Slot> {
        self.filled_slot_paths(kind).filter_map(Slot::take)
    }

    /// The paths of those that hold a file, whoever has them.
    pub fn filled_slot_paths(&self, kind: &str) -> impl Iterator<Item = PathBuf> {
        self.slot_paths(kind).filter(|path| path.exists())
    }

    /// The file of this name, once no other copy of the game has it.
    pub fn wait_for_slot(&self, name: &str) -> Slot {
        let path = self.dir().join(FRIENDS).join(format!("{name}.json"));
        let lock = Lock::wait_for(&path).ok();
        Slot { path, _lock: lock }
    }

    /// One more, for when all are taken.
    pub fn unlocked_slot(&self, kind: &str) -> Slot {
        Slot::unlocked(self.dir().join(FRIENDS).join(format!("{kind}-{}.json", fresh_name())))
    }

    fn slot_paths(&self, kind: &str) -> impl Iterator<Item = PathBuf> {
        let folder = self.dir().join(FRIENDS);
        (0..SLOTS).map(move |number| folder.join(format!("{kind}-{number}.json")))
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
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Trouble::cannot_read(path, error)),
    };
    match serde_json::from_str(&text) {
        Ok(Versioned { version }) if version > newest => Err(Trouble::newer(path)),
        _ => Ok(Some(text)),
    }
}

/// Writes a file that holds a key or hidden cards, in a folder that only its owner can read.
pub fn write_secret(path: &Path, text: &str) -> Result<(), Trouble> {
    // Some disks have no permissions, and a table is still better than none.
    #[cfg(unix)]
    if let Some(folder) = path.parent() {
        let created = create_private_folder(folder);
        if let Err(error) = created {
            super::trouble::warn_once(format!("cannot make {} private: {error}", folder.display()));
        }
    }
    write(path, text)
}

#[cfg(unix)]
fn create_private_folder(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    const OWNER_ONLY: u32 = 0o700;
    fs::create_dir_all(folder)?;
    fs::set_permissions(folder, fs::Permissions::from_mode(OWNER_ONLY))
}
