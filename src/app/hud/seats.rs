//! What is written by each seat: its name, what it has announced, the cards that it has played,
//! and the button that challenges it.

use bevy::prelude::*;

use super::faces::Faces;
use super::wording::Wording;
use crate::app::art::{Mood, Picture, palette};
use crate::app::play::Rules;
use crate::app::shell::{Clock, Dialog, Nav, Stage, TableKind, at_table};
use crate::app::table::{Layout, Scene, Side};
use crate::app::widgets::{El, Look, Panel, TextStyle, Ui, control, tag};
use crate::app::words::say;
use crate::host::Wait;
use crate::rules::{Call, Card, RankSet, Seat};
use crate::store::Toggle;

/// A turn's clock is shown for its last so many seconds.
const CLOCK_SHOWN: f32 = 20.0;
/// The least time for which the game sleeps between two ticks of that clock.
const SHORTEST_SLEEP: f32 = 0.02;
/// The size of a portrait, an emblem or the dealer's token beside a name.
const TOKEN_SIZE: f32 = 24.0;
/// What a tag's ends take of its line, and what each thing beside its word takes.
const TAG_ENDS: f32 = 20.0;
const TOKEN_ROOM: f32 = TOKEN_SIZE + 5.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    mut clock: ResMut<Clock>,
    scene: Res<Scene>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    faces: Res<Faces>,
    kind: Res<TableKind>,
) {
    let words = Wording::new(&ui, &rules);
    let is_for_study = !kind.is_match() && !kind.is_workshop();
    let has_trails = is_for_study || ui.preferences.is_on(Toggle::Trail);
    // The screen lags behind the rules, and the round must be under way in both.
    let is_round_on = scene.board.is_in_round() && rules.board().is_in_round();
    let has_challenges =
        kind.is_playing() && *kind != TableKind::Puzzle && scene.board.rules().challenges;
    let can_challenge = has_challenges && is_round_on && !scene.board.is_barred(scene.viewer);
    wake_for_next_second(&rules, &mut clock);
    let seconds_left = last_seconds(&rules, &clock);

    let mut shown = Vec::new();
    for steps in 0..layout.mode.seat_count() {
        let seat = layout.mode.after(scene.viewer, steps);
        let is_opponent = seat.team() != scene.viewer.team();
        let mut name_room = layout.name(layout.side(seat));
        if has_challenges && is_opponent {
            name_room = beside(name_room, layout.target(seat));
        }
        let mut name = name_tag(words, &scene, &faces, seat, name_room.width());
        if rules.is_viewers(seat) && kind.is_match() {
            name = name
                .on_press(Look::Bare, Nav::Open(Dialog::Phrases))
                .tip(say!(words, "tip-phrases"));
        }
        shown.push(in_line(name_room, layout.side(seat)).with([name]));

        let room = layout.marks(seat);
        let trouble = trouble(words, &scene, &faces, seat, seconds_left);
        let marks =
            marks(words, &scene.calls[seat], scene.board.shown(seat), trouble, room.width());
        shown.push(in_line(room, layout.side(seat)).with(marks));

        let played = if has_trails { &scene.trails[seat][..] } else { &[] };
        shown.push(in_line(layout.trail(seat), layout.side(seat)).with(trail(words, seat, played)));

        if can_challenge && is_opponent {
            shown.push(target(words, &layout, seat));
        }
    }
    ui.show(Panel::Seats, shown);
}

/// What is left of a line, beside a box at one end of it.
fn beside(line: Rect, taken: Rect) -> Rect {
    if taken.center().x < line.center().x {
        Rect { min: line.min.with_x(taken.max.x), ..line }
    } else {
        Rect { max: line.max.with_x(taken.min.x), ..line }
    }
}

/// A line whose contents keep to the end that is nearer the table's middle.
fn in_line(room: Rect, side: Side) -> El {
    let justify = match side {
        Side::Bottom => JustifyContent::Center,
        Side::Left => JustifyContent::End,
        Side::Top | Side::Right => JustifyContent::Start,
    };
    El::row(4.0).at(room).unmirrored().justify(justify)
}

/// The whole seconds that are left of this turn, once they are few.
fn last_seconds(rules: &Rules, clock: &Clock) -> Option<f32> {
    let Wait::Card { timer } = rules.wait(clock) else { return None };
    (timer.left <= CLOCK_SHOWN).then(|| timer.left.ceil())
}

/// Asks for a frame when the turn's clock next shows another number.
fn wake_for_next_second(rules: &Rules, clock: &mut Clock) {
    let Wait::Card { timer } = rules.wait(clock) else { return };
    if timer.running && timer.left > 0.0 {
        let until_shown = timer.left - CLOCK_SHOWN;
        let until_next_second = timer.left.fract();
        clock.wake_in(until_shown.max(until_next_second).max(SHORTEST_SLEEP));
    }
}

/// It lights up in the seat's turn.
fn name_tag(words: Wording, scene: &Scene, faces: &Faces, seat: Seat, width: f32) -> El {
    let picture = faces.picture(seat, Mood::Calm);
    // The others' portraits are sitting there.
    let shows_picture = seat == scene.viewer || matches!(picture, Picture::Icon(_));
    let is_dealer = scene.board.dealer() == seat;
    let before = shows_picture.then(|| El::picture(picture, TOKEN_SIZE));
    let after = is_dealer.then(|| El::picture(Picture::Icon("dealer"), TOKEN_SIZE - 4.0));
    let tokens = before.iter().chain(&after).count() as f32;

    let full_name = words.full_name(seat);
    let name =
        El::label(&full_name, TextStyle::Small).truncated(width - TAG_ENDS - tokens * TOKEN_ROOM);
    let spoken = format!("{full_name}{}{}", words.comma(), role(words, scene, seat));
    let tag = tag().min_height(27.0).spoken(spoken).with(before).with([name]).with(after);
    if scene.turn == Some(seat) {
        tag.filled(palette::SAFFRON, 14.0).edged(palette::IVORY, 2.0).ink(palette::NIGHT)
    } else {
        tag.edged(Color::NONE, 2.0).ink(words.colour(seat.team()))
    }
}

/// What a screen reader adds to a name: the first of these that is true of it.
fn role(words: Wording, scene: &Scene, seat: Seat) -> String {
    if scene.turn == Some(seat) {
        say!(words, "to-play")
    } else if scene.board.dealer() == seat {
        say!(words, "dealer", who = words.seat(seat))
    } else if seat == scene.viewer || scene.is_watching {
        say!(words, "player")
    } else if seat.team() == scene.viewer.team() {
        say!(words, "partner", who = words.seat(seat))
    } else {
        say!(words, "opponent", who = words.seat(seat))
    }
}

/// What is amiss with a seat, if anything.
fn trouble(
    words: Wording,
    scene: &Scene,
    faces: &Faces,
    seat: Seat,
    seconds_left: Option<f32>,
) -> Option<String> {
    if let Some(key) = faces.absences[seat] {
        Some(say!(words, key))
    } else if let Some(seconds) = seconds_left.filter(|_| scene.turn == Some(seat)) {
        Some(say!(words, "seconds", count = seconds))
    } else {
        scene.board.is_barred(seat).then(|| say!(words, "barred"))
    }
}

/// A seat's announcements, which give up their word if they must share the line. Once they have
/// been shown, their ranks take its place.
fn marks(
    words: Wording,
    calls: &[Call],
    shown: RankSet,
    trouble: Option<String>,
    width: f32,
) -> Vec<El> {
    let mut marks = Vec::new();
    let mut room_left = width - TAG_ENDS;
    if let Some(&first) = calls.first() {
        let pairs = calls.iter().map(|_| El::picture(Picture::Icon("pair"), TOKEN_SIZE));
        let ranks: Vec<_> = shown.iter().map(|rank| rank.to_string()).collect();
        let text = if ranks.is_empty() { words.call(first) } else { ranks.join(" · ") };
        let word = trouble.is_none().then(|| El::label(text, TextStyle::Small));
        let mark = tag().pad(6.0, 0.0).filled(palette::WRONG, 6.0).edged(palette::SAFFRON, 1.5);
        marks.push(mark.spoken("").with(pairs).with(word));
        room_left -= TAG_ENDS + TOKEN_ROOM * calls.len() as f32;
    }
    if let Some(text) = trouble {
        marks.push(tag().with([El::label(text, TextStyle::Small).truncated(room_left)]));
    }
    marks
}

/// A chip for each card that a seat has played.
fn trail(words: Wording, seat: Seat, played: &[Card]) -> Vec<El> {
    let chips = played.iter().map(|&card| {
        let who = words.seat(seat);
        El::row(0.0)
            .centred()
            .size(32.0, 26.0)
            .filled(palette::IVORY, 5.0)
            .edged(words.colour(seat.team()), 2.0)
            .ink(palette::NIGHT)
            .with([El::label(card.rank(), TextStyle::Small)])
            .spoken(say!(words, "spoken-played", who = who, card = words.card(card)))
    });
    chips.collect()
}

/// The key that opens the picker for a seat.
pub fn challenge_key(layout: &Layout, seat: Seat) -> char {
    if layout.side(seat) == Side::Left { 'x' } else { 'c' }
}

/// The button that challenges a seat. It looks the same whatever the seat holds or has played, so
/// it gives nothing away.
fn target(words: Wording, layout: &Layout, seat: Seat) -> El {
    let key = challenge_key(layout, seat);
    let room = Rect::from_center_size(layout.target(seat).center(), Vec2::splat(30.0));
    control(Look::Plain, Nav::Open(Dialog::Picker(seat)))
        .at(room)
        .filled(palette::RAISED, 15.0)
        .with([El::icon("target", 18.0)])
        .key(key)
        .tip(say!(words, "tip-challenge", key = key.to_ascii_uppercase().to_string()))
        .spoken(say!(words, "picker-title", name = words.seat(seat)))
}
