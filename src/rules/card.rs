//! The 40 Spanish cards.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One of the ten ranks: 1 to 7, then 10, 11 and 12.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The 1.
    pub const ACE: Self = Self(0);
    /// The 12.
    pub const KING: Self = Self(9);
    pub(crate) const COUNT: usize = 10;

    /// The rank that bears this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=7 => Some(Self(number - 1)),
            10..=12 => Some(Self(number - 3)),
            _ => None,
        }
    }

    /// Every rank, rising.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The number printed on the card.
    pub const fn number(self) -> u8 {
        if self.0 < 7 { self.0 + 1 } else { self.0 + 3 }
    }

    /// The rank's place in rising order, from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such rank"))
    }
}

/// A suit. Suits never matter to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    /// Oros, `o`.
    Coins,
    /// Copas, `c`.
    Cups,
    /// Espadas, `e`.
    Swords,
    /// Bastos, `b`.
    Clubs,
}

impl Suit {
    /// The four suits.
    pub const ALL: [Self; 4] = [Self::Coins, Self::Cups, Self::Swords, Self::Clubs];

    /// The suit's letter in the notation.
    pub const fn letter(self) -> char {
        ['o', 'c', 'e', 'b'][self as usize]
    }
}

/// A card. Cards sort by rank, then by suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }

    /// The card's place in sorted order, from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let card = Rank::all()
            .flat_map(|rank| Suit::ALL.map(|suit| Self::new(rank, suit)))
            .find(|card| card.to_string() == name);
        card.ok_or_else(|| D::Error::custom("no such card"))
    }
}
