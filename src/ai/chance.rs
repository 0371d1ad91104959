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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Bot, Lineup};
    use crate::rules::{Game, Mode, Phase, Setup};

    /// The chances within one range, and what came of them. Both are sums.
    #[derive(Clone, Copy, Default)]
    struct Band {
        count: f32,
        stated: f32,
        came_true: f32,
    }

    #[test]
    fn the_chances_come_true_as_often_as_they_say() {
        const BANDS: usize = 5;
        for mode in Mode::ALL {
            let mut bands = [Band::default(); BANDS];
            for seed in 0..2500 {
                let lineup = Lineup::of(Bot::named("hard", seed).unwrap());
                let mut game = Game::new(Setup::new(mode, seed)).unwrap();
                let mut chances = Vec::new();
                while let Some(action) = lineup.next_action(&game) {
                    if game.board().phase() == Phase::Deal {
                        chances.push(Prospect::of(game.board(), Team::Even).chance);
                    }
                    game.apply(action).unwrap();
                }
                let won = f32::from(game.board().winner() == Some(Team::Even));
                for chance in chances {
                    let band = &mut bands[((chance * BANDS as f32) as usize).min(BANDS - 1)];
                    band.count += 1.0;
                    band.stated += chance;
                    band.came_true += won;
                }
            }
            for band in bands {
                let stated = band.stated / band.count;
                let came_true = band.came_true / band.count;
                assert!(
                    (stated - came_true).abs() < 0.04,
                    "{mode}: {stated} came true {came_true}"
                );
            }
        }
    }
}
