//! `ronda-cli`: one file for each command.

mod arena;
mod check_config;
mod coach;
mod defaults;
#[cfg(feature = "net")]
mod host;
mod install_pack;
#[cfg(feature = "net")]
mod join;
mod judging;
mod mine;
mod output;
mod program;
mod referee;
mod review;
mod simulate;
mod standing;
mod train;

use output::{Outcome, progress_bar, warn};
pub use program::main;
