//! The scoreboard, the deck's progress, and the counts of the stock and the piles.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::art::palette;
use crate::app::play::Rules;
use crate::app::shell::Stage;
use crate::app::table::{Cards, Layout, Scene, Zone, at_table};
use crate::app::widgets::{El, Panel, Type, Ui, meter, pill, plate};
use crate::app::words::say;
use crate::notation::Occasion;
use crate::rules::{Phase, Team};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

/// Where a team's score stands, and so where its points fly.
pub fn score_spot(layout: &Layout, team: Team) -> Vec2 {
    let is_left = (team == layout.viewer.team()) != layout.mirrored;
    layout.scoreboard().center() + Vec2::new(if is_left { -88.0 } else { 88.0 }, -8.0)
}

fn describe(
    mut ui: Ui,
    (scene, layout, rules): (Res<Scene>, Res<Layout>, Res<Rules>),
    cards: Cards,
) {
    let words = Wording::new(&ui, &rules);
    // These are plain and small, so that nobody takes them for points.
    let piles = scene.sides().map(|team| {
        let count = say!(words, "pile", count = cards.in_zone(Zone::Pile(team)).len());
        let dot = El::row(0.0).size(8.0, 8.0).filled(words.colour(team), 4.0);
        let spoken = say!(words, "spoken-line", who = words.team(team), what = &count);
        let label = pill().pad(8.0, 0.0).with([dot, El::label(count, Type::Small).muted()]);
        El::row(0.0).centred().at(layout.pile_label(team)).with([label.spoken(spoken)])
    });
    let stock = cards.in_zone(Zone::Stock).len();
    let left = pill().pad(8.0, 0.0).with([El::label(stock, Type::Small).muted()]);
    // At the top, clear of the tab on a card of the table.
    let on_stock = Rect::from_center_size(layout.stock() - Vec2::Y * 42.0, Vec2::new(60.0, 28.0));
    let stock = El::row(0.0).centred().at(on_stock).with([left.spoken(say!(
        words,
        "stock",
        count = stock
    ))]);
    let tie = scene.tie.map(|rank| {
        let label = El::label(say!(words, "tie-on", rank = rank.number()), Type::Small);
        let tie = pill().edged(palette::SAFFRON, 1.5).ink(palette::SAFFRON).with([label]);
        El::row(0.0).justify(JustifyContent::FlexEnd).at(layout.tie()).with([tie])
    });
    let scoreboard = scoreboard(words, &scene).at(layout.scoreboard());
    ui.show(Panel::Score, [scoreboard, stock].into_iter().chain(piles).chain(tie));
}

/// The score, in a sentence.
pub fn spoken_score(words: Wording, scene: &Scene) -> String {
    let [us, them] = scene.sides().map(|team| scene.score[team]);
    say!(words, "spoken-score", us = us, them = them, target = scene.board.target())
}

fn scoreboard(words: Wording, scene: &Scene) -> El {
    let (board, target) = (&scene.board, scene.board.target());
    let has_target = !matches!(words.rules.terms().occasion, Some(Occasion::Daily(_)));
    let [us, them] = scene.sides().map(|team| {
        let (score, colour) = (scene.score[team], words.colour(team));
        let progress = meter(Vec2::new(92.0, 6.0), f32::from(score) / f32::from(target), colour);
        El::column(0.0).centred().grow().ink(colour).with([
            El::label(words.team(team), Type::Small),
            El::label(score, Type::Title).style(|node| node.margin.top = px(-3)),
            progress.faded(f32::from(has_target)),
        ])
    });
    let goal = El::column(0.0).centred().width(74.0).ink(palette::BRASS).with([
        El::icon("crown", 20.0),
        El::label(target, Type::Heading),
        El::label(say!(words, "to-win"), Type::Small).muted(),
    ]);
    // Between rounds the next one is being dealt.
    let round = board.round() + u8::from(board.phase() == Phase::Deal);
    let rounds = board.round() + board.rounds_left();
    let progress =
        say!(words, "deck-and-round", deck = board.deck(), round = round, rounds = rounds);
    let scores = El::row(0.0).with([us, goal.faded(f32::from(has_target)), them]);
    plate(El::column(3.0).justify(JustifyContent::Center).pad(6.0, 0.0)).with([
        scores.spoken(spoken_score(words, scene)),
        El::row(0.0).centred().with([El::label(progress, Type::Small).muted()]),
    ])
}
