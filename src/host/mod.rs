//! The host of a match. It owns the record, the seats, the bots' turns and the challenge window.
//!
//! [`Request`]s come in, each from a known seat, and [`Update`]s go out, each for one seat. It is
//! given the time and has no I/O. Playing alone, with friends or in a lesson differs only in who
//! sits there and in the [`Pacing`].

pub mod as_text;
mod chairs;
mod knowledge;
mod match_host;
mod message;
mod outbox;
mod pacing;
mod schedule;
mod seating;
#[cfg(test)]
mod tests;
mod thinking;
mod timers;
mod wait;

pub use knowledge::{Knowledge, Terms};
pub use match_host::Host;
pub use message::{Move, Phrase, Refusal, Request, Update};
pub use pacing::{Deadlines, Pacing};
pub use seating::{Levels, has_retuned_bot, seat_bots, sitters};
pub use thinking::{Job, JobResult};
pub use wait::{Countdown, Wait};
