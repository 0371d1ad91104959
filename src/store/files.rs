//! Naming, writing and moving files, so that none is ever lost or left half written.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::trouble::{Trouble, warn_once};

/// How a file's name tells its time, in UTC.
const TIME_FORMAT: &str = "%Y%m%d-%H%M%S";

/// A name that sorts by time, and that no other copy of the game will choose.
pub(super) fn fresh_name() -> String {
    let now = Timestamp::now();
    let random = rand::random::<u16>();
    format!("{}-{:03}{random:04x}", now.strftime(TIME_FORMAT), now.subsec_millisecond())
}

/// The time now, as exactly as a record tells it.
pub fn this_second() -> Timestamp {
    let now = Timestamp::now();
    Timestamp::from_second(now.as_second()).unwrap_or(now)
}

/// When a file was given its [`fresh_name`].
pub(super) fn time_in_name(path: &Path) -> Option<Timestamp> {
    let (time, _) = path.file_stem()?.to_str()?.rsplit_once('-')?;
    Offset::UTC.to_timestamp(DateTime::strptime(TIME_FORMAT, time).ok()?).ok()
}

/// For `map_err`, after a write to this path.
pub fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Trouble + '_ {
    |error| Trouble::CannotWrite { path: path.to_owned(), cause: error.to_string() }.logged()
}

/// Replaces a file whole or not at all.
pub fn write(path: &Path, text: &str) -> Result<(), Trouble> {
    replace(path, text).map_err(cannot_write(path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A device or a pipe, such as `--record /dev/stdout`, must be written to, not replaced.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, text);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    create_parent(&path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

pub(super) fn move_file(from: &Path, to: &Path) -> Result<(), Trouble> {
    create_parent(to).map_err(cannot_write(to))?;
    fs::rename(from, to).map_err(cannot_write(to))
}

pub(super) fn create_parent(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}

/// A name for a damaged file that nothing reads or overwrites.
pub(super) fn aside_of(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{}.damaged", fresh_name()))
}

/// Renames a damaged file, and tells of it.
pub fn set_aside(path: &Path, cause: impl ToString) -> Trouble {
    let aside = aside_of(path);
    let path = path.to_owned();
    let cause = cause.to_string();
    match fs::rename(&path, &aside) {
        Ok(()) => Trouble::SetAside { path, aside, cause }.logged(),
        Err(error) => {
            warn_once(format!("{} is damaged, and cannot be renamed: {error}", path.display()));
            Trouble::CannotRead { path, cause }
        }
    }
}
