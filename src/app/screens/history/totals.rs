//! The statistics beside the list of past matches.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::widgets::{Axes, El, TextStyle, tile};
use crate::app::words::{Words, say};
use crate::config::AiConfig;
use crate::rules::Mode;
use crate::store::{Statistics, Wins};

pub const TOTALS_WIDTH: f32 = 460.0;
const TILES_IN_A_ROW: usize = 3;
/// The table of results by level has room for so many. The most played stay.
const MOST_LEVELS: usize = 4;
const MOST_CHART_POINTS: usize = 60;
/// A point of the chart covers one of so many parts of all the matches, but at least so many.
const PARTS_OF_THE_HISTORY: usize = 20;
const LEAST_MATCHES_IN_A_POINT: usize = 10;

pub fn totals(words: &Words, statistics: &Statistics, ai: &AiConfig) -> El {
    let results = &statistics.results;
    El::column(6.0)
        .width(TOTALS_WIDTH)
        .with(tile_rows(words, statistics))
        .with([results_by_level(words, statistics, ai)])
        .with((results.len() > 1).then(|| win_rate_chart(words, results)))
}

fn tile_rows(words: &Words, statistics: &Statistics) -> [El; 4] {
    let Statistics { results, unfinished, feats, .. } = statistics;
    let wins = statistics.wins();
    let tile = |key: &str, count: &dyn ToString| {
        let room = TOTALS_WIDTH / TILES_IN_A_ROW as f32;
        tile(count.to_string(), say!(words, key), palette::SAFFRON, room)
    };
    let rows: [[El; TILES_IN_A_ROW]; 4] = [
        [
            tile("stat-won", &wins),
            tile("stat-lost", &(results.len() - wins)),
            tile("history-unfinished", unfinished),
        ],
        [
            tile("stat-streak", &statistics.current_streak()),
            tile("stat-best", &statistics.best_streak()),
            tile("stat-catches", &feats.catches),
        ],
        [
            tile("award-darba-1", &feats.darbas.ones),
            tile("award-darba-5", &feats.darbas.fives),
            tile("award-darba-10", &feats.darbas.tens),
        ],
        [
            tile("stat-missas", &feats.missas),
            tile("stat-rondas", &feats.rondas),
            tile("stat-tringlas", &feats.tringlas),
        ],
    ];
    rows.map(|tiles| El::row(6.0).with(tiles))
}

/// A table of wins and matches, with a line for each level and a column for each mode.
fn results_by_level(words: &Words, statistics: &Statistics, ai: &AiConfig) -> El {
    let mut levels: Vec<_> = statistics.by_level.iter().collect();
    levels.sort_by_key(|(_, modes)| Reverse(modes.two_vs_two.played + modes.one_vs_one.played));
    levels.truncate(MOST_LEVELS);
    levels.sort_by_key(|(level, _)| ai.profiles.iter().position(|(name, _)| **name == ***level));

    let modes = Mode::ALL.map(|mode| say!(words, &format!("mode-{mode}")));
    let head = table_line(say!(words, "stat-by-level"), modes).muted();
    let lines = levels.into_iter().map(|(level, modes)| {
        table_line(words.level(level), [modes.two_vs_two, modes.one_vs_one].map(wins_text))
    });
    El::column(2.0).pad(0.0, 4.0).with([head]).with(lines)
}

fn wins_text(Wins { won, played }: Wins) -> String {
    if played == 0 { "–".to_owned() } else { format!("{won}/{played}") }
}

fn table_line(name: String, cells: [String; 2]) -> El {
    let name = El::label(name, TextStyle::Small).truncated(215.0);
    let cell = |text| El::row(0.0).centred().width(110.0).with([El::label(text, TextStyle::Small)]);
    El::row(0.0).pad(10.0, 0.0).with([name, El::spacer()]).with(cells.map(cell))
}

fn win_rate_chart(words: &Words, results: &[bool]) -> El {
    let axes = Axes {
        title: say!(words, "stat-chart"),
        vertical: [0_u8, 50, 100].map(|value| say!(words, "percent", value = value)),
        horizontal: [1, results.len()].map(|number| say!(words, "stat-match", number = number)),
    };
    axes.chart(Vec2::new(TOTALS_WIDTH, 84.0), win_rate_points(results), palette::US)
}

/// The share of wins over time: at each point, that of the matches just before.
fn win_rate_points(results: &[bool]) -> Vec<Vec2> {
    let point_count = results.len().min(MOST_CHART_POINTS);
    let matches_in_a_point = (results.len() / PARTS_OF_THE_HISTORY).max(LEAST_MATCHES_IN_A_POINT);
    let points = (0..point_count).map(|index| {
        let along = index as f32 / (point_count - 1).max(1) as f32;
        let end = 1 + (along * (results.len() - 1) as f32).round() as usize;
        let recent = &results[end.saturating_sub(matches_in_a_point)..end];
        let wins = recent.iter().filter(|&&won| won).count();
        Vec2::new(along, wins as f32 / recent.len() as f32)
    });
    points.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_graph_starts_at_the_first_result_and_invents_no_point() {
        assert_eq!(win_rate_points(&[true, false]), [Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.5)]);
    }
}
