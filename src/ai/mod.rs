//! The AI. A [`Bot`] is given one seat's [`View`](crate::rules::View) and nothing else, so it
//! cannot peek. `docs/ai.md` gives the method and the figures.

pub(crate) mod arena;
mod baseline;
mod belief;
mod block;
mod bot;
mod chance;
pub(crate) mod coach;
mod correction;
mod deliberation;
mod features;
mod guess;
mod habits;
mod judge;
mod lineup;
mod network;
mod position;
mod search;
mod style;
#[cfg(test)]
mod tests;
mod train;
mod train_correction;
mod waiting;

pub use bot::Bot;
pub use lineup::Lineup;

pub(crate) use belief::Belief;
pub(crate) use lineup::{Due, bot_seed};
pub(crate) use train::train;
pub(crate) use train_correction::train_correction;
