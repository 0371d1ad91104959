//! The rules, the notation, the AI and `ronda-cli`, tested from outside and without a window.

mod commands;
mod formats;
mod honesty;
mod log;
mod matches;
mod program;
mod properties;
mod scenarios;
mod seeds;
mod standing;
mod text;
