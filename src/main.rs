//! The game.

// A player who starts the game from its icon should get no console window.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    ronda::app::main()
}
