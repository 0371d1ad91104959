//! What the player is told when the game cannot start or go on.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use bevy::log::error;

use super::save_status::SaveStatus;
use crate::store::{self, Store};

/// The status with which a Rust program ends at a panic.
const PANIC_EXIT_CODE: i32 = 101;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print_error(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Says why the game is ending, so that it reaches even a player who has no terminal.
pub fn report_fatal(message: impl Display) {
    let message = message.to_string();
    error!("{message}");
    print_error(&message);
    if !standard_error_is_read() {
        show_in_text_viewer(&message);
    }
}

/// Gives the help, the version or the mistake in the flags.
pub fn answer_flags(answer: &clap::Error) -> ExitCode {
    // Flags are typed in a terminal, but Windows connects none to a program that has a window.
    if cfg!(windows) && !standard_error_is_read() {
        show_in_text_viewer(&answer.render().to_string());
    }
    let _ = answer.print();
    u8::try_from(answer.exit_code()).map_or(ExitCode::FAILURE, ExitCode::from)
}

/// Whether it leads to a terminal or to another program. A desktop that starts the game from its
/// icon sends it to a journal, a file or nowhere.
#[cfg(unix)]
fn standard_error_is_read() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let stderr = std::io::stderr();
    let file = stderr.as_fd().try_clone_to_owned().map(std::fs::File::from);
    let metadata = file.and_then(|file| file.metadata());
    let is_pipe = metadata.is_ok_and(|metadata| metadata.file_type().is_fifo());
    // Someone who redirects it from a terminal knows where to look.
    stderr.is_terminal() || is_pipe || std::io::stdin().is_terminal()
}

/// Windows gives a program with a window no standard streams, unless they are redirected.
#[cfg(windows)]
fn standard_error_is_read() -> bool {
    use std::os::windows::io::AsRawHandle;

    !std::io::stdout().as_raw_handle().is_null() || !std::io::stderr().as_raw_handle().is_null()
}

/// This needs no window, graphics driver or toolkit of ours, any of which may be what has failed.
fn show_in_text_viewer(text: &str) {
    // The data folder may be what has failed too.
    let path = std::env::temp_dir().join(format!("ronda-message-{}.txt", std::process::id()));
    if let Err(trouble) = store::write(&path, text) {
        error!("the message could not be shown: {trouble}");
    } else if let Err(cause) = open::that_detached(&path) {
        error!("the message could not be shown: {cause}");
    }
}

/// Turns a panic into one plain sentence, and a report file if the fault is ours.
pub fn explain_crashes(store: Store, status: SaveStatus) {
    // Other threads would only panic in their turn. Saves are atomic, so exiting is safe.
    std::panic::set_hook(Box::new(move |panic| {
        if let Some(advice) = advice(panic.payload_as_str().unwrap_or_default()) {
            error!("the engine {panic}");
            report_fatal(advice);
            std::process::exit(1);
        }
        let headline = format!("Ronda has crashed.{}", status.reassurance());
        let version = env!("CARGO_PKG_VERSION");
        let trace = Backtrace::force_capture();
        let report =
            store.report_crash(&format!("{headline}\n\nRonda {version} {panic}\n\n{trace}"));
        report_fatal(match report {
            Ok(path) => format!("{headline} There is a report in {}", path.display()),
            Err(_) => format!("{headline} It {panic}"),
        });
        std::process::exit(PANIC_EXIT_CODE);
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
