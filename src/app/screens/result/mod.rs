//! The result of the match, and what it leads to.

mod best_moment;
mod dialog;
mod notes;

pub use dialog::plugin;
