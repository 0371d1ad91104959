//! The coach. All that it says of a position depends on one seat's [`View`](crate::rules::View)
//! and on nothing else, so a hint and a review of the same position are the same analysis.

mod advice;
mod analysis;
mod decision;
mod demonstration;
mod explanations;
mod fact;
mod forecast;
mod key_rank;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod turning_point;
mod why;

pub use advice::{Advice, Coach};
pub use analysis::Analysis;
pub use decision::{Decision, Grade};
#[cfg(feature = "gui")]
pub use demonstration::Continuation;
pub use demonstration::Demonstration;
pub use fact::Fact;
#[cfg(feature = "gui")]
pub use key_rank::Role;
pub use reason::Reason;
pub use review::{Review, WinningChance};
pub use turning_point::{Shares, TurningPoint};
pub use why::Why;
