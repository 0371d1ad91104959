//! The café's ledger: the past matches, their totals, the player's tendencies and their luck.

mod account;
mod ledger;
mod luck;
mod matches;
mod page;
mod tendencies;

pub use ledger::{Spread, TurnTo, plugin};
