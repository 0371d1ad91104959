//! The log that both programs keep in the data folder. `docs/config.md` describes it.

mod file;
mod scrub;
#[cfg(test)]
mod tests;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use file::LogFile;
use tracing::Subscriber;
use tracing_subscriber::filter::ParseError;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

/// The graphics and window libraries warn of much that is normal.
const DEFAULT_FILTER: &str = "warn,ronda=info,wgpu=error,naga=error,calloop=error";

/// The name of the window's program.
#[cfg(feature = "gui")]
pub const GAME: &str = "ronda";

/// Sends every `tracing` and `log` event of this process to `PROGRAM.log` in the `data` folder.
/// The file is made when the first line is written.
///
/// Only the first call in a process has an effect.
pub fn start(data: &Path, program: &str) {
    let file = LogFile::new(data, program);

    let rust_log = env::var_os("RUST_LOG").unwrap_or_default();
    let rust_log = rust_log.to_string_lossy();
    let destination = Destination { file, echoes_to_stderr: !rust_log.is_empty() };
    let (filter, filter_error) = match read_filter(&rust_log) {
        Ok(filter) => (filter, None),
        Err(error) => (EnvFilter::new(DEFAULT_FILTER), Some(error)),
    };

    if let Err(error) = subscriber(filter, destination).try_init() {
        tracing::debug!("the log was already started: {error}");
    }
    if let Some(error) = filter_error {
        tracing::warn!("RUST_LOG={rust_log} is ignored: {error}");
    }
}

/// Where a program's log is.
#[cfg(feature = "gui")]
pub fn path(data: &Path, program: &str) -> std::path::PathBuf {
    LogFile::new(data, program).path().to_owned()
}

fn read_filter(rust_log: &str) -> Result<EnvFilter, ParseError> {
    EnvFilter::try_new(if rust_log.is_empty() { DEFAULT_FILTER } else { rust_log })
}

fn subscriber(filter: EnvFilter, destination: Destination) -> impl Subscriber + Send + Sync {
    // A log that cannot be written has nowhere to say so, and must not disturb the program.
    let lines =
        fmt::layer().with_ansi(false).log_internal_errors(false).with_writer(Arc::new(destination));
    tracing_subscriber::registry().with(filter).with(lines)
}

/// Where the lines go.
struct Destination {
    file: LogFile,
    echoes_to_stderr: bool,
}

/// `tracing-subscriber` hands over each event whole, in one write.
impl Write for &Destination {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let line = scrub::safe_line(&String::from_utf8_lossy(event));
        if self.echoes_to_stderr {
            io::stderr().write_all(line.as_bytes()).ok();
        }
        self.file.append(&line)?;
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
