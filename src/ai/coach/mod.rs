//! The coach. All that it says of a position depends on one seat's [`View`](crate::rules::View)
//! and on nothing else, so a hint and a review of the same position are the same analysis.

mod advice;
mod analysis;
mod decision;
mod explanations;
mod forecast;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod turning_point;
mod why;

pub use advice::{Advice, Coach};
pub use analysis::Analysis;
#[cfg(feature = "gui")]
pub use decision::Situation;
pub use decision::{Decision, Grade};
pub use reason::Reason;
pub use review::{Review, WinningChance};
#[cfg(feature = "gui")]
pub use turning_point::TurningPoint;
pub use why::Why;
