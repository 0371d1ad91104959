//! The dialog of past matches and their statistics.

mod dialog;
mod totals;

pub use dialog::plugin;
