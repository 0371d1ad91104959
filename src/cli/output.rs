//! How a command ends, and what it says on standard error meanwhile.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

pub type Outcome = Result<(), Box<dyn Error>>;

pub fn warn(message: impl Display) {
    // With standard error closed, there is nobody left to tell.
    writeln!(io::stderr(), "{message}").ok();
}

/// A bar that is drawn only if standard error is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
