//! What the player is told when the game cannot start or go on.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::Write;

use crate::store::Store;

/// Tells standard error, if anyone is listening.
pub fn complain(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}

/// Turns a panic into one plain sentence, and a report file if the fault is ours.
pub fn explain_crashes(store: Store) {
    std::panic::set_hook(Box::new(move |panic| {
        let advice = advice(panic.payload_as_str().unwrap_or_default());
        // On Windows the game has no console, so there even advice goes in a file, which opens.
        let report = (advice.is_none() || cfg!(windows)).then(|| {
            let (version, trace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
            let headline = advice.unwrap_or("Ronda has crashed. Your match is saved.");
            store.report_crash(&format!("{headline}\n\nRonda {version} {panic}\n\n{trace}"))
        });
        match (advice, &report) {
            (Some(advice), _) => complain(advice),
            (None, Some(Ok(path))) => complain(format_args!(
                "Ronda has crashed. Your match is saved, and there is a report in {}",
                path.display()
            )),
            (None, _) => complain(format_args!("Ronda has crashed, and {panic}")),
        }
        if let (true, Some(Ok(path))) = (cfg!(windows), report) {
            open::that_detached(path).ok();
        }
        // Other threads would only panic in their turn. Saves are atomic, so stopping is safe.
        std::process::exit(if advice.is_some() { 1 } else { 101 });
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
