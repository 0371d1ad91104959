//! The small words that stand beside the cards: a darba's, the stacks', and whose turn it is.

use bevy::prelude::*;

use super::prompt::in_prompt;
use super::wording::Wording;
use crate::app::art::{CARD_ASPECT, palette};
use crate::app::play::{Director, Rules};
use crate::app::shell::{Stage, TableKind, at_match, at_table, no_dialog};
use crate::app::table::{Cards, Layout, Marks, OpenCard, Place, Scene, Zone};
use crate::app::widgets::{El, Panel, TextStyle, Ui, tag};
use crate::app::words::say;
use crate::rules::Team;
use crate::store::Toggle;

/// Labels that give way to whatever else has been put in the prompt's room.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdleLabels;

pub fn plugin(app: &mut App) {
    let beside_cards =
        (open_card, pending_darba, stacks, count.run_if(no_dialog)).chain().run_if(at_table);
    let turn = your_turn.run_if(at_match).in_set(IdleLabels);
    app.add_systems(Update, beside_cards.in_set(Stage::Describe))
        .add_systems(Update, turn.in_set(Stage::Overlay));
}

/// A flat hand on the corner of the card that a darba can hit, in the colour of who laid it.
fn open_card(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>, layout: Res<Layout>, cards: Cards) {
    const SIZE: f32 = 30.0;
    let Some(OpenCard { laid_by, card }) = scene.open_card else { return };
    let Some(place) = cards.places(Zone::Table(card.rank())).next() else { return };

    let pose = place.pose(&layout, 0.0);
    let corner = pose.at + Vec2::new(1.0, -CARD_ASPECT) * pose.width / 2.0;
    let room = Rect::from_center_size(corner + Vec2::new(-14.0, 6.0), Vec2::splat(SIZE));
    let badge = El::row(0.0)
        .centred()
        .at(room)
        .filled(Wording::new(&ui, &rules).colour(laid_by.team()), SIZE)
        .edged(palette::NIGHT, 1.5)
        .with([El::icon("slap", 20.0).ink(palette::NIGHT)]);
    ui.show(Panel::Score, [badge.spoken("")]);
}

/// What the darba that can still grow is worth, and to whom.
fn pending_darba(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>, layout: Res<Layout>) {
    let Some(darba) = scene.darba else { return };
    let is_waiting = scene.board.darba() == Some(darba) && scene.turn.is_some();
    if !is_waiting {
        return;
    }
    let words = Wording::new(&ui, &rules);
    let room = layout.darba_label();
    let stake = format!("+{} {}", darba.points(), words.seat(darba.seat));
    let label = El::column(0.0)
        .centred()
        .pad(8.0, 1.0)
        .filled(words.colour(darba.seat.team()), 10.0)
        .edged(palette::NIGHT, 1.5)
        .ink(palette::NIGHT)
        .with([
            El::label(stake, TextStyle::Strong).truncated(room.width() - 20.0),
            El::prose(say!(words, "darba-pending"), TextStyle::Small).centred(),
        ]);
    let at_foot = El::column(0.0).align(AlignItems::Center).justify(JustifyContent::FlexEnd);
    ui.show(Panel::Score, [at_foot.at(room).with([label])]);
}

/// How many cards the stock and each pile hold. They are plain and small, so that nobody takes
/// them for points.
fn stacks(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>, layout: Res<Layout>, cards: Cards) {
    let words = Wording::new(&ui, &rules);
    let count = cards.in_zone(Zone::Stock).len();
    let is_in_corner = matches!(cards.places(Zone::Stock).next(), Some(Place::Stock { .. }));
    let number = is_in_corner.then(|| tag().with([El::label(count, TextStyle::Small)]));
    let stock = El::row(0.0)
        .centred()
        .at(Rect::from_center_size(layout.stock() - Vec2::Y * 3.0, Vec2::new(60.0, 28.0)))
        .spoken(say!(words, "stock", count = count))
        .with(number);

    let piles = scene.sides().map(|team| {
        let count = cards.in_zone(Zone::Pile(team)).len();
        let text = say!(words, "pile", count = count);
        let spoken = say!(words, "spoken-line", who = words.team(team), what = &text);
        let is_there = count > 0 && scene.counted.is_none();
        let label = tag().with([El::label(text, TextStyle::Small).ink(words.colour(team))]);
        El::row(0.0)
            .centred()
            .at(layout.pile_label(team))
            .spoken(spoken)
            .with(is_there.then_some(label))
    });
    ui.show(Panel::Score, [stock]);
    ui.show(Panel::Score, piles);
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
    let room = Rect::from_center_size(first_card + backwards * 74.0, Vec2::new(72.0, 58.0));
    let number = El::label(count, TextStyle::Score).ink(words.colour(team));
    El::row(0.0).centred().at(room).with([number])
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
    // They are written on the cloth, between the hands that rest there.
    let line =
        |text, style| El::prose(text, style).centred().style(|node| node.max_width = px(490));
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
        lines.push(line(text, TextStyle::Heading));
    }
    ui.show(Panel::Prompt, in_prompt(&layout, El::column(0.0).centred().with(lines)));
}
