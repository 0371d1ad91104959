//! The chance of winning, held against self-play.

use crate::ai::chance::Prospect;
use crate::ai::{Bot, Lineup};
use crate::rules::{Game, Mode, Phase, Setup, Team};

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
            assert!((stated - came_true).abs() < 0.04, "{mode}: {stated} came true {came_true}");
        }
    }
}
