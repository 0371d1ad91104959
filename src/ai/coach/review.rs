//! The review of one seat's play in a whole record.

use rayon::prelude::*;

use super::decision::Situation;
use super::turning_point::{RoundSwing, TurningPoint};
use super::{Coach, Decision};
use crate::notation::Record;
use crate::rules::Seat;

/// A decision that costs this much, in points, is 1/e as accurate as the best.
const ACCURACY_SCALE: f32 = 0.6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the order of play.
    pub decisions: Vec<Decision>,
    /// At each of the seat's cards, and at the end of a finished match.
    pub chances: Vec<WinningChance>,
    pub turning_point: Option<TurningPoint>,
}

/// The seat's chance of winning the match, at one point of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinningChance {
    /// How many of the record's actions came before.
    pub position: usize,
    pub chance: f32,
}

impl Review {
    /// All that a review judges: each action as the seat met it, and those of the turning point
    /// as the others did.
    pub fn situations(record: &Record, seat: Seat) -> Vec<Situation> {
        let mut situations = Situation::all(record, seat);
        if let Some(round) = RoundSwing::greatest(record, seat) {
            situations.extend(round.others_situations(record));
        }
        situations
    }

    /// The review that comes of judging each of its [situations](Self::situations), in order.
    pub fn of(record: &Record, seat: Seat, mut decisions: Vec<Decision>) -> Self {
        let turning_point =
            RoundSwing::greatest(record, seat).map(|round| round.share_out(&decisions));
        decisions.retain(|decision| decision.seat == seat);
        Self { chances: winning_chances(&decisions, record, seat), decisions, turning_point }
    }

    /// From 0 to 100, over the decisions in which there was a choice.
    pub fn accuracy(&self) -> Option<f32> {
        let choices = self.decisions.iter().filter(|decision| decision.is_a_choice());
        let accuracies: Vec<_> =
            choices.map(|decision| (-decision.cost / ACCURACY_SCALE).exp()).collect();
        if accuracies.is_empty() {
            return None;
        }
        Some(100.0 * accuracies.iter().sum::<f32>() / accuracies.len() as f32)
    }

    /// The costliest first.
    pub fn faults(&self) -> Vec<&Decision> {
        let mut faults: Vec<_> = self.decisions.iter().filter(|it| it.is_fault()).collect();
        faults.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        faults
    }
}

impl Coach {
    /// Judges on all cores. `go_on` is asked before each situation; if it says no there is no review.
    pub fn review(
        &self,
        record: &Record,
        seat: Seat,
        go_on: impl Fn() -> bool + Sync,
    ) -> Option<Review> {
        let judge = |situation: &Situation| go_on().then(|| situation.judge(self));
        let by_action: Option<Vec<_>> =
            Review::situations(record, seat).par_iter().map(judge).collect();
        Some(Review::of(record, seat, by_action?.concat()))
    }
}

fn winning_chances(decisions: &[Decision], record: &Record, seat: Seat) -> Vec<WinningChance> {
    let mut chances = Vec::new();
    for decision in decisions {
        if let Some(chance) = decision.chance {
            chances.push(WinningChance { position: decision.position, chance });
        }
    }
    if let Some(winner) = record.game().board().winner() {
        let chance = f32::from(winner == seat.team());
        chances.push(WinningChance { position: record.actions().len(), chance });
    }
    chances
}
