//! The data folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{fresh_name, write};
use super::trouble::Trouble;

/// The subfolder for the match in progress.
pub(super) const CURRENT: &str = "current";
/// The subfolder for the matches that were finished or left.
pub(super) const HISTORY: &str = "history";

/// The subfolder for tables with friends.
pub(super) const FRIENDS: &str = "friends";

/// The folder that holds the player's files.
#[derive(Clone, Debug)]
pub struct Store {
    dir: PathBuf,
}

impl Store {
    /// The folder given, or else the platform's.
    pub fn new(dir: Option<PathBuf>) -> Self {
        let platform = || Some(directories::ProjectDirs::from("", "", "Ronda")?.data_dir().into());
        Self { dir: dir.or_else(platform).unwrap_or_else(|| "ronda-data".into()) }
    }

    /// It need not exist yet.
    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// Writes a report of a crash, and tells where.
    pub fn report_crash(&self, report: &str) -> Result<PathBuf, Trouble> {
        let path = self.dir.join(format!("crash-{}.txt", fresh_name()));
        write(&path, report)?;
        Ok(path)
    }

    /// The records in a subfolder, oldest first.
    pub(super) fn try_records(&self, subfolder: &str) -> Result<Vec<PathBuf>, Trouble> {
        let folder = self.dir.join(subfolder);
        let files = match fs::read_dir(&folder) {
            Ok(files) => files,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => return Err(Trouble::cannot_read(&folder, error)),
        };
        let paths = files.flatten().map(|file| file.path());
        let mut records: Vec<_> = paths.filter(|path| is_record(path)).collect();
        records.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(records)
    }

    /// The same, with none for a folder that cannot be listed. Only the log tells of that.
    pub(super) fn records(&self, subfolder: &str) -> Vec<PathBuf> {
        self.try_records(subfolder).unwrap_or_default()
    }
}

fn is_record(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ronda"))
}
