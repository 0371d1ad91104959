//! `network.ron`: the relays, and every time limit. The file's comments describe each field.

use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;

use super::overlay::{leaves, section};
use super::{ConfigFile, Version};

section! {
    /// The contents of `network.ron`.
    pub struct NetworkConfig {
        version: Version<1>,
        relays: Vec<Relay>,
        certificates: Vec<PathBuf>,
        limits: Limits,
    }
}

section! {
    pub struct Limits {
        relay: Limit,
        connect: Limit,
        retry: Limit,
        first_visit: Limit,
        come_back: Limit,
        silence: Limit,
        answer: Limit,
        grace: Limit,
        screen: Limit,
        hold: Limit,
        idle_turn: Limit,
        phrase: Limit,
        farewell: Limit,
        rejoin: Limit,
    }
}

/// A time limit. None is so short that a loop of tries would spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Limit(pub Duration);

impl TryFrom<f32> for Limit {
    type Error = String;
    fn try_from(seconds: f32) -> Result<Self, String> {
        if !(0.1..=86400.0).contains(&seconds) {
            return Err(format!("{seconds} is not a number from 0.1 to 86400"));
        }
        Ok(Self(Duration::from_secs_f32(seconds)))
    }
}

/// The longest address of a relay, in bytes.
const MAX_RELAY: usize = 200;

/// A relay's address.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Relay(pub String);

impl TryFrom<String> for Relay {
    type Error = String;
    fn try_from(url: String) -> Result<Self, String> {
        let host = url.strip_prefix("https://").or(url.strip_prefix("http://"));
        let has_host =
            host.is_some_and(|host| !host.is_empty() && !host.contains(char::is_whitespace));
        if !has_host || url.len() > MAX_RELAY {
            return Err(format!("{url:?} is no relay: write it as https://relay.example.org"));
        }
        Ok(Self(url))
    }
}

leaves!(Limit, Vec<Relay>, Vec<PathBuf>);

impl ConfigFile for NetworkConfig {
    const NAME: &'static str = "network.ron";
    const BUILT_IN: &'static str = include_str!("../../config/network.ron");
}
