//! What each card of a hand is worth, how surely, and what it leads to.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::forecast::Forecast;
use crate::ai::judge::first_impressions;
use crate::ai::search::search_watching;
use crate::ai::style::Style;
use crate::rules::{BySeat, Card, CardSet, View};

/// The deals are searched in so many lots. The spread of their results is the search's noise.
const LOTS: usize = 6;
/// A gap must be so many standard errors above zero: Student's t at 99 %, for six lots.
const SIGNIFICANT: f32 = 3.4;
/// Cards that are closer than this, in points, are called equal.
const EQUAL: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// A card of each rank in the hand, the best first.
    pub cards: Vec<Worth>,
}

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
    pub(super) fn of(view: &View, deals: usize, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let impressions: Vec<_> = first_impressions(view, 1.0, CardSet::EMPTY).collect();
        let mut forecasts = vec![Forecast::default(); impressions.len()];
        // Advice should hold against sound play, and not only against the others' faults.
        let styles = BySeat::from_fn(|_| Style::SOUND);
        let lots = (0..LOTS).map(|_| {
            search_watching(view, styles, deals / LOTS, &mut rng, |place, weight, game, end| {
                forecasts[place].add(&Forecast::of(game, end), weight / LOTS as f32);
            })
        });
        let lots: Vec<_> = lots.collect();
        // Findings and impressions both come in the order of the hand's ranks.
        let worths = |place: usize| {
            let impression = impressions[place].1;
            lots.iter().map(move |lot| {
                lot.get(place).map_or(impression, |it| it.weighed(impression, deals))
            })
        };
        let places = 0..impressions.len();
        let top = places.clone().max_by(|&a, &b| mean(worths(a)).total_cmp(&mean(worths(b))));
        let worth = |place: usize| {
            let gaps =
                || worths(top.unwrap_or(place)).zip(worths(place)).map(|(top, own)| top - own);
            let cost = mean(gaps()).max(0.0);
            let noise = (mean(gaps().map(|gap| (gap - cost).powi(2))) / (LOTS - 1) as f32).sqrt();
            let chances: Option<Vec<_>> =
                lots.iter().map(|lot| Some(lot.get(place)?.chance)).collect();
            Worth {
                card: impressions[place].0,
                // Throwing a won match away has no price in points, so it costs the whole target.
                cost: cost.min(view.board().target().into()),
                is_as_good: cost < EQUAL.max((SIGNIFICANT * noise).min(1.0)),
                chance: chances.map(|all| mean(all.into_iter()).clamp(0.0, 1.0)),
                forecast: forecasts[place],
            }
        };
        let mut cards: Vec<_> = places.map(worth).collect();
        cards.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Self { cards }
    }

    pub fn best(&self) -> &Worth {
        &self.cards[0]
    }

    /// Suits never matter, so any card of the rank will do.
    pub fn of_card(&self, card: Card) -> Option<&Worth> {
        self.cards.iter().find(|worth| worth.card.rank() == card.rank())
    }

    /// By how much the best card beats every other, if a greedy player would not play it.
    pub fn hidden_margin(&self, view: &View) -> Option<f32> {
        let lure = |worth: &Worth| view.board().preview(worth.card.rank()).lure();
        let is_missed = self.cards.iter().any(|other| lure(other) > lure(self.best()));
        self.cards.get(1).filter(|next| is_missed && !next.is_as_good).map(|next| next.cost)
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    values.sum::<f32>() / LOTS as f32
}
