//! Choosing among cards by a search, which goes on for as long as it cannot tell them apart.

use arrayvec::ArrayVec;
use rand::Rng;

use super::position::best;
use super::search::{Finding, Playout, Search};
use crate::rules::Card;

/// A standard error below this much winning chance is not worth more deals.
const SETTLED: f32 = 0.0015;
/// A second look tries so many deals at a time.
const DEALS_AT_A_TIME: usize = 300;

/// The cards that a bot still thinks of playing, in the order of their ranks.
pub struct Choices(pub ArrayVec<Choice, 4>);

/// A card, and all that a bot makes of it.
pub struct Choice {
    pub card: Card,
    impression: f32,
    /// What the search has found so far, and on how many deals.
    finding: Option<Finding>,
    deals: usize,
    /// How it fared on each of the latest deals.
    outcomes: Vec<Outcome>,
    pub taste: f32,
    pub misjudgement: f32,
}

struct Outcome {
    weight: f32,
    merit: f32,
}

impl Choices {
    pub fn new(impressions: impl Iterator<Item = (Card, f32)>) -> Self {
        let choice = |(card, impression)| Choice {
            card,
            impression,
            finding: None,
            deals: 0,
            outcomes: Vec::new(),
            taste: 0.0,
            misjudgement: 0.0,
        };
        Self(impressions.map(choice).collect())
    }

    pub fn best(&self) -> Option<&Choice> {
        best(self.0.iter().map(|choice| (choice, choice.worth())))
    }

    /// Tries each of them on so many more deals.
    pub fn try_on(&mut self, deals: usize, search: &Search, rng: &mut impl Rng) {
        let cards = self.0.iter().map(|choice| choice.card).collect();
        for choice in &mut self.0 {
            choice.outcomes.clear();
        }
        let note = |Playout { place, weight, merit, .. }: Playout| {
            self.0[place].outcomes.push(Outcome { weight, merit });
        };
        let findings = search.try_cards(cards, deals, rng, note);
        for (choice, finding) in self.0.iter_mut().zip(findings) {
            choice.add(finding, deals);
        }
    }

    /// Tries those that may yet prove the best on at most so many more deals.
    pub fn look_again(&mut self, mut deals_left: usize, search: &Search, rng: &mut impl Rng) {
        while deals_left > 0 {
            self.keep_contenders();
            if self.0.len() < 2 {
                return;
            }
            let deals = deals_left.min(DEALS_AT_A_TIME);
            self.try_on(deals, search, rng);
            deals_left -= deals;
        }
    }

    fn keep_contenders(&mut self) {
        let Some(best) = self.best() else { return };
        let contenders = self.0.iter().filter(|it| it.card == best.card || it.may_beat(best));
        let cards: ArrayVec<_, 4> = contenders.map(|choice| choice.card).collect();
        self.0.retain(|choice| cards.contains(&choice.card));
    }
}

impl Choice {
    fn worth(&self) -> f32 {
        let found =
            self.finding.as_ref().map(|finding| finding.weighed(self.impression, self.deals));
        found.unwrap_or(self.impression) + self.taste + self.misjudgement
    }

    fn add(&mut self, mut finding: Finding, deals: usize) {
        if let Some(earlier) = &self.finding {
            let earlier_share = self.deals as f32 / (self.deals + deals) as f32;
            finding.worth += earlier_share * (earlier.worth - finding.worth);
        }
        self.finding = Some(finding);
        self.deals += deals;
    }

    /// Whether it is within a standard error of the best.
    fn may_beat(&self, best: &Self) -> bool {
        let Some(finding) = self.finding.as_ref().filter(|it| !it.is_exact) else { return false };
        let standard_error = (self.variance_of_gap(best) / self.deals as f32).sqrt();
        let gap = (best.worth() - self.worth()) * finding.chance_per_point;
        standard_error > SETTLED && gap < standard_error
    }

    /// How much the gap between two cards differs from deal to deal.
    fn variance_of_gap(&self, other: &Self) -> f32 {
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        for (own, others) in self.outcomes.iter().zip(&other.outcomes) {
            let gap = own.merit - others.merit;
            mean += own.weight * gap;
            mean_square += own.weight * gap * gap;
        }
        (mean_square - mean * mean).max(0.0)
    }
}
