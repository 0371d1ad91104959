//! Seats, teams, and values kept for each.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// How many play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mode {
    /// Two teams of two.
    #[default]
    TwoVsTwo,
    /// Two players.
    OneVsOne,
}

impl Mode {
    pub(crate) const ALL: [Self; 2] = [Self::TwoVsTwo, Self::OneVsOne];

    /// How many seats there are.
    pub const fn seat_count(self) -> u8 {
        match self {
            Self::TwoVsTwo => 4,
            Self::OneVsOne => 2,
        }
    }

    /// The seats in order of play, from seat 0.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.seat_count()).map(Seat)
    }

    /// Whether this seat is at the table.
    pub const fn has(self, seat: Seat) -> bool {
        seat.0 < self.seat_count()
    }

    /// The seat that plays `steps` turns after this one.
    pub const fn after(self, seat: Seat, steps: u8) -> Seat {
        Seat(seat.0.wrapping_add(steps) & (self.seat_count() - 1))
    }

    /// How many turns after `from` the seat `to` plays.
    pub const fn steps(self, from: Seat, to: Seat) -> u8 {
        to.0.wrapping_sub(from.0) & (self.seat_count() - 1)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TwoVsTwo => "2v2",
            Self::OneVsOne => "1v1",
        })
    }
}

/// A place at the table. Play runs in rising seat order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// Seats 0 to 3. A 1v1 match has the first two.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat with this number, from 0 to 3.
    pub const fn new(number: u8) -> Option<Self> {
        if number < 4 { Some(Self(number)) } else { None }
    }

    /// The seat's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The seat's team.
    pub const fn team(self) -> Team {
        Team::ALL[self.0 as usize % 2]
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such seat"))
    }
}

/// One of the two sides. `!team` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Team {
    /// Team 0: seats 0 and 2.
    Even,
    /// Team 1: seats 1 and 3.
    Odd,
}

impl Team {
    /// Both teams.
    pub const ALL: [Self; 2] = [Self::Even, Self::Odd];
}

impl Not for Team {
    type Output = Self;
    fn not(self) -> Self {
        match self {
            Self::Even => Self::Odd,
            Self::Odd => Self::Even,
        }
    }
}

impl Serialize for Team {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// A value for each team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ByTeam<T>(pub [T; 2]);

impl<T> ByTeam<T> {
    /// Converts both values.
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> ByTeam<U> {
        ByTeam(self.0.map(convert))
    }
}

impl<T> Index<Team> for ByTeam<T> {
    type Output = T;
    fn index(&self, team: Team) -> &T {
        &self.0[team as usize]
    }
}

impl<T> IndexMut<Team> for ByTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        &mut self.0[team as usize]
    }
}

/// A value for each seat. In 1v1 the last two go unused.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct BySeat<T>(pub [T; 4]);

impl<T> BySeat<T> {
    /// Makes each seat's value.
    pub fn from_fn(make: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(make))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat.0 % 4)]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat.0 % 4)]
    }
}
