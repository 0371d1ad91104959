//! A pack's files in memory, within the limits on their number, size and names.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::config::{ConfigError, is_hidden_or_a_copy};

pub const MOST_FILES: usize = 500;
pub const MOST_BYTES: u64 = 64 * 1024 * 1024;
const DEEPEST_FOLDER: usize = 3;
const LONGEST_NAME: usize = 120;
/// What Windows and macOS leave in folders and zips.
const LITTER: [&str; 3] = ["__macosx", "thumbs.db", "desktop.ini"];
/// Windows takes these for devices, whatever their extension.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

pub struct Files {
    /// The folder or the zip, for errors.
    pub origin: PathBuf,
    /// By their paths in lower case, so that a pack is the same on every system.
    pub by_path: BTreeMap<String, Arc<[u8]>>,
    bytes: u64,
}

/// One file of a folder, with what changes when it is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    path: String,
    length: u64,
    modified: Option<SystemTime>,
}

impl Files {
    pub fn new(origin: &Path) -> Self {
        Self { origin: origin.to_owned(), by_path: BTreeMap::new(), bytes: 0 }
    }

    pub fn read(folder: &Path, listing: &[Listed]) -> Result<Self, ConfigError> {
        let mut files = Self::new(folder);
        for Listed { path, .. } in listing {
            let file = File::open(folder.join(path)).map_err(|error| files.error(path, error))?;
            files.add(path, file)?;
        }
        Ok(files)
    }

    /// It reads no further than the limit, whatever size the file claims.
    pub fn add(&mut self, path: &str, content: impl Read) -> Result<(), ConfigError> {
        if !path.split('/').all(is_plain_name) || path.matches('/').count() > DEEPEST_FOLDER {
            return Err(self.error(
                &path.escape_debug().to_string(),
                "a pack cannot hold a file of this name",
            ));
        }
        if self.by_path.len() == MOST_FILES {
            return Err(too_many_files(&self.origin));
        }
        let mut bytes = Vec::new();
        let read = content.take(MOST_BYTES - self.bytes + 1).read_to_end(&mut bytes);
        self.bytes += read.map_err(|error| self.error(path, error))? as u64;
        if self.bytes > MOST_BYTES {
            return Err(too_large(&self.origin));
        }
        let namesake = self.by_path.insert(path.to_lowercase(), bytes.into());
        namesake.map_or(Ok(()), |_| Err(self.error(path, "two files have this name")))
    }

    pub fn error(&self, path: &str, cause: impl ToString) -> ConfigError {
        ConfigError::new(&self.path_of(path), None, cause)
    }

    /// Only to be shown: a stranger's path is not joined, since it could take the origin's place.
    pub fn path_of(&self, path: &str) -> PathBuf {
        format!("{}{}{path}", self.origin.display(), std::path::MAIN_SEPARATOR).into()
    }
}

pub fn too_many_files(pack: &Path) -> ConfigError {
    ConfigError::new(pack, None, format!("a pack holds at most {MOST_FILES} files"))
}

pub fn too_large(pack: &Path) -> ConfigError {
    ConfigError::new(pack, None, format!("a pack is at most {} MB when unpacked", MOST_BYTES >> 20))
}

pub fn is_litter(name: &str) -> bool {
    name != ".." && (is_hidden_or_a_copy(name) || LITTER.contains(&name.to_lowercase().as_str()))
}

/// Whether it names a file within its folder, on every system.
pub fn is_plain_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = matches!(stem.trim_end_matches(char::is_numeric), "com" | "lpt");
    let has_bad_letter = name.contains(|it: char| it.is_control() || r#"\/:*?"<>|"#.contains(it));
    (1..=LONGEST_NAME).contains(&name.len())
        && !name.ends_with(['.', ' '])
        && !has_bad_letter
        && !is_port
        && !DEVICES.contains(&stem.as_str())
}

/// The files of a pack's folder. It follows no link.
pub fn list(folder: &Path) -> Result<Vec<Listed>, ConfigError> {
    let mut listing = Vec::new();
    let mut to_visit = vec![String::new()];
    let mut entries_seen = 0;
    while let Some(prefix) = to_visit.pop() {
        let dir = folder.join(&prefix);
        let unreadable = |error: io::Error| ConfigError::new(&dir, None, error);
        for entry in fs::read_dir(&dir).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            entries_seen += 1;
            // Folders and litter count here too.
            if entries_seen > 2 * MOST_FILES {
                return Err(too_many_files(folder));
            }
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_litter(&name) {
                continue;
            }
            let metadata = entry.metadata().map_err(unreadable)?;
            let path = format!("{prefix}{name}");
            if metadata.is_dir() {
                to_visit.push(format!("{path}/"));
            } else if metadata.is_file() {
                listing.push(Listed {
                    path,
                    length: metadata.len(),
                    modified: metadata.modified().ok(),
                });
            } else {
                return Err(ConfigError::new(
                    &entry.path(),
                    None,
                    "a pack holds only files and folders, and no link",
                ));
            }
        }
    }
    if listing.iter().map(|file| u128::from(file.length)).sum::<u128>() > MOST_BYTES.into() {
        return Err(too_large(folder));
    }
    listing.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(listing)
}
