//! Sets of cards and of ranks, each one machine word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Rank};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $size:literal $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// How many members there are.
            pub const fn len(self) -> u8 {
                self.0.count_ones() as u8
            }

            /// Whether there is no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether this is a member.
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            /// The lowest member.
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item::from_index(self.0.trailing_zeros()))
            }

            /// The highest member.
            pub fn last(self) -> Option<$item> {
                self.0.checked_ilog2().map($item::from_index)
            }

            /// The members, rising.
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }
        }

        impl From<$item> for $set {
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | item)
            }
        }

        impl<T: Into<Self>> BitOr<T> for $set {
            type Output = Self;
            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<Self>> BitOrAssign<T> for $set {
            fn bitor_assign(&mut self, other: T) {
                *self = *self | other;
            }
        }

        impl<T: Into<Self>> Sub<T> for $set {
            type Output = Self;
            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        impl<T: Into<Self>> SubAssign<T> for $set {
            fn sub_assign(&mut self, other: T) {
                *self = *self - other;
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$item>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    };
}

bit_set! {
    /// A set of cards, such as a hand or a pile.
    CardSet(u64) of 40 Card
}

bit_set! {
    /// A set of ranks.
    RankSet(u16) of 10 Rank
}

/// A card set gives each rank four bits. These are the lowest bit of each rank.
const RANK_BITS: u64 = 0x11_1111_1111;

impl CardSet {
    /// The members of one rank.
    pub const fn of_rank(self, rank: Rank) -> Self {
        Self(self.0 & 0xF << (4 * rank.index()))
    }

    /// How many members have this rank.
    pub const fn count(self, rank: Rank) -> u8 {
        const ONES_IN_NIBBLE: u64 = 0x4332_3221_3221_2110;
        let suits = self.0 >> (4 * rank.index()) & 0xF;
        (ONES_IN_NIBBLE >> (4 * suits) & 0xF) as u8
    }

    /// The ranks of which there is at least one member.
    pub fn ranks(self) -> RankSet {
        gather(self.occupied())
    }

    /// The ranks of which there are at least two members.
    pub fn pairs(self) -> RankSet {
        (self - self.one_of_each_rank()).ranks()
    }

    /// The lowest card of each rank. Suits never matter, so these are a hand's real choices.
    pub(crate) const fn one_of_each_rank(self) -> Self {
        let shadow = (self.0 << 1 & (RANK_BITS * 0b1110))
            | (self.0 << 2 & (RANK_BITS * 0b1100))
            | (self.0 << 3 & (RANK_BITS * 0b1000));
        Self(self.0 & !shadow)
    }

    /// The members in the unbroken rising run that starts at `rank`.
    pub(crate) const fn run_from(self, rank: Rank) -> Self {
        let filled = self.occupied() * 0xF;
        // The carry of an addition ripples through the run and stops at its first gap.
        let carried = filled + (1 << (4 * rank.index()));
        Self(self.0 & !carried)
    }

    const fn occupied(self) -> u64 {
        let halves = self.0 | self.0 >> 2;
        (halves | halves >> 1) & RANK_BITS
    }
}

/// Packs every fourth bit into adjacent bits.
const fn gather(spread: u64) -> RankSet {
    let twos = (spread | spread >> 3) & 0x03_0303_0303;
    let fours = (twos | twos >> 6) & 0x0F_000F_000F;
    let eights = (fours | fours >> 12) & 0xFF_0000_00FF;
    RankSet((eights | eights >> 24) as u16)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn bit_tricks_agree_with_plain_loops() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..2000 {
            let set = CardSet(rng.next_u64() & rng.next_u64()) & CardSet::ALL;
            let copies = |rank| set.iter().filter(move |card| card.rank() == rank);
            let at_least = |n| Rank::all().filter(move |&rank| copies(rank).count() >= n);
            assert_eq!(set.ranks(), at_least(1).collect());
            assert_eq!(set.pairs(), at_least(2).collect());
            let lowest = Rank::all().filter_map(|rank| copies(rank).next());
            assert_eq!(set.one_of_each_rank(), lowest.collect());
            for rank in Rank::all() {
                assert_eq!(usize::from(set.count(rank)), copies(rank).count());
                let run = Rank::all().skip(rank.index());
                let run = run.take_while(|&next| copies(next).count() > 0);
                assert_eq!(set.run_from(rank), run.flat_map(copies).collect());
            }
        }
    }
}
