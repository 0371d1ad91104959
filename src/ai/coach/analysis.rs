//! What each card of a hand is worth, how surely, and what it leads to.

use std::array;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::forecast::Forecast;
use crate::ai::judge::first_impressions;
use crate::ai::search::{Assumptions, Playout, Search};
use crate::ai::style::Style;
use crate::config::{Announcing, ChanceModel};
use crate::rules::{BySeat, Card, CardSet, View};

/// The deals are searched in so many batches. The spread of their results is the search's noise.
const BATCHES: usize = 6;
/// A gap must be so many standard errors above zero: Student's t at 99 %, for six batches.
const SIGNIFICANT: f32 = 3.4;
/// Cards that are closer than this, in points, are called equal.
const ALWAYS_EQUAL: f32 = 0.15;
/// Cards that are this far apart, in points, are not called equal, however noisy the search.
const NEVER_EQUAL: f32 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// A card of each rank in the hand, the best first.
    pub cards: Vec<Worth>,
}

/// How one card compares with the best of its hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub card: Card,
    /// The points of lead by which it falls short of the best.
    pub cost: f32,
    /// Whether that is too little to matter, or to tell from the search's noise.
    pub is_as_good: bool,
    /// The chance of winning the match, unless no deal fits the announcements.
    pub chance: Option<f32>,
    pub(super) forecast: Forecast,
}

impl Analysis {
    pub(super) fn of(view: &View, announcing: Announcing, deals: usize, seed: u64) -> Self {
        let searched = search_in_batches(view, announcing, deals, seed);
        let best = searched.iter().max_by(|a, b| mean(a.points).total_cmp(&mean(b.points)));
        let Some(best) = best else { return Self { cards: Vec::new() } };
        let target = f32::from(view.board().target());
        let mut cards: Vec<_> = searched.iter().map(|card| card.against(best, target)).collect();
        cards.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Self { cards }
    }

    pub fn best(&self) -> &Worth {
        &self.cards[0]
    }

    /// `None` if the hand has only one rank.
    pub fn second_best(&self) -> Option<&Worth> {
        self.cards.get(1)
    }

    /// Suits never matter, so any card of the rank will do.
    pub fn of_card(&self, card: Card) -> Option<&Worth> {
        self.cards.iter().find(|worth| worth.card.rank() == card.rank())
    }

    /// By how much the best card beats every other, if a greedy player would not play it.
    pub fn hidden_margin(&self, view: &View) -> Option<f32> {
        let lure = |worth: &Worth| view.board().preview(worth.card.rank()).lure();
        let greedy_misses_it = self.cards.iter().any(|other| lure(other) > lure(self.best()));
        let second = self.second_best()?;
        (greedy_misses_it && !second.is_as_good).then_some(second.cost)
    }
}

/// What each batch of the search found for one card.
struct SearchedCard {
    card: Card,
    /// The network's opinion before any search, in points.
    impression: f32,
    /// Its worth. Only differences between cards mean anything.
    points: [f32; BATCHES],
    /// The winning chance, where the batch found any deal that fits.
    chances: [Option<f32>; BATCHES],
    forecast: Forecast,
}

/// One card of each rank in the hand, in the order of the ranks.
fn search_in_batches(
    view: &View,
    announcing: Announcing,
    deals: usize,
    seed: u64,
) -> Vec<SearchedCard> {
    let impressions = first_impressions(view, 1.0, CardSet::EMPTY);
    let mut cards: Vec<_> =
        impressions.map(|(card, impression)| SearchedCard::new(card, impression)).collect();
    // Advice should hold against sound play, and not only against the others' faults.
    let styles = BySeat::from_fn(|_| Style::SOUND);
    let assumptions = Assumptions { styles, announcing, chance_model: ChanceModel::Corrected };
    let search = Search::new(view, assumptions);
    let tried = view.hand().one_of_each_rank();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);

    for batch in 0..BATCHES {
        let add_to_forecast = |playout: Playout| {
            let forecast = Forecast::of(playout.deal, playout.end);
            cards[playout.place].forecast.add(&forecast, playout.weight / BATCHES as f32);
        };
        let findings = search.try_cards(tried, deals / BATCHES, &mut rng, add_to_forecast);
        for (card, finding) in cards.iter_mut().zip(findings) {
            card.points[batch] = finding.weighed(card.impression, deals);
            card.chances[batch] = Some(finding.chance);
        }
    }
    cards
}

impl SearchedCard {
    /// A batch that finds nothing leaves the card at its first impression.
    fn new(card: Card, impression: f32) -> Self {
        Self {
            card,
            impression,
            points: [impression; BATCHES],
            chances: [None; BATCHES],
            forecast: Forecast::default(),
        }
    }

    fn against(&self, best: &Self, target: f32) -> Worth {
        let gaps: [f32; BATCHES] = array::from_fn(|batch| best.points[batch] - self.points[batch]);
        let cost = mean(gaps).max(0.0);
        let variance = mean(gaps.map(|gap| (gap - cost).powi(2)));
        let standard_error = (variance / (BATCHES - 1) as f32).sqrt();
        let noise = (SIGNIFICANT * standard_error).min(NEVER_EQUAL);
        let sum_of_chances: Option<f32> = self.chances.into_iter().sum();
        Worth {
            card: self.card,
            // Throwing a won match away has no price in points, so it costs the whole target.
            cost: cost.min(target),
            is_as_good: cost < ALWAYS_EQUAL.max(noise),
            chance: sum_of_chances.map(|sum| (sum / BATCHES as f32).clamp(0.0, 1.0)),
            forecast: self.forecast,
        }
    }
}

fn mean(values: [f32; BATCHES]) -> f32 {
    values.into_iter().sum::<f32>() / BATCHES as f32
}
