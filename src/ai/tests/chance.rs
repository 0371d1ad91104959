//! The chance of winning, held against self-play.

use crate::ai::chance::Prospect;
use crate::ai::{Bot, Lineup};
use crate::config::ChanceModel;
use crate::rules::{Board, Game, Mode, Phase, Setup, Team};

/// The chances within one range, and what came of them. Both are sums.
#[derive(Clone, Copy, Default)]
struct Band {
    count: f32,
    stated: f32,
    came_true: f32,
}

/// The board before each deal of many matches, with 1 if the even team went on to win.
fn boards_and_results(mode: Mode) -> Vec<(Board, f32)> {
    let mut all = Vec::new();
    for seed in 0..2500 {
        let lineup = Lineup::of(Bot::named("hard", seed).unwrap());
        let mut game = Game::new(Setup::new(mode, seed)).unwrap();
        let mut boards = Vec::new();
        while let Some(action) = lineup.next_action(&game) {
            if game.board().phase() == Phase::Deal {
                boards.push(*game.board());
            }
            game.apply(action).unwrap();
        }
        let won = f32::from(game.board().winner() == Some(Team::Even));
        all.extend(boards.into_iter().map(|board| (board, won)));
    }
    all
}

/// Requires each band of chances to come true, and returns the sum of the squared errors.
fn checked_error(boards: &[(Board, f32)], model: ChanceModel) -> f32 {
    const BANDS: usize = 5;
    let mut bands = [Band::default(); BANDS];
    let mut error = 0.0;
    for (board, won) in boards {
        let chance = Prospect::of(board, Team::Even, model).chance;
        let band = &mut bands[((chance * BANDS as f32) as usize).min(BANDS - 1)];
        band.count += 1.0;
        band.stated += chance;
        band.came_true += won;
        error += (won - chance).powi(2);
    }
    for band in bands {
        let stated = band.stated / band.count;
        let came_true = band.came_true / band.count;
        assert!((stated - came_true).abs() < 0.04, "{model:?}: {stated} came true {came_true}");
    }
    error
}

#[test]
fn the_chances_come_true_as_often_as_they_say_and_the_corrected_ones_err_less() {
    for mode in Mode::ALL {
        let boards = boards_and_results(mode);
        let by_curve = checked_error(&boards, ChanceModel::Curve);
        let corrected = checked_error(&boards, ChanceModel::Corrected);
        assert!(corrected < by_curve, "{mode}: {corrected} against {by_curve}");
    }
}
