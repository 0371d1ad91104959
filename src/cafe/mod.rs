//! What there is to come back for: the tour, the daily deck, puzzles and a rating. All of a
//! player's standing is computed from their records. `docs/cafe.md` describes it.

pub mod daily;
mod puzzle;
pub mod rating;
mod standing;
#[cfg(test)]
mod tests;
mod tour;

pub use puzzle::{Puzzle, Topic};
pub use standing::Standing;
pub use tour::{Cafe, Goal, Tour};
