//! The scoreboard, with the deck's progress, and the counts of the stock and the piles.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::art::palette;
use crate::app::play::{Rules, TableSet};
use crate::app::shell::{Stage, at_table};
use crate::app::table::events::Scored;
use crate::app::table::{Cards, Layout, Scene, Zone};
use crate::app::widgets::{El, Panel, TextStyle, Ui, meter, pill, plate};
use crate::app::words::say;
use crate::notation::Occasion;
use crate::rules::{Board, ByTeam, Phase, Rank, Team};

/// From the scoreboard's middle to the score on its right.
const TO_SCORE: Vec2 = Vec2::new(88.0, -8.0);

/// The score on screen. It lags behind the rules' score until an award's points land.
#[derive(Resource, Default)]
pub struct Scoreboard {
    score: ByTeam<u16>,
}

impl Scoreboard {
    pub fn score(&self) -> ByTeam<u16> {
        self.score
    }

    /// The score in a sentence, for a screen reader.
    pub fn spoken(&self, words: Wording, scene: &Scene) -> String {
        let [us, them] = scene.sides().map(|team| self.score[team]);
        say!(words, "spoken-score", us = us, them = them, target = scene.board.target())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Scoreboard>()
        .add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe))
        .add_observer(add_points)
        .add_observer(reset);
}

fn add_points(scored: On<Scored>, mut scoreboard: ResMut<Scoreboard>) {
    let Scored(award) = *scored;
    scoreboard.score[award.team] += award.points;
}

fn reset(_: On<TableSet>, mut scoreboard: ResMut<Scoreboard>, scene: Res<Scene>) {
    scoreboard.score = scene.board.score();
}

/// Where a team's score stands, and so where its points fly.
pub fn score_spot(layout: &Layout, team: Team) -> Vec2 {
    let is_ours = team == layout.viewer.team();
    let is_on_the_left = if layout.mirrored { !is_ours } else { is_ours };
    let offset = if is_on_the_left { TO_SCORE.with_x(-TO_SCORE.x) } else { TO_SCORE };
    layout.scoreboard().center() + offset
}

fn describe(
    mut ui: Ui,
    scoreboard: Res<Scoreboard>,
    scene: Res<Scene>,
    layout: Res<Layout>,
    rules: Res<Rules>,
    cards: Cards,
) {
    let words = Wording::new(&ui, &rules);
    let mut shown = vec![
        score_plate(words, &scoreboard, &scene).at(layout.scoreboard()),
        stock_count(words, &layout, cards.in_zone(Zone::Stock).len()),
    ];
    for team in scene.sides() {
        let count = cards.in_zone(Zone::Pile(team)).len();
        shown.push(pile_count(words, team, count).at(layout.pile_label(team)));
    }
    if let Some(rank) = scene.tie {
        shown.push(tie_label(words, rank).at(layout.tie()));
    }
    ui.show(Panel::Score, shown);
}

fn score_plate(words: Wording, scoreboard: &Scoreboard, scene: &Scene) -> El {
    let target = scene.board.target();
    // The daily deck has no target. What would show one keeps its room.
    let is_daily = matches!(words.rules.terms().occasion, Some(Occasion::Daily(_)));
    let target_opacity = if is_daily { 0.0 } else { 1.0 };

    let [us, them] = scene.sides().map(|team| {
        let score = scoreboard.score[team];
        let colour = words.colour(team);
        let share_of_target = f32::from(score) / f32::from(target);
        El::column(0.0).centred().grow().ink(colour).with([
            El::label(words.team(team), TextStyle::Small),
            El::label(score, TextStyle::Title).style(|node| node.margin.top = px(-3)),
            meter(Vec2::new(92.0, 6.0), share_of_target, colour).faded(target_opacity),
        ])
    });
    let goal = El::column(0.0).centred().width(74.0).ink(palette::BRASS).with([
        El::icon("crown", 20.0),
        El::label(target, TextStyle::Heading),
        El::label(say!(words, "to-win"), TextStyle::Small).muted(),
    ]);
    let scores = El::row(0.0)
        .with([us, goal.faded(target_opacity), them])
        .spoken(scoreboard.spoken(words, scene));
    plate(El::column(3.0).justify(JustifyContent::Center).pad(6.0, 0.0))
        .with([scores, deck_progress(words, &scene.board)])
}

fn deck_progress(words: Wording, board: &Board) -> El {
    let is_dealing_the_next = board.phase() == Phase::Deal;
    let round = if is_dealing_the_next { board.round() + 1 } else { board.round() };
    let rounds = board.round() + board.rounds_left();
    let text = say!(words, "deck-and-round", deck = board.deck(), round = round, rounds = rounds);
    El::row(0.0).centred().with([El::label(text, TextStyle::Small).muted()])
}

fn stock_count(words: Wording, layout: &Layout, count: usize) -> El {
    let label = pill()
        .pad(8.0, 0.0)
        .with([El::label(count, TextStyle::Small).muted()])
        .spoken(say!(words, "stock", count = count));
    // At the stock's top, clear of the tab on a card of the table.
    let room = Rect::from_center_size(layout.stock() - Vec2::Y * 42.0, Vec2::new(60.0, 28.0));
    El::row(0.0).centred().at(room).with([label])
}

/// It is plain and small, so that nobody takes it for points.
fn pile_count(words: Wording, team: Team, count: usize) -> El {
    let text = say!(words, "pile", count = count);
    let spoken = say!(words, "spoken-line", who = words.team(team), what = &text);
    let dot = El::row(0.0).size(8.0, 8.0).filled(words.colour(team), 4.0);
    let label = pill().pad(8.0, 0.0).with([dot, El::label(text, TextStyle::Small).muted()]);
    El::row(0.0).centred().with([label.spoken(spoken)])
}

fn tie_label(words: Wording, rank: Rank) -> El {
    let text = El::label(say!(words, "tie-on", rank = rank.number()), TextStyle::Small);
    let label = pill().edged(palette::SAFFRON, 1.5).ink(palette::SAFFRON).with([text]);
    El::row(0.0).justify(JustifyContent::FlexEnd).with([label])
}
