//! What the player is told when the game cannot start or go on.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use super::save_status::SaveStatus;
use crate::store::Store;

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
