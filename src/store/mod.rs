//! The player's own files: settings, the match in progress, and the history.
//!
//! ```text
//! settings.ron
//! current/20261225-203000-0421a2b.ronda  in progress, beside its .lock
//! history/20261224-210512-8779f3c.ronda  finished or left
//! history.cache                          what has been read of those
//! mistakes/own-61c3a0be49d2f718.ronda    a puzzle of the player's own
//! friends/                               see `net::files`
//! ```
//!
//! Each match has a file of its own, so two copies of the game never write the same one.

mod cache;
mod chairs;
mod entry;
mod files;
mod folder;
mod history;
#[cfg(test)]
mod history_tests;
mod language;
mod lock;
mod luck;
mod missed_puzzles;
mod mistakes;
mod odds;
mod save;
mod secrecy;
mod settings;
mod slots;
mod statistics;
mod tendencies;
#[cfg(test)]
mod tests;
mod trouble;

pub use cache::HistoryCache;
pub use chairs::{Chair, Companion};
pub use entry::{Entry, Feats};
pub use files::{cannot_write, set_aside, this_second, write};
pub use folder::Store;
pub use history::{History, HistoryReader};
pub use language::Language;
pub use luck::{Dealt, Gap, Luck};
pub use save::{Save, open as open_record};
pub use secrecy::Secrecy;
pub use settings::{Change, Settings, Talk, Toggle, WindowShape};
pub use slots::{Slot, read_versioned, write_secret};
pub use statistics::{Statistics, Wins};
pub use tendencies::{Rate, Tendencies, Tendency};
pub use trouble::Trouble;
