//! A log file of bounded size. `tracing-appender` rotates only by time, which bounds nothing when
//! one fault repeats in every frame.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// A log of this many bytes takes the place of the older one, and a new one begins.
pub const MAX_SIZE: u64 = 1_000_000;

/// The file is opened anew for each line, so that another process may rotate it at any time.
pub struct LogFile {
    folder: PathBuf,
    path: PathBuf,
    older_path: PathBuf,
    program: String,
    /// Whether this process has written its heading. The lock also keeps threads in turn.
    has_heading: Mutex<bool>,
}

impl LogFile {
    pub fn new(folder: &Path, program: &str) -> Self {
        Self {
            folder: folder.to_owned(),
            path: folder.join(format!("{program}.log")),
            older_path: folder.join(format!("{program}.old.log")),
            program: program.to_owned(),
            has_heading: Mutex::new(false),
        }
    }

    #[cfg(feature = "gui")]
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&self, line: &str) -> io::Result<()> {
        let mut has_heading = self.has_heading.lock().unwrap_or_else(PoisonError::into_inner);
        if self.is_full() {
            self.rotate()?;
        }
        fs::create_dir_all(&self.folder)?;
        let mut file = File::options().create(true).append(true).open(&self.path)?;

        let needs_heading = !*has_heading || file.metadata()?.len() == 0;
        let heading = if needs_heading { self.heading() } else { String::new() };
        // One write, so that no other process's line can come in the middle.
        file.write_all((heading + line).as_bytes())?;
        *has_heading = true;
        Ok(())
    }

    fn heading(&self) -> String {
        let program = &self.program;
        let version = env!("CARGO_PKG_VERSION");
        let process = std::process::id();
        format!("--- {program} {version} on {OS} {ARCH}, process {process}\n")
    }

    fn is_full(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|file| file.len() >= MAX_SIZE)
    }

    /// Two processes may find the log full at once. If both renamed it, the second would replace
    /// the full log by a new one, so each takes a lock and then looks again.
    fn rotate(&self) -> io::Result<()> {
        let full = match File::open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            opened => opened?,
        };
        let lock = full.try_lock();
        let is_being_rotated = matches!(lock, Err(TryLockError::WouldBlock));
        if !is_being_rotated && self.is_full() {
            fs::rename(&self.path, &self.older_path)?;
        }
        Ok(())
    }
}
