//! Training the correction of the winning chance, on whole matches between `hard` players.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::chance::{Curve, logistic};
use super::correction::INPUTS;
use super::network::Network;
use super::train::random_setup;
use super::{Bot, Lineup};
use crate::rules::{Game, Mode, Phase, Setup, Team};

/// The learning rate at the start. It falls to nothing by the last match.
const RATE: f32 = 0.02;
/// How many times it goes through the matches.
const PASSES: usize = 4;
/// A board's target is this much the next board's chance, and for the rest that board's target. The
/// result alone is mostly luck.
const TRUST_IN_NEXT: f32 = 0.6;

struct PlayedMatch {
    /// The board before each deal.
    boards: Vec<Example>,
    winner: Team,
}

struct Example {
    dealers: Team,
    features: Box<[u16]>,
    /// The dealers', by the curve.
    log_odds: f32,
}

/// The same seed and number of matches give the same weights.
pub fn train_correction(mode: Mode, matches: u64, seed: u64, on_match: impl Fn()) -> Network {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut network = Network::random(INPUTS, &mut rng);
    let mut played = Vec::new();
    for _ in 0..matches {
        played.extend(play(random_setup(mode, &mut rng)));
        on_match();
    }
    let steps = PASSES * played.len();
    for (step, played) in played.iter().cycle().take(steps).enumerate() {
        learn(&mut network, played, RATE * (1.0 - step as f32 / steps as f32));
    }
    network
}

fn play(setup: Setup) -> Option<PlayedMatch> {
    let lineup = Lineup::of(Bot::named("hard", setup.seed)?);
    let mut game = Game::new(setup).ok()?;
    let mut boards = Vec::new();
    while let Some(action) = lineup.next_action(&game) {
        let board = game.board();
        if board.phase() == Phase::Deal {
            let dealers = board.dealer().team();
            let curve = Curve::of(board, dealers);
            let features = curve.features(board).as_slice().into();
            boards.push(Example { dealers, features, log_odds: curve.log_odds });
        }
        game.apply_with(action, |_| {}).ok()?;
    }
    Some(PlayedMatch { boards, winner: game.board().winner()? })
}

/// Goes back from the match's end. `target` is the even team's chance.
fn learn(network: &mut Network, played: &PlayedMatch, rate: f32) {
    let mut target = f32::from(played.winner == Team::Even);
    for Example { dealers, features, log_odds } in played.boards.iter().rev() {
        let swap_if_odd_deal = |chance: f32| match dealers {
            Team::Even => chance,
            Team::Odd => 1.0 - chance,
        };
        let activation = network.activate(features);
        let chance = logistic(log_odds + activation.value);
        network.learn(features, &activation, rate * (swap_if_odd_deal(target) - chance));
        target += TRUST_IN_NEXT * (swap_if_odd_deal(chance) - target);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_trains_the_same_weights() {
        let weights = |seed| train_correction(Mode::OneVsOne, 30, seed, || {}).into_bytes();
        assert!(weights(1) == weights(1));
        assert!(weights(1) != weights(2));
    }
}
