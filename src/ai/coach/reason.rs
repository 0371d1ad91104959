//! Why one choice is better than another, with the figures that show it.

use super::Why;
use super::analysis::Worth;
use super::explanations::Comparison;
use crate::rules::{Card, Rank, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub why: Why,
    /// The rank that is advised.
    pub rank: Rank,
    /// The rank that it is set against, or the same if there is none.
    pub other_rank: Rank,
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
    /// A reason with no figures and no other rank.
    pub(super) fn of_rank(why: Why, view: &View, rank: Rank) -> Self {
        let next = view.board().mode().after(view.seat(), 1);
        Self {
            why,
            rank,
            other_rank: rank,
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
        Self {
            other_rank: other.card.rank(),
            chance: chance_after(advised),
            other_chance: chance_after(other),
            count: comparison.count_for(why),
            ..Self::of_rank(why, view, rank)
        }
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
