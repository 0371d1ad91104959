//! All but `sessions` test a room and its guests with no network and no clock.

mod admission;
mod any_order;
mod bad_peers;
mod breaks;
mod evening;
mod first_protocol;
mod formats;
mod harness;
mod inviter;
mod reconnecting;
mod secrets;
mod sessions;
mod timers;
