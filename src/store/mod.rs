//! The player's own files: settings, the match in progress, and the history.
//!
//! ```text
//! settings.ron
//! current/20261225-203000-0421a2b.ronda  in progress, beside its .lock
//! history/20261224-210512-8779f3c.ronda  finished or left
//! mistakes/own-61c3a0be49d2f718.ronda    a puzzle of the player's own
//! friends/                               see `net::files`
//! ```
//!
//! Each match has a file of its own, so two copies of the game never write the same one.

mod history;
mod mistakes;
mod save;
mod settings;
mod slots;
mod statistics;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
pub use history::{Entry, Feats, HistoryCache};
pub use save::{Save, open as open_record};
pub use settings::{Change, Language, Settings, Talk, Toggle, WindowShape};
pub use slots::{Slot, read_versioned, write_secret};
pub use statistics::Statistics;

/// The folder that holds it all.
#[derive(Clone, Debug)]
pub struct Store {
    dir: PathBuf,
}

/// Something that the player should be told. None of it stops the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{} is damaged ({cause}), and is kept as {}", path.display(), aside.display())]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is damaged ({cause}); its good lines go on, and the whole is kept as {}", path.display(), aside.display())]
    Mended { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is being played in another copy of Ronda", path.display())]
    InUse { path: PathBuf },
    #[error("{} is from a newer version of Ronda, and is left alone", path.display())]
    Newer { path: PathBuf },
    #[error("cannot read {}: {cause}", path.display())]
    CannotRead { path: PathBuf, cause: String },
    #[error("cannot write {}: {cause}", path.display())]
    CannotWrite { path: PathBuf, cause: String },
}

impl Store {
    /// The folder given, or else the platform's.
    pub fn new(dir: Option<PathBuf>) -> Self {
        let platform = || Some(directories::ProjectDirs::from("", "", "Ronda")?.data_dir().into());
        Self { dir: dir.or_else(platform).unwrap_or_else(|| "ronda-data".into()) }
    }

    /// Writes a report of a crash, and tells where.
    pub fn report_crash(&self, report: &str) -> Result<PathBuf, Trouble> {
        let path = self.dir.join(format!("crash-{}.txt", fresh_name()));
        write(&path, report).map(|()| path)
    }
}

/// How a file's name tells its time.
const STAMP: &str = "%Y%m%d-%H%M%S";

/// A name that sorts by time, and that no other copy of the game will choose.
fn fresh_name() -> String {
    let now = jiff::Timestamp::now();
    format!("{}-{:03}{:04x}", now.strftime(STAMP), now.subsec_millisecond(), rand::random::<u16>())
}

pub fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Trouble + '_ {
    |error| Trouble::CannotWrite { path: path.to_owned(), cause: error.to_string() }
}

/// Replaces a file whole or not at all.
pub fn write(path: &Path, text: &str) -> Result<(), Trouble> {
    let attempt = || {
        // A device or a pipe, such as `--record /dev/stdout`, must be written to, not replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, text);
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    attempt().map_err(cannot_write(path))
}

/// A name for a damaged file that nothing reads or overwrites.
fn aside_of(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{}.damaged", fresh_name()))
}

/// Renames a damaged file, and tells of it.
pub fn set_aside(path: &Path, cause: impl ToString) -> Trouble {
    let aside = aside_of(path);
    let (path, cause) = (path.to_owned(), cause.to_string());
    match fs::rename(&path, &aside) {
        Ok(()) => Trouble::SetAside { path, aside, cause },
        Err(_) => Trouble::CannotRead { path, cause },
    }
}

/// A hold on a file, which keeps other copies of the game off it while this lives.
struct Lock(Option<fs::File>);

impl Lock {
    /// `None` if another copy holds it. A disk on which nothing can be locked must not keep the
    /// player from a match, so there it is always given.
    fn take(path: &Path) -> Option<Self> {
        let file = lock_file(path).ok();
        let is_held =
            |file: &fs::File| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
        (!file.as_ref().is_some_and(is_held)).then_some(Self(file))
    }
}

/// Opens the file whose lock guards `path`. The system frees a lock when its process dies.
fn lock_file(path: &Path) -> io::Result<fs::File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::File::options().create(true).append(true).read(true).open(path.with_extension("lock"))
}
