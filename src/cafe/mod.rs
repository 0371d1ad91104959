//! What there is to come back for: the tour, the daily deck, puzzles and a rating. All of a
//! player's standing is computed from their records. `docs/cafe.md` describes it.

pub mod daily;
mod finish;
mod first_release;
mod goal;
pub mod mining;
mod puzzle;
pub mod rating;
mod stakes;
mod standing;
#[cfg(test)]
mod standing_tests;
#[cfg(test)]
mod tests;
mod tour;

pub use finish::note_finish;
pub use goal::Goal;
pub use puzzle::{Puzzle, Solution, Topic, note};
pub use stakes::Stakes;
pub use standing::{Reward, Standing};
pub use tour::{Cafe, Tour};
