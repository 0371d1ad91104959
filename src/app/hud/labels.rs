//! The small words that stand beside the cards: a darba's, the count's, and whose turn it is.

use bevy::prelude::*;

use super::faces::Faces;
use super::prompt::in_prompt;
use super::wording::{Wording, left_to_right};
use crate::app::art::{CARD_ASPECT, Mood, palette};
use crate::app::play::{Director, Rules};
use crate::app::shell::{Stage, TableKind, at_match, at_table};
use crate::app::table::{Cards, Layout, Marks, OpenCard, Place, Scene, Zone};
use crate::app::widgets::{El, Panel, TextStyle, Ui, pill, plate};
use crate::app::words::say;
use crate::rules::{FREE_CARDS, Team};
use crate::store::Toggle;

/// Labels that give way to whatever else has been put in the prompt's room.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdleLabels;

pub fn plugin(app: &mut App) {
    let beside_cards = (open_card, pending_darba, count).chain().run_if(at_table);
    let turn = your_turn.run_if(at_match).in_set(IdleLabels);
    app.add_systems(Update, beside_cards.in_set(Stage::Describe))
        .add_systems(Update, turn.in_set(Stage::Overlay));
}

/// A tab on the card that a darba can hit, with the face of whoever laid it.
fn open_card(
    mut ui: Ui,
    scene: Res<Scene>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    faces: Res<Faces>,
    cards: Cards,
) {
    let Some(OpenCard { laid_by, card }) = scene.open_card else { return };
    let Some(place) = cards.places(Zone::Table(card.rank())).next() else { return };

    let colour = Wording::new(&ui, &rules).colour(laid_by.team());
    let face = El::picture(faces.picture(laid_by, Mood::Calm), 24.0);
    let tab = El::row(2.0)
        .pad(3.0, 2.0)
        .filled(colour, 14.0)
        .ink(palette::NIGHT)
        .with([face, El::icon("target", 20.0)]);

    let pose = place.pose(&layout, 0.0);
    let above_card = pose.at - Vec2::Y * (pose.width * CARD_ASPECT / 2.0 + 17.0);
    let room = Rect::from_center_size(above_card, Vec2::new(60.0, 28.0));
    ui.show(Panel::Score, [El::row(0.0).centred().at(room).with([tab]).spoken("")]);
}

/// What the darba that can still grow is worth, and to whom.
fn pending_darba(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>, layout: Res<Layout>) {
    let Some(darba) = scene.darba else { return };
    let is_waiting = scene.board.darba() == Some(darba);
    if !is_waiting {
        return;
    }
    let words = Wording::new(&ui, &rules);
    let colour = words.colour(darba.seat.team());
    let points = left_to_right(&format!("+{}", darba.points()));
    let stake = format!("{points} {}", words.seat(darba.seat));
    let label = plate(El::column(0.0).centred().pad(6.0, 3.0)).edged(colour, 1.5).with([
        El::label(stake, TextStyle::Small).ink(colour).truncated(116.0),
        El::prose(say!(words, "darba-pending"), TextStyle::Small).centred(),
    ]);
    let room = El::column(0.0).justify(JustifyContent::Center).at(layout.darba_label());
    ui.show(Panel::Score, [room.with([label])]);
}

/// How many cards of each pile have been counted.
fn count(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>, layout: Res<Layout>) {
    let Some(counted) = scene.counted else { return };
    let words = Wording::new(&ui, &rules);
    let tallies = scene.sides().map(|team| tally(words, &layout, team, counted[team]));
    ui.show(Panel::Score, tallies);
}

fn tally(words: Wording, layout: &Layout, team: Team, count: u8) -> El {
    let first_card = Place::Counted { team, index: 0 }.pose(layout, 0.0).at;
    let backwards = if layout.mirrored { Vec2::X } else { Vec2::NEG_X };
    let room = Rect::from_center_size(first_card + backwards * 80.0, Vec2::new(72.0, 58.0));
    let edge = if count > FREE_CARDS { palette::SAFFRON } else { palette::EDGE };
    let number = El::label(count, TextStyle::Title).ink(words.colour(team));
    plate(El::row(0.0).centred()).edged(edge, 2.5).at(room).with([number])
}

fn your_turn(
    mut ui: Ui,
    scene: Res<Scene>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    marks: Res<Marks>,
    director: Res<Director>,
    kind: Res<TableKind>,
) {
    if ui.shows(Panel::Prompt) || !kind.is_playing() {
        return;
    }
    let words = Wording::new(&ui, &rules);
    let board = &scene.board;
    let line = |text, style| pill().pad(18.0, 3.0).with([El::label(text, style).truncated(700.0)]);
    let mut lines = Vec::new();

    let is_last_round = board.rounds_left() == 0 && board.turn().is_some();
    if is_last_round && board.dealer() == scene.viewer && board.rules().dealer_five {
        lines.push(
            line(say!(words, "dealer-reminder"), TextStyle::Small).ink(palette::PALE_SAFFRON),
        );
    }
    if marks.waiting.is_some() {
        lines.push(line(say!(words, "chosen-ahead"), TextStyle::Small));
    } else if scene.is_my_turn() && director.is_idle() {
        let previews = ui.preferences.is_on(Toggle::CapturePreview);
        let text = match marks.pointed {
            Some(card) if previews => words.preview(board, card),
            _ => say!(words, "your-turn"),
        };
        lines.push(line(text, TextStyle::Strong).edged(palette::SAFFRON, 1.5));
    }
    ui.show(Panel::Prompt, in_prompt(&layout, El::column(4.0).centred().with(lines)));
}
