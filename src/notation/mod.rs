//! Matches as text. One notation serves as saved game, replay, test case and referee protocol;
//! `docs/notation.md` describes it.
//!
//! ```
//! use ronda::notation::Record;
//! use ronda::rules::ByTeam;
//!
//! let text = "match 1v1 dealer=1
//!             deal 5o 1o 7o 12o / 5c 3o 10o 11o
//!             play 0 5o
//!             play 1 5c  # a darba that empties the table";
//! let record = Record::read(text.as_bytes())?;
//! assert_eq!(record.game().board().score(), ByTeam([0, 2]));
//! # Ok::<(), ronda::notation::RecordError>(())
//! ```

mod cause;
mod finish;
mod header;
mod house_rules;
mod line;
mod mail;
mod player;
mod record;
mod words;

pub use record::{Record, RecordError};
pub use words::SyntaxError;

pub(crate) use cause::Cause;
pub(crate) use finish::Finish;
pub(crate) use header::{Header, Occasion, Retuned, plain_name};
pub(crate) use house_rules::{read_rules, write_rules};
pub(crate) use line::Line;
pub(crate) use player::Player;
pub(crate) use record::NumberedRecord;
pub(crate) use words::is_profile_name;
