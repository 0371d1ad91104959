//! Finding puzzles in self-play, and choosing a set of them that no one habit solves.

mod candidate;
mod rules_of_thumb;
mod selection;
#[cfg(test)]
mod tests;

pub use candidate::{Candidate, Kind, Lead};
pub use selection::{LEVELS, choose_set};
