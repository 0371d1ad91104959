//! The line above the player's hand, which is where they are looking: a refusal, the challenge
//! window, a hint, what a card would take, or whose turn it is.

use bevy::prelude::*;

use super::wording;
use crate::app::play::{Director, Hint, Refused, Rules, Seats};
use crate::app::shell::{Flags, Intent, Preferences, Screen, Stage};
use crate::app::table::{Layout, Marks, PLAYER, Scene, at_table};
use crate::app::theme::widgets::{control, key_cap, pill, plate};
use crate::app::theme::{El, Look, Panel, Type, Ui, Words, palette, say};
use crate::rules::{Board, Card};
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    let prompts = (prompt.run_if(in_state(Screen::Match)), refusal.run_if(at_table)).chain();
    app.add_systems(Update, prompts.in_set(Stage::Describe));
}

/// A box with an icon and a sentence or two, as wide as they need.
pub fn speech_box(icon: &'static str, colour: Color, text: String) -> El {
    let frame = plate(El::row(12.0).pad(16.0, 8.0)).edged(colour, 2.0);
    let frame = frame.style(|node| node.max_width = percent(100));
    frame.with([El::icon(icon, 26.0).ink(colour), El::prose(text, Type::Body)])
}

fn refusal(
    mut ui: Ui,
    (refused, rules, layout): (Res<Refused>, Res<Rules>, Res<Layout>),
    (seats, screen): (Res<Seats>, Res<State<Screen>>),
) {
    if let Some((refusal, _)) = refused.0 {
        let why = speech_box("warning", palette::THEM, wording::refusal(&ui, &rules, refusal));
        // The countdown and a coach's words must stay in sight.
        let is_taken = seats.countdown().is_some() || *screen != Screen::Match;
        let place = El::column(0.0).centred().at(layout.prompt());
        ui.show(
            Panel::Tip,
            [place.moved(Vec2::Y * if is_taken { -84.0 } else { 0.0 }).with([why])],
        );
    }
}

fn prompt(
    mut ui: Ui,
    (scene, layout, marks): (Res<Scene>, Res<Layout>, Res<Marks>),
    (seats, hint, director, refused): (Res<Seats>, Res<Hint>, Res<Director>, Res<Refused>),
    (flags, preferences): (Res<Flags>, Res<Preferences>),
) {
    if !director.is_idle() || refused.0.is_some() && seats.countdown().is_none() {
        return;
    }
    let board = &scene.board;
    let mut lines = Vec::new();
    if let Some((left, length)) = seats.countdown() {
        lines.push(countdown(&ui, left, length));
    } else if let Some((card, reason)) = hint.advice {
        lines.push(speech_box("hint", palette::US, wording::reason(&ui, card, reason)));
    } else {
        if scene.turn == Some(PLAYER) && !flags.autoplay {
            let previewed = marks.pointed.filter(|_| preferences.is_on(Toggle::CapturePreview));
            let text = previewed.map_or_else(|| say!(ui, "your-turn"), |c| preview(&ui, board, c));
            let line = pill().pad(18.0, 4.0).edged(palette::SAFFRON, 1.5);
            lines.push(line.with([El::label(text, Type::Strong)]));
        }
        let is_last_round = board.rounds_left() == 0 && scene.turn.is_some();
        if is_last_round && board.dealer() == PLAYER && board.rules().dealer_five {
            let stake = El::label(say!(ui, "dealer-reminder"), Type::Small);
            lines.insert(0, pill().with([stake.ink(palette::PALE_SAFFRON)]));
        }
    }
    let place = El::column(4.0).centred().at(layout.prompt());
    ui.show(Panel::Prompt, [place.with(lines).moved(Vec2::Y * -6.0)]);
}

fn preview(words: &Words, board: &Board, card: Card) -> String {
    let preview = board.preview(card.rank());
    if preview.takes.is_empty() {
        return say!(words, "preview-lays");
    }
    let mut parts = vec![say!(words, "preview-takes", count = preview.takes.len())];
    parts
        .extend(preview.darba.map(|level| say!(words, &format!("award-darba-{}", level.points()))));
    parts.extend(preview.missa.then(|| say!(words, "award-missa")));
    parts.join(" · ")
}

fn countdown(words: &Words, left: f32, length: f32) -> El {
    const BAR: f32 = 380.0;
    let share = if length > 0.0 { left / length } else { 0.0 };
    let bar = El::row(0.0).size(BAR * share, 7.0).filled(palette::SAFFRON, 4.0);
    let text = El::column(6.0).centred().with([
        El::label(say!(words, "challenge-window"), Type::Body),
        El::row(0.0).size(BAR, 7.0).filled(palette::HOVERED, 4.0).with([bar]),
    ]);
    let seconds = El::label(left.ceil(), Type::Title).ink(palette::SAFFRON);
    let skip = control(Look::Quiet, Intent::Continue).pad(8.0, 8.0);
    plate(El::row(14.0).pad(16.0, 8.0)).with([
        El::row(0.0).centred().width(44.0).with([seconds]),
        text,
        skip.with([key_cap(say!(words, "key-space"))]),
    ])
}
