//! The chance of winning the match from a board between rounds.
//!
//! A match is a race, so the chance is a logistic curve of the lead, divided by the spread of the
//! points still to be played for. A test holds it against self-play.

use super::network::Network;
use crate::rules::{Board, Team};

/// A team's prospects.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// The chance of winning the match.
    pub chance: f32,
    /// How much one more point of lead would add to that chance.
    pub slope: f32,
    /// The lead in points to expect at the deck's end.
    pub lead: f32,
}

// The curve's shape is fitted to self-play by `hard`, and suits both modes.
const STEEPNESS: f32 = 0.735;
/// The spread that is left when both teams are at the target.
const LEAST_SPREAD: f32 = 1.2;
/// How much the gap between the teams adds to the spread.
const GAP_SPREAD: f32 = 0.42;
/// How much each card in the stock adds to the doubt that the match lasts to the count.
const STOCK_SPREAD: f32 = 0.05;

impl Prospect {
    pub fn of(board: &Board, team: Team) -> Self {
        let score = board.score().map(f32::from);
        let scored_lead = score[team] - score[!team];
        if let Some(winner) = board.winner() {
            return Self { chance: f32::from(winner == team), slope: 0.0, lead: scored_lead };
        }
        let lead = Network::trained(board.mode()).outlook(board, team);
        let needed = f32::from(board.target()) - score[team].max(score[!team]);
        let cards = f32::from(board.stock_size());
        // Captured cards count only if the match lasts until the deck's end.
        let lasts = logistic(needed / (1.0 + STOCK_SPREAD * cards));
        let spread = (2.0 * needed + GAP_SPREAD * scored_lead.abs() + LEAST_SPREAD).sqrt();
        let steepness = STEEPNESS / spread;
        let chance = logistic(steepness * (scored_lead + lasts * (lead - scored_lead)));
        Self { chance, slope: steepness * chance * (1.0 - chance), lead }
    }
}

fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}
