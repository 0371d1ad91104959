//! The scoreboard, the deck's progress, and the counts of the stock and the piles.

use bevy::prelude::*;

use super::wording::{team_colour, team_name};
use crate::app::shell::Stage;
use crate::app::table::{Holds, Layout, PLAYER, Scene, Zone, at_table};
use crate::app::theme::widgets::{pill, plate};
use crate::app::theme::{El, Panel, Type, Ui, Words, palette, say};
use crate::rules::{Phase, Team};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

/// Where a team's score stands, and so where its points fly.
pub fn score_spot(layout: &Layout, team: Team) -> Vec2 {
    let is_left = (team == PLAYER.team()) != layout.mirrored;
    layout.scoreboard().center() + Vec2::X * if is_left { -96.0 } else { 96.0 }
}

fn describe(mut ui: Ui, scene: Res<Scene>, layout: Res<Layout>, zones: Query<(&Zone, &Holds)>) {
    let count =
        |wanted| zones.iter().find(|(zone, _)| **zone == wanted).map_or(0, |(_, c)| c.len());
    let piles = Team::ALL.map(|team| {
        let name = El::label(team_name(&ui, layout.mode, team), Type::Small).ink(team_colour(team));
        let label = pill().with([name, El::label(count(Zone::Pile(team)), Type::Strong)]);
        El::row(0.0).centred().at(layout.pile_label(team)).with([label.pad(10.0, 0.0)])
    });
    let facts = deck_facts(&ui, &scene, count(Zone::Stock)).at(layout.deck_facts());
    let scoreboard = scoreboard(&ui, &scene).at(layout.scoreboard());
    ui.show(Panel::Score, [scoreboard, facts].into_iter().chain(piles));
}

fn scoreboard(words: &Words, scene: &Scene) -> El {
    let target = scene.board.target();
    let side = |team: Team, from: JustifyContent| {
        let (score, colour) = (scene.score[team], team_colour(team));
        let share = f32::from(score.min(target)) / f32::from(target);
        let bar = El::row(0.0).size(104.0 * share, 6.0).filled(colour, 3.0);
        let track = El::row(0.0).size(104.0, 6.0).filled(palette::HOVERED, 3.0).justify(from);
        El::column(0.0).centred().grow().ink(colour).with([
            El::label(team_name(words, scene.board.mode(), team), Type::Small),
            El::label(score, Type::Title),
            track.with([bar]),
        ])
    };
    let goal = El::column(0.0).centred().width(66.0).ink(palette::BRASS).with([
        El::icon("crown", 22.0),
        El::label(target, Type::Heading),
        El::label(say!(words, "to-win"), Type::Small).muted(),
    ]);
    plate(El::row(0.0).pad(8.0, 0.0)).with([
        side(PLAYER.team(), JustifyContent::FlexStart),
        goal,
        side(!PLAYER.team(), JustifyContent::FlexEnd),
    ])
}

fn deck_facts(words: &Words, scene: &Scene, stock: usize) -> El {
    let board = &scene.board;
    // Between rounds the next one is being dealt.
    let round = board.round() + u8::from(board.phase() == Phase::Deal);
    let rounds = board.round() + board.rounds_left();
    let lines = [
        say!(words, "deck-and-round", deck = board.deck(), round = round, rounds = rounds),
        say!(words, "stock", count = stock),
    ];
    let tie = scene.tie.map(|rank| {
        let label = El::label(say!(words, "tie-on", rank = rank.number()), Type::Small);
        pill().edged(palette::SAFFRON, 1.5).ink(palette::SAFFRON).with([label])
    });
    let facts = El::column(3.0).align(AlignItems::FlexStart).justify(JustifyContent::Center);
    facts.with(lines.map(|line| El::label(line, Type::Small))).with(tie)
}
