//! Numbers and names that are checked as they are read, so that an error points at their line.

use serde::{Deserialize, Serialize};

use super::overlay::leaves;
use crate::notation::{Player, is_profile_name};

/// A number from 0 to `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "f32")]
pub struct UpTo<const MAX: u16>(pub f32);

/// A share or a probability.
pub type Share = UpTo<1>;
/// A duration. The limit keeps any config from stalling the game.
pub type Seconds = UpTo<30>;

impl<const MAX: u16> TryFrom<f32> for UpTo<MAX> {
    type Error = String;
    fn try_from(value: f32) -> Result<Self, String> {
        if !(0.0..=f32::from(MAX)).contains(&value) {
            return Err(format!("{value} is not a number from 0 to {MAX}"));
        }
        Ok(Self(value))
    }
}

leaves!(UpTo<MAX> | MAX => |number: &Self| number.0.to_string());

/// A number from `-MAX` to `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Within<const MAX: u16>(pub f32);

impl<const MAX: u16> TryFrom<f32> for Within<MAX> {
    type Error = String;
    fn try_from(value: f32) -> Result<Self, String> {
        if !(0.0..=f32::from(MAX)).contains(&value.abs()) {
            return Err(format!("{value} is not a number from -{MAX} to {MAX}"));
        }
        Ok(Self(value))
    }
}

leaves!(Within<MAX> | MAX => |number: &Self| number.0.to_string());

/// A whole number from 0 to `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Count<const MAX: u16>(pub usize);

impl<const MAX: u16> TryFrom<f64> for Count<MAX> {
    type Error = String;
    fn try_from(value: f64) -> Result<Self, String> {
        if !(0.0..=f64::from(MAX)).contains(&value) || value.fract() != 0.0 {
            return Err(format!("{value} is not a whole number from 0 to {MAX}"));
        }
        Ok(Self(value as usize))
    }
}

leaves!(Count<MAX> | MAX => |number: &Self| number.0.to_string());

/// The format version of a RON file. Every one up to `NEWEST` is read, and that one is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Version<const NEWEST: u64>;

impl<const NEWEST: u64> TryFrom<u64> for Version<NEWEST> {
    type Error = String;
    fn try_from(version: u64) -> Result<Self, String> {
        match version {
            0 => Err("versions start at 1".to_owned()),
            newer if newer > NEWEST => Err(format!(
                "version {newer} is from a newer Ronda; this one reads up to version {NEWEST}"
            )),
            _ => Ok(Self),
        }
    }
}

impl<const NEWEST: u64> From<Version<NEWEST>> for u64 {
    fn from(_: Version<NEWEST>) -> Self {
        NEWEST
    }
}

/// The name of an AI profile or a preset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        if is_profile_name(&name) && name != Player::HUMAN {
            Ok(Self(name))
        } else {
            Err(format!(
                "{name:?} is no name: use 1 to 32 of a-z, 0-9, - and _, and not {:?}",
                Player::HUMAN
            ))
        }
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl std::ops::Deref for Name {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

leaves!(Version<1>, Version<2>, Version<3>, Option<Name>);
leaves!(Name => |name: &Self| name.0.clone());

/// Reads `--speed`.
pub fn parse_speed(text: &str) -> Result<f32, &'static str> {
    match text.parse() {
        Ok(speed @ 0.01..=1000.0) => Ok(speed),
        _ => Err("expected a number from 0.01 to 1000"),
    }
}
