//! Why one choice is better than another: the facts that point to it, and the figures.

use super::Why;
use super::analysis::Worth;
use super::explanations::Comparison;
use super::fact::{Fact, FactFinder, Facts, Ranks};
use super::key_rank::{KeyRank, Role};
use crate::rules::{Card, Rank, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub why: Why,
    /// The rank that is advised.
    pub rank: Rank,
    /// The rank that it is set against, or the same if there is none.
    pub other_rank: Rank,
    pub key: KeyRank,
    pub(super) facts: Facts,
    /// The chance of what it speaks of, after the advised rank.
    pub chance: f32,
    /// That chance after the other rank.
    pub other_chance: f32,
    /// The points or the cards that it speaks of.
    pub count: u16,
    /// The next player, or the accused.
    pub seat: Seat,
    /// Whether the next player has announced.
    pub has_announced: bool,
}

impl Reason {
    /// A reason with no facts, no figures and no other rank.
    pub(super) fn of_rank(why: Why, view: &View, rank: Rank) -> Self {
        let next = view.board().mode().after(view.seat(), 1);
        Self {
            why,
            rank,
            other_rank: rank,
            key: KeyRank { rank, role: Role::Played },
            facts: Facts::default(),
            chance: 0.0,
            other_chance: 0.0,
            count: 0,
            seat: next,
            has_announced: view.board().calls(next).len() > 0,
        }
    }

    /// Why `advised` is better than `other`, of the same hand.
    pub fn between(view: &View, advised: &Worth, other: Option<&Worth>) -> Self {
        let rank = advised.card.rank();
        let Some(other) = other else { return Self::of_rank(Why::OnlyChoice, view, rank) };
        let comparison = Comparison::new(view, advised, other);
        let why = if wins_the_match(view, advised.card) {
            Why::WinsMatch
        } else if other.is_as_good {
            Why::Equal
        } else {
            comparison.strongest_explanation().unwrap_or(Why::Other)
        };
        let chance_after = |card: &Worth| why.measure().map_or(0.0, |it| card.forecast[it]);
        let key = KeyRank::of(why, view, advised, other);
        let ranks = Ranks { advised: rank, other: other.card.rank(), key: key.rank };
        Self {
            other_rank: ranks.other,
            key,
            facts: FactFinder::new(view).for_cards(why, ranks),
            chance: chance_after(advised),
            other_chance: chance_after(other),
            count: comparison.count_for(why, key.rank),
            ..Self::of_rank(why, view, rank)
        }
    }

    /// What the player could have worked out, in the order in which it is told.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<> {
        self.facts.into_iter().flatten()
    }

    /// Whether it sets a chance after one card against that after the other.
    #[cfg(feature = "gui")]
    pub fn compares_chances(&self) -> bool {
        self.why.measure().is_some()
    }

    /// The chance as a player is told it.
    pub fn percent(&self) -> u8 {
        to_nearest_five_percent(self.chance)
    }

    /// The other rank's chance, likewise.
    pub fn other_percent(&self) -> u8 {
        to_nearest_five_percent(self.other_chance)
    }
}

fn to_nearest_five_percent(chance: f32) -> u8 {
    (chance * 20.0).round() as u8 * 5
}

pub(super) fn wins_the_match(view: &View, card: Card) -> bool {
    let mut after = *view.board();
    after.play(card, &mut |_| {});
    after.winner() == Some(view.seat().team())
}
