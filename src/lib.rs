//! Ronda, Morocco's card game.
//!
//! [`rules`] is the game itself, [`notation`] reads and writes matches as text, and [`ai`] plays
//! them. None of the three needs the default feature `gui`, which adds the window.
//!
//! ```
//! use ronda::ai::{Bot, Lineup};
//! use ronda::notation::Record;
//! use ronda::rules::{Mode, Setup};
//!
//! let lineup = Lineup::of(Bot::named("hard", 1).expect("a built-in level"));
//! let mut record = Record::new(Setup::new(Mode::TwoVsTwo, 7))?;
//! while let Some(action) = lineup.next_action(record.game()) {
//!     record.apply(action)?;
//! }
//! assert!(record.game().board().winner().is_some());
//! assert!(record.to_string().starts_with("match 2v2"));
//! # Ok::<(), ronda::rules::Illegal>(())
//! ```

pub mod ai;
pub mod notation;
pub mod rules;

// Public only for the two binaries, the benchmarks and the fuzzer. They may change at any time.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod probe;

// Some of what these hold is asked for only by the window.
#[cfg_attr(not(feature = "gui"), expect(unused))]
mod cafe;
#[cfg_attr(not(feature = "gui"), expect(unused))]
mod config;
#[cfg_attr(not(feature = "gui"), expect(unused))]
mod host;
#[cfg(feature = "net")]
#[cfg_attr(not(feature = "gui"), expect(unused))]
mod net;
#[cfg_attr(not(feature = "gui"), expect(unused))]
mod pack;
#[cfg_attr(not(feature = "gui"), expect(unused))]
mod store;

mod log;
mod text;
