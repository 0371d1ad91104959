//! The page that faces the matches: the rating, the wins, and what the player has scored with.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::page::{PAGE, blank, page};
use crate::app::art::{Mood, Picture, palette};
use crate::app::screens::shared_controls::tea_of;
use crate::app::widgets::{El, TextStyle, chart_point, ruled_line, stroke};
use crate::app::words::{Words, say};
use crate::cafe::{Standing, rating};
use crate::store::{Statistics, Wins};

const CHART: Vec2 = Vec2::new(228.0, 84.0);
const MOST_CHART_POINTS: usize = 60;
/// A point of the chart of wins covers one of so many parts of the matches, but at least so many.
const PARTS_OF_THE_HISTORY: usize = 20;
const LEAST_MATCHES_IN_A_POINT: usize = 10;
/// The rating's chart spans no less, so that a small change looks small.
const LEAST_RATING_SPAN: f32 = 60.0;
/// There is room for so many opponents. The most played stay.
const MOST_OPPONENTS: usize = 4;

pub fn account_page(words: &Words, statistics: &Statistics, standing: &Standing) -> El {
    let page = page(say!(words, "ledger-account"));
    let Statistics { results, unfinished, feats, .. } = statistics;
    let wins = statistics.wins();
    let outcomes = [
        ("stat-won", wins),
        ("stat-lost", results.len() - wins),
        ("history-unfinished", *unfinished),
    ];
    if results.is_empty() {
        return page.with([figures(words, outcomes), blank(say!(words, "ledger-no-results"))]);
    }
    let streaks = [
        ("stat-streak", statistics.current_streak()),
        ("stat-best", statistics.best_streak()),
        ("stat-catches", feats.catches as usize),
    ];
    let darbas = [
        ("award-darba-1", feats.darbas.ones),
        ("award-darba-5", feats.darbas.fives),
        ("award-darba-10", feats.darbas.tens),
    ];
    let others = [
        ("stat-missas", feats.missas),
        ("stat-rondas", feats.rondas),
        ("stat-tringlas", feats.tringlas),
    ];
    let charts = El::row(0.0)
        .justify(JustifyContent::SpaceBetween)
        .with([rating_chart(words, standing), wins_chart(words, statistics)]);
    let rest = El::column(0.0).grow().justify(JustifyContent::SpaceBetween).with([
        charts,
        figures(words, outcomes),
        figures(words, streaks),
        ruled_line(),
        figures(words, darbas),
        figures(words, others),
        ruled_line(),
        opponents(words, statistics),
    ]);
    page.with([rest])
}

/// Three counts, each over its name.
fn figures(words: &Words, counts: [(&str, impl ToString); 3]) -> El {
    El::row(0.0).with(counts.map(|(key, count)| {
        let name = El::label(say!(words, key), TextStyle::Small).ink(palette::FADED_INK);
        let count = El::label(count, TextStyle::Heading);
        El::column(0.0).centred().grow().with([count, name.truncated(PAGE.x / 3.0 - 6.0)])
    }))
}

/// Those whom the player has met most, each with the wins against them.
fn opponents(words: &Words, statistics: &Statistics) -> El {
    let mut met: Vec<_> = statistics.by_opponent.iter().collect();
    met.sort_by_key(|(_, wins)| Reverse(wins.played));
    let cells = met.into_iter().take(MOST_OPPONENTS).map(|(profile, &Wins { won, played })| {
        let face = words.regular(profile).map(|id| Picture::Portrait(id, Mood::Calm));
        let picture = El::picture(face.unwrap_or_else(|| tea_of(profile)), 44.0);
        let room = PAGE.x / MOST_OPPONENTS as f32 - 4.0;
        let line = |text| El::label(text, TextStyle::Small).truncated(room);
        El::column(0.0).centred().grow().with([
            El::row(0.0).height(48.0).with([picture]),
            line(words.level(profile)),
            line(say!(words, "ledger-wins-of", won = won, played = played)).ink(palette::FADED_INK),
        ])
    });
    El::row(0.0).with(cells)
}

fn rating_chart(words: &Words, standing: &Standing) -> El {
    let ratings = [&[rating::FIRST], &standing.ratings[..]].concat();
    let shown = &ratings[ratings.len().saturating_sub(MOST_CHART_POINTS)..];
    let lowest = shown.iter().copied().fold(f32::MAX, f32::min);
    let highest = shown.iter().copied().fold(f32::MIN, f32::max);
    let span = (highest - lowest).max(LEAST_RATING_SPAN);
    let points = shown.iter().enumerate().map(|(index, rating)| {
        let along = index as f32 / (shown.len() - 1).max(1) as f32;
        Vec2::new(along, 0.5 + (rating - lowest.midpoint(highest)) / span)
    });
    let now = standing.rating().round().to_string();
    chart(say!(words, "ledger-rating"), now, points.collect(), palette::RED_INK)
}

fn wins_chart(words: &Words, statistics: &Statistics) -> El {
    let share = (100 * statistics.wins()) as f32 / statistics.results.len() as f32;
    let overall = say!(words, "percent", value = share.round());
    let points = win_rate_points(&statistics.results);
    chart(say!(words, "ledger-wins"), overall, points, palette::GREEN_INK)
}

/// A line on squared paper, under its name and its figure. Both shares of a point run from 0 to 1.
fn chart(name: String, figure: String, shares: Vec<Vec2>, ink: Color) -> El {
    let heading = El::row(6.0).with([
        El::label(name, TextStyle::Small).ink(palette::FADED_INK).truncated(CHART.x - 110.0),
        El::spacer(),
        El::label(figure, TextStyle::Title).ink(ink),
    ]);
    let rules = [0.25, 0.5, 0.75].map(|height| {
        let [left, right] = [0.0, 1.0].map(|along| chart_point(CHART, Vec2::new(along, height)));
        stroke(left, right, 1.0, palette::RULED)
    });
    let points: Vec<_> = shares.into_iter().map(|shares| chart_point(CHART, shares)).collect();
    let segments = points.windows(2).map(|ends| stroke(ends[0], ends[1], 2.5, ink));
    let latest = points.last().map(|&point| stroke(point, point, 8.0, ink));
    let plot = El::row(0.0)
        .size(CHART.x, CHART.y)
        .filled(palette::TOUCHED_PAPER, 4.0)
        .with(rules)
        .with(segments)
        .with(latest);
    El::column(0.0).width(CHART.x).with([heading, plot])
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
