mod bots;
mod harness;
mod knowledge;
mod peeking;
mod requests;
mod waiting;
