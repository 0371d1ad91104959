//! Tests in which whole bots play.

mod chance;
mod habits;
