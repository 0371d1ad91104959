//! The chance of winning the match from a board between rounds.
//!
//! A match is a race, so the chance is a logistic curve of the lead, divided by the spread of the
//! points still to be played for. A second network can correct it. A test holds both against
//! self-play.

use super::correction;
use super::features::Features;
use super::network::Network;
use super::position::lead;
use crate::config::ChanceModel;
use crate::rules::{Board, Phase, Team};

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
    pub fn of(board: &Board, team: Team, model: ChanceModel) -> Self {
        if let Some(winner) = board.winner() {
            let lead = scored_lead(board, team);
            return Self { chance: f32::from(winner == team), slope: 0.0, lead };
        }
        let curve = Curve::of(board, team);
        let is_corrected = model == ChanceModel::Corrected && board.phase() == Phase::Deal;
        let correction = if is_corrected { curve.correction(board) } else { 0.0 };
        let chance = logistic(curve.log_odds + correction);
        Self { chance, slope: curve.steepness * chance * (1.0 - chance), lead: curve.lead }
    }
}

/// Where a team stands on the curve, in a match that is not over.
pub struct Curve {
    team: Team,
    pub log_odds: f32,
    /// What a point adds to those.
    steepness: f32,
    /// The lead in points to expect at the deck's end.
    lead: f32,
}

impl Curve {
    pub fn of(board: &Board, team: Team) -> Self {
        let score = board.score().map(f32::from);
        let scored_lead = scored_lead(board, team);
        let lead = Network::trained(board.mode()).outlook(board, team);
        let needed = f32::from(board.target()) - score[team].max(score[!team]);
        let cards = f32::from(board.stock_size());
        // Captured cards count only if the match lasts until the deck's end.
        let lasts = logistic(needed / (1.0 + STOCK_SPREAD * cards));
        let spread = (2.0 * needed + GAP_SPREAD * scored_lead.abs() + LEAST_SPREAD).sqrt();
        let steepness = STEEPNESS / spread;
        let log_odds = steepness * (scored_lead + lasts * (lead - scored_lead));
        Self { team, log_odds, steepness, lead }
    }

    /// What the correcting network is told.
    pub fn features(&self, board: &Board) -> Features {
        let sign = self.sign_for_dealers(board);
        let future = self.lead - lead(board, self.team);
        correction::describe(board, sign * future, logistic(sign * self.log_odds))
    }

    fn correction(&self, board: &Board) -> f32 {
        let for_dealers = correction::trained(board.mode()).activate(&self.features(board)).value;
        self.sign_for_dealers(board) * for_dealers
    }

    fn sign_for_dealers(&self, board: &Board) -> f32 {
        if board.dealer().team() == self.team { 1.0 } else { -1.0 }
    }
}

fn scored_lead(board: &Board, team: Team) -> f32 {
    f32::from(board.score()[team]) - f32::from(board.score()[!team])
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}
