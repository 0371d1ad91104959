//! What the player is told when the game cannot start or go on.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use bevy::prelude::Resource;

use crate::store::Store;

/// Whether the disk has the match that is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveState {
    #[default]
    NoMatch,
    Saved,
    Failed,
}

/// The [`SaveState`], and how many writes are under way, for any thread to read.
#[derive(Resource, Clone, Default)]
pub struct SaveStatus(Arc<(Mutex<(SaveState, usize)>, Condvar)>);

impl SaveStatus {
    pub fn begin_write(&self) {
        if let Ok(mut status) = self.0.0.lock() {
            status.1 += 1;
        }
    }

    pub fn end_write(&self, state: SaveState) {
        if let Ok(mut status) = self.0.0.lock() {
            *status = (state, status.1.saturating_sub(1));
        }
        self.0.1.notify_all();
    }

    /// As of the last write that has ended.
    pub fn state(&self) -> SaveState {
        self.0.0.lock().map_or(SaveState::Failed, |status| status.0)
    }

    /// What to tell a player whose game is ending. It gives a write under way a moment to end.
    pub(super) fn reassurance(&self) -> &'static str {
        let (status, changed) = &*self.0;
        let wait =
            |status| changed.wait_timeout_while(status, Duration::from_secs(2), is_writing).ok();
        match status.lock().ok().and_then(wait).map(|(status, _)| *status) {
            Some((SaveState::NoMatch, 0)) => "",
            Some((SaveState::Saved, 0)) => " Your match is saved.",
            _ => " The last moves of your match could not be saved.",
        }
    }
}

fn is_writing(&mut (_, writes): &mut (SaveState, usize)) -> bool {
    writes > 0
}

/// Tells standard error, if anyone is listening.
pub fn complain(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}

/// The game's last words, which must reach the player even where it has no console.
pub fn tell_last(message: impl Display) {
    if has_no_console() { show_in_a_file(&message.to_string()) } else { complain(message) }
}

/// Gives the help, the version or the mistake in the flags.
pub fn answer_flags(answer: &clap::Error) -> ExitCode {
    if has_no_console() {
        show_in_a_file(&answer.render().to_string());
    } else {
        answer.print().ok();
    }
    u8::try_from(answer.exit_code()).map_or(ExitCode::FAILURE, ExitCode::from)
}

/// Windows gives a program with a window no standard streams, unless they are redirected.
#[cfg(windows)]
fn has_no_console() -> bool {
    use std::os::windows::io::AsRawHandle;
    std::io::stdout().as_raw_handle().is_null() && std::io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
fn has_no_console() -> bool {
    false
}

fn show_in_a_file(text: &str) {
    let path = std::env::temp_dir().join("ronda-message.txt");
    if std::fs::write(&path, text).is_ok() {
        open::that_detached(path).ok();
    }
}

/// Turns a panic into one plain sentence, and a report file if the fault is ours.
pub fn explain_crashes(store: Store, status: SaveStatus) {
    std::panic::set_hook(Box::new(move |panic| {
        // Other threads would only panic in their turn. Saves are atomic, so stopping is safe.
        if let Some(advice) = advice(panic.payload_as_str().unwrap_or_default()) {
            tell_last(advice);
            std::process::exit(1);
        }
        let (version, trace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
        let headline = format!("Ronda has crashed.{}", status.reassurance());
        match store.report_crash(&format!("{headline}\n\nRonda {version} {panic}\n\n{trace}")) {
            Ok(path) => {
                tell_last(format_args!("{headline} There is a report in {}", path.display()))
            }
            Err(_) => tell_last(format_args!("{headline} It {panic}")),
        }
        std::process::exit(101);
    }));
}

/// The engine reports a machine that it cannot run on by panicking, with these words.
fn advice(panic: &str) -> Option<&'static str> {
    let says = |words: &[&str]| words.iter().any(|words| panic.contains(words));
    if says(&["Failed to build event loop"]) {
        Some("Ronda found no display: start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY.")
    } else if says(&["Unable to find a GPU", "Failed to create wgpu surface", "RequestDevice"]) {
        Some(
            "Ronda found no usable graphics driver: install or update yours \
             (on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers).",
        )
    } else if says(&["libxkbcommon"]) {
        Some("Ronda needs libxkbcommon (on Debian or Ubuntu: sudo apt install libxkbcommon-x11-0).")
    } else {
        None
    }
}

#[test]
fn a_match_is_said_to_be_saved_only_if_it_is() {
    let status = SaveStatus::default();
    assert_eq!(status.reassurance(), "");
    for (state, words) in [(SaveState::Saved, "is saved"), (SaveState::Failed, "could not")] {
        status.begin_write();
        let writer = status.clone();
        std::thread::spawn(move || writer.end_write(state));
        assert!(status.reassurance().contains(words));
    }
}
