//! Each seat: its face and name plate, whose turn it is, who deals, who has announced, the cards
//! that it has played, and the target icon.

use bevy::prelude::*;

use super::faces::Faces;
use super::wording::Wording;
use crate::app::art::{Picture, palette};
use crate::app::play::Rules;
use crate::app::shell::{Clock, Dialog, Nav, Stage, TableKind, at_table};
use crate::app::table::{Layout, PORTRAIT_SIZE, Scene, Side};
use crate::app::widgets::{El, Intent, Look, Panel, TextStyle, Ui, icon_button, pill, plate};
use crate::app::words::say;
use crate::host::Wait;
use crate::notation::Player;
use crate::rules::{Board, Call, Card, Phase, Seat};
use crate::store::Toggle;

/// A turn's clock is shown for its last so many seconds.
const CLOCK_SHOWN: f32 = 20.0;
/// The least time for which the game sleeps between two ticks of that clock.
const SHORTEST_SLEEP: f32 = 0.02;
/// The width that a line on a name plate may take.
const PLATE_ROOM: f32 = 150.0;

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
    let has_trails = !kind.is_match() || ui.preferences.is_on(Toggle::Trail);
    let can_challenge =
        kind.is_playing() && *kind != TableKind::Puzzle && scene.board.rules().challenges;
    let seconds_left = turn_clock(&rules, &mut clock);

    let mut shown = Vec::new();
    for steps in 0..layout.mode.seat_count() {
        let seat = layout.mode.after(scene.viewer, steps);
        let picture = faces.picture(seat, faces.moods[seat]);
        shown.push(portrait(words, &scene, seat, picture).at(layout.portrait(seat)));

        let status = match faces.absences[seat] {
            Some(key) => say!(words, key),
            None => status(words, &scene, seat, seconds_left),
        };
        shown.push(name_plate(words, &scene, seat, &status).at(layout.plate(seat)));

        let played = if has_trails { &scene.trails[seat][..] } else { &[] };
        shown.push(trail(words, seat, played).at(layout.trail(seat)));

        if can_challenge && seat.team() != scene.viewer.team() {
            shown.push(target(words, &scene, &layout, seat).at(layout.target(seat)));
        }
    }
    ui.show(Panel::Seats, shown);
}

/// The whole seconds that are left of this turn, once they are few. It asks for a frame when
/// that number next changes.
fn turn_clock(rules: &Rules, clock: &mut Clock) -> Option<f32> {
    let Wait::Card { timer } = rules.wait(clock) else { return None };
    if timer.running && timer.left > 0.0 {
        let until_shown = timer.left - CLOCK_SHOWN;
        let until_next_second = timer.left.fract();
        clock.wake_in(until_shown.max(until_next_second).max(SHORTEST_SLEEP));
    }
    (timer.left <= CLOCK_SHOWN).then(|| timer.left.ceil())
}

/// A box within a portrait, whose middle is so far from the portrait's.
fn on_portrait(offset: Vec2, size: Vec2) -> Rect {
    Rect::from_center_size(offset + PORTRAIT_SIZE / 2.0, size)
}

fn portrait(words: Wording, scene: &Scene, seat: Seat, picture: Picture) -> El {
    let is_to_play = scene.turn == Some(seat);
    let colour = if is_to_play { palette::SAFFRON } else { words.colour(seat.team()) };
    let ring = El::row(0.0)
        .filled(colour, PORTRAIT_SIZE)
        .at(on_portrait(Vec2::ZERO, Vec2::splat(PORTRAIT_SIZE + 3.0)));
    let face =
        El::picture(picture, PORTRAIT_SIZE).at(on_portrait(Vec2::ZERO, Vec2::splat(PORTRAIT_SIZE)));
    let is_dealer = scene.board.dealer() == seat;
    let dealer_token = El::picture(Picture::Icon("dealer"), 28.0)
        .at(on_portrait(Vec2::new(30.0, -24.0), Vec2::splat(28.0)))
        .faded(if is_dealer { 1.0 } else { 0.0 });
    let badge = call_badge(words, &scene.calls[seat]);
    El::row(0.0).with([ring, face, dealer_token]).with(badge).spoken("")
}

/// What a seat has announced in this round, if anything.
fn call_badge(words: Wording, calls: &[Call]) -> Option<El> {
    let &first = calls.first()?;
    let times = (calls.len() > 1).then(|| El::label(format!("×{}", calls.len()), TextStyle::Small));
    let badge = pill()
        .pad(7.0, 0.0)
        .filled(palette::SAFFRON, 16.0)
        .edged(palette::NIGHT, 1.5)
        .ink(palette::NIGHT)
        .with([El::label(words.call(first), TextStyle::Small)])
        .with(times);
    let room = on_portrait(Vec2::new(0.0, 27.0), Vec2::new(140.0, 26.0));
    Some(El::row(0.0).centred().at(room).with([badge]))
}

/// The line under a seat's name: the first of these that is true of it.
fn status(words: Wording, scene: &Scene, seat: Seat, seconds_left: Option<f32>) -> String {
    let is_partner = seat != scene.viewer && seat.team() == scene.viewer.team();
    if scene.board.is_barred(seat) {
        say!(words, "barred")
    } else if scene.turn == Some(seat) {
        let to_play = say!(words, "to-play");
        match seconds_left {
            Some(seconds) => format!("{to_play} · {seconds}"),
            None => to_play,
        }
    } else if scene.board.dealer() == seat {
        say!(words, "dealer")
    } else if is_partner {
        say!(words, "partner")
    } else if let Some(Player::Bot(level)) = words.rules.terms().player(seat)
        && words.regular(level).is_none()
    {
        words.name("level", level)
    } else if seat == scene.viewer {
        say!(words, "player")
    } else {
        say!(words, "opponent")
    }
}

fn name_plate(words: Wording, scene: &Scene, seat: Seat, status: &str) -> El {
    let is_to_play = scene.turn == Some(seat);
    let full_name = words.full_name(seat);
    let name = El::label(&full_name, TextStyle::Strong)
        .ink(words.colour(seat.team()))
        .truncated(PLATE_ROOM)
        .style(|node| node.margin.bottom = px(-3));
    let status_line = El::label(status, TextStyle::Small)
        .ink(if is_to_play { palette::SAFFRON } else { palette::MUTED })
        .truncated(PLATE_ROOM);
    let frame = plate(El::column(0.0).centred())
        .with([name, status_line])
        .spoken(format!("{full_name}, {status}"));
    if is_to_play { frame.edged(palette::SAFFRON, 3.0) } else { frame }
}

/// A chip for each card that a seat has played.
fn trail(words: Wording, seat: Seat, played: &[Card]) -> El {
    let chips = played.iter().map(|&card| {
        let who = words.full_name(seat);
        El::row(0.0)
            .centred()
            .size(32.0, 26.0)
            .filled(palette::IVORY, 5.0)
            .edged(words.colour(seat.team()), 2.0)
            .ink(palette::NIGHT)
            .with([El::label(card.rank(), TextStyle::Small)])
            .spoken(say!(words, "spoken-played", who = who, card = words.card(card)))
    });
    El::row(4.0).centred().with(chips)
}

/// The key that opens the picker for a seat.
pub fn challenge_key(layout: &Layout, seat: Seat) -> char {
    if layout.side(seat) == Side::Left { 'x' } else { 'c' }
}

/// Whether a round is under way, and so a challenge can be made.
pub fn takes_challenges(board: &Board) -> bool {
    matches!(board.phase(), Phase::Play | Phase::Settle)
}

/// The button that challenges a seat. It looks the same whatever the seat holds or has played, so
/// it gives nothing away.
fn target(words: Wording, scene: &Scene, layout: &Layout, seat: Seat) -> El {
    if scene.board.is_barred(scene.viewer) {
        let barred = icon_button(Look::Plain, "barred", Intent::NONE).ink(palette::THEM);
        return barred.tip(say!(words, "tip-barred"));
    }
    // The screen lags behind the rules, and the round must be under way in both.
    let is_open = takes_challenges(&scene.board) && takes_challenges(words.rules.board());
    let open_picker = Intent::when(is_open, Nav::Open(Dialog::Picker(seat)));
    let key = challenge_key(layout, seat);
    icon_button(Look::Plain, "target", open_picker)
        .key(key)
        .tip(say!(words, "tip-challenge", key = key.to_ascii_uppercase().to_string()))
        .spoken(say!(words, "picker-title", name = words.seat(seat)))
}
