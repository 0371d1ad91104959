//! The slate on the wall, on which the score is chalked.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::art::{Picture, palette};
use crate::app::play::{Rules, TableSet};
use crate::app::shell::{Stage, TableKind, at_table};
use crate::app::table::events::Scored;
use crate::app::table::{Layout, Scene};
use crate::app::widgets::{El, Panel, TextStyle, Ui};
use crate::app::words::say;
use crate::rules::{Board, ByTeam, Phase, Team, count_points};

/// From the slate's middle to the score on its right.
const TO_SCORE: Vec2 = Vec2::new(70.0, 0.0);
/// The parts of the slate's drawing that hold the score, and the line under it.
const SCORES: Rect = Rect { min: Vec2::new(14.0, 14.0), max: Vec2::new(234.0, 86.0) };
const FOOT: Rect = Rect { min: Vec2::new(14.0, 84.0), max: Vec2::new(234.0, 108.0) };
/// From each end of the slate to the cord that it hangs by.
const TO_CORD: f32 = 44.0;
const CORD: Color = Color::srgb_u8(0x2C, 0x18, 0x0E);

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
    let towards = if team == layout.viewer.team() { -layout.forwards() } else { layout.forwards() };
    layout.scoreboard().center() + TO_SCORE * Vec2::new(towards, 1.0)
}

fn describe(
    mut ui: Ui,
    scoreboard: Res<Scoreboard>,
    scene: Res<Scene>,
    layout: Res<Layout>,
    rules: Res<Rules>,
    kind: Res<TableKind>,
) {
    let words = Wording::new(&ui, &rules);
    let room = layout.scoreboard();
    let cords = [room.min.x + TO_CORD, room.max.x - TO_CORD].map(|x| {
        El::row(0.0).filled(CORD, 0.0).at(Rect::new(x - 1.0, 0.0, x + 1.0, room.min.y + 2.0))
    });
    let slate = El::picture(Picture::Slate, room.width()).at(room);

    let chalk = El::row(0.0).at(room).ink(palette::CHALK).with([
        scores(words, &scoreboard, &scene).at(SCORES),
        El::row(0.0)
            .centred()
            .at(FOOT)
            .with([foot_line(words, &scene, *kind).truncated(FOOT.width())]),
    ]);
    ui.show(Panel::Score, cords);
    ui.show(Panel::Score, [slate, chalk]);
}

fn scores(words: Wording, scoreboard: &Scoreboard, scene: &Scene) -> El {
    let [us, them] = scene.sides().map(|team| {
        // A line's box is far higher than its figures.
        let line = |height, label| El::row(0.0).height(height).unshrinkable().with([label]);
        let name = line(22.0, El::label(words.team(team), TextStyle::Small));
        let score = line(46.0, El::label(scoreboard.score[team], TextStyle::Score));
        El::column(0.0).centred().grow().ink(words.colour(team)).with([name, score])
    });
    // The daily deck has no target. What would show one keeps its room.
    let goal = El::column(0.0)
        .centred()
        .width(56.0)
        .ink(palette::PALE_SAFFRON)
        .faded(if words.rules.terms().is_daily() { 0.0 } else { 1.0 })
        .with([El::icon("crown", 18.0), El::label(scene.board.target(), TextStyle::Strong)]);
    El::row(0.0).with([us, goal, them]).spoken(scoreboard.spoken(words, scene))
}

/// Under the score: the count, a tie, or else how far the deck has got.
fn foot_line(words: Wording, scene: &Scene, kind: TableKind) -> El {
    let line = |text| El::label(text, TextStyle::Small);
    if let Some(counted) = scene.counted {
        let most = counted[Team::Even].max(counted[Team::Odd]);
        let points = format!("+{}", count_points(most));
        line(say!(words, "slate-count", count = most, points = points)).ink(palette::PALE_SAFFRON)
    } else if let Some(rank) = scene.tie {
        line(say!(words, "tie-on", rank = rank.number())).ink(palette::PALE_SAFFRON)
    } else {
        line(deck_progress(words, &scene.board, kind))
    }
}

fn deck_progress(words: Wording, board: &Board, kind: TableKind) -> String {
    // A puzzle begins at some deck of a match, and does not say which.
    let is_puzzle = matches!(kind, TableKind::Puzzle | TableKind::Solution);
    let is_dealing_the_next = board.phase() == Phase::Deal;
    let round = if is_dealing_the_next { board.round() + 1 } else { board.round() };
    let rounds = board.round() + board.rounds_left();
    if is_puzzle {
        say!(words, "slate-round", round = round, rounds = rounds)
    } else if words.rules.terms().is_daily() {
        say!(words, "slate-daily", round = round, rounds = rounds)
    } else {
        say!(words, "deck-and-round", deck = board.deck(), round = round, rounds = rounds)
    }
}
