//! The small words that stand beside the cards: a darba's, the count's, and whose turn it is.

use bevy::prelude::*;

use super::cast::Cast;
use super::prompt::in_prompt;
use super::wording::Wording;
use crate::app::art::{CARD_ASPECT, Mood, palette};
use crate::app::play::{Director, Rules};
use crate::app::shell::{Screen, Stage};
use crate::app::table::{Cards, Layout, Marks, Place, Scene, Zone, at_table};
use crate::app::widgets::{El, Panel, Type, Ui, pill, plate};
use crate::app::words::say;
use crate::rules::FREE_CARDS;
use crate::store::Toggle;

/// Labels that give way to whatever else has been put in the prompt's room.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdleLabels;

pub fn plugin(app: &mut App) {
    let beside_cards = (open_card, pending_darba, count).chain().run_if(at_table);
    let turn = your_turn.run_if(in_state(Screen::Match)).in_set(IdleLabels);
    app.add_systems(Update, beside_cards.in_set(Stage::Describe))
        .add_systems(Update, turn.in_set(Stage::Overlay));
}

/// A tab on the card that a darba can hit, with the face of whoever laid it.
fn open_card(
    mut ui: Ui,
    (scene, rules, layout, cast): (Res<Scene>, Res<Rules>, Res<Layout>, Res<Cast>),
    (cards, places): (Cards, Query<&Place>),
) {
    let Some((seat, card)) = scene.open_card else { return };
    let lying = cards.in_zone(Zone::Table(card.rank())).first();
    let Some(pose) = lying.and_then(|&card| places.get(card).ok()).map(|it| it.pose(&layout, 0.0))
    else {
        return;
    };
    let colour = Wording::new(&ui, &rules).colour(seat.team());
    let face = El::picture(cast.picture(&rules, seat, Mood::Calm), 24.0);
    let tab = El::row(2.0).pad(3.0, 2.0).filled(colour, 14.0).ink(palette::NIGHT);
    let above = pose.at - Vec2::Y * (pose.width * CARD_ASPECT / 2.0 + 17.0);
    let room = El::row(0.0).centred().at(Rect::from_center_size(above, Vec2::new(60.0, 28.0)));
    ui.show(Panel::Score, [room.with([tab.with([face, El::icon("target", 20.0)])]).spoken("")]);
}

/// What the darba that can still grow is worth, and to whom.
fn pending_darba(mut ui: Ui, (scene, rules, layout): (Res<Scene>, Res<Rules>, Res<Layout>)) {
    let Some(darba) = scene.darba.filter(|_| scene.darba == scene.board.darba()) else { return };
    let words = Wording::new(&ui, &rules);
    let colour = words.colour(darba.seat.team());
    let stake = format!("\u{2066}+{}\u{2069} {}", darba.points(), words.seat(darba.seat));
    let label = plate(El::column(0.0).centred().pad(6.0, 3.0)).edged(colour, 1.5).with([
        El::label(stake, Type::Small).ink(colour).within(116.0),
        El::prose(say!(words, "darba-pending"), Type::Small).centred(),
    ]);
    ui.show(
        Panel::Score,
        [El::column(0.0).justify(JustifyContent::Center).at(layout.darba_label()).with([label])],
    );
}

fn count(mut ui: Ui, (scene, rules, layout): (Res<Scene>, Res<Rules>, Res<Layout>)) {
    let Some(counted) = scene.counted else { return };
    let tallies = scene.sides().map(|team| {
        let first = Place::Counted { team, index: 0 }.pose(&layout, 0.0).at;
        let beside = first + Vec2::X * if layout.mirrored { 80.0 } else { -80.0 };
        let number =
            El::label(counted[team], Type::Title).ink(Wording::new(&ui, &rules).colour(team));
        let edge = if counted[team] > FREE_CARDS { palette::SAFFRON } else { palette::EDGE };
        let room = Rect::from_center_size(beside, Vec2::new(72.0, 58.0));
        plate(El::row(0.0).centred()).edged(edge, 2.5).at(room).with([number])
    });
    ui.show(Panel::Score, tallies);
}

fn your_turn(
    mut ui: Ui,
    (scene, rules, layout): (Res<Scene>, Res<Rules>, Res<Layout>),
    (marks, director): (Res<Marks>, Res<Director>),
) {
    if ui.shows(Panel::Prompt) || !rules.is_playing() {
        return;
    }
    let (words, board) = (Wording::new(&ui, &rules), &scene.board);
    let line = |text, style| pill().pad(18.0, 3.0).with([El::label(text, style).within(700.0)]);
    let mut lines = Vec::new();
    let is_last_round = board.rounds_left() == 0 && board.turn().is_some();
    if is_last_round && board.dealer() == scene.viewer && board.rules().dealer_five {
        lines.push(line(say!(words, "dealer-reminder"), Type::Small).ink(palette::PALE_SAFFRON));
    }
    if marks.waiting.is_some() {
        lines.push(line(say!(words, "chosen-ahead"), Type::Small));
    } else if scene.is_my_turn() && director.is_idle() {
        let previewed = marks.pointed.filter(|_| ui.preferences.is_on(Toggle::CapturePreview));
        let text =
            previewed.map_or_else(|| say!(words, "your-turn"), |card| words.preview(board, card));
        lines.push(line(text, Type::Strong).edged(palette::SAFFRON, 1.5));
    }
    ui.show(Panel::Prompt, in_prompt(&layout, El::column(4.0).centred().with(lines)));
}
