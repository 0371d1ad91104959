//! Each seat: its face and name plate, whose turn it is, who deals, who has announced, the cards
//! that it has played, and the target icon.

use bevy::prelude::*;

use super::cast::{Cast, regular};
use super::wording::Wording;
use crate::app::art::Picture;
use crate::app::art::palette;
use crate::app::play::Rules;
use crate::app::shell::{Clock, Dialog, Nav, Screen, Stage};
use crate::app::table::{Layout, PORTRAIT, Scene, Side, at_table};
use crate::app::widgets::{El, Intent, Look, Panel, Type, Ui, icon_button, pill, plate};
use crate::app::words::say;
use crate::host::Wait;
use crate::notation::Player;
use crate::rules::{Phase, Seat};
use crate::store::Toggle;

/// A turn's clock is shown for its last so many seconds.
const CLOCK_SHOWN: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (scene, rules, layout, cast): (Res<Scene>, Res<Rules>, Res<Layout>, Res<Cast>),
    (screen, mut clock): (Res<State<Screen>>, ResMut<Clock>),
) {
    let words = Wording::new(&ui, &rules);
    let has_trails = *screen != Screen::Match || ui.preferences.is_on(Toggle::Trail);
    let seconds_left = turn_clock(&rules, &mut clock);
    let mut shown = Vec::new();
    for seat in (0..layout.mode.seat_count()).map(|steps| layout.mode.after(scene.viewer, steps)) {
        let picture = cast.picture(&rules, seat, cast.moods[seat]);
        shown.push(portrait(words, &scene, seat, picture).at(layout.portrait(seat)));
        shown.push(
            name_plate(words, &scene, seat, seconds_left, cast.absences[seat])
                .at(layout.plate(seat)),
        );
        shown.push(trail(words, &scene, seat, has_trails).at(layout.trail(seat)));
        if rules.is_playing()
            && *screen != Screen::Puzzle
            && scene.board.rules().challenges
            && seat.team() != scene.viewer.team()
        {
            shown.push(target(words, &scene, &layout, seat).at(layout.target(seat)));
        }
    }
    ui.show(Panel::Seats, shown);
}

/// The whole seconds that are left of this turn, once they are few.
fn turn_clock(rules: &Rules, clock: &mut Clock) -> Option<f32> {
    let Wait::Card { timer } = rules.wait(clock) else { return None };
    if timer.running && timer.left > 0.0 {
        let until_change = (timer.left - CLOCK_SHOWN).max(timer.left.fract()).max(0.02);
        clock.is_before(clock.now + f64::from(until_change));
    }
    (timer.left <= CLOCK_SHOWN).then(|| timer.left.ceil())
}

fn portrait(words: Wording, scene: &Scene, seat: Seat, picture: Picture) -> El {
    let spot = |x, y, size: Vec2| Rect::from_center_size(Vec2::new(x, y) + PORTRAIT / 2.0, size);
    let ring = if scene.turn == Some(seat) { palette::SAFFRON } else { words.colour(seat.team()) };
    let ring = El::row(0.0).filled(ring, PORTRAIT).at(spot(0.0, 0.0, Vec2::splat(PORTRAIT + 3.0)));
    let face = El::picture(picture, PORTRAIT).at(spot(0.0, 0.0, Vec2::splat(PORTRAIT)));
    let token = El::picture(Picture::Icon("dealer"), 28.0).at(spot(30.0, -24.0, Vec2::splat(28.0)));
    let calls = &scene.calls[seat];
    let announced = calls.first().map(|&first| {
        let times = (calls.len() > 1).then(|| El::label(format!("×{}", calls.len()), Type::Small));
        let badge = pill().pad(7.0, 0.0).filled(palette::SAFFRON, 16.0).edged(palette::NIGHT, 1.5);
        let badge = badge.ink(palette::NIGHT).with([El::label(words.call(first), Type::Small)]);
        let room = spot(0.0, 27.0, Vec2::new(140.0, 26.0));
        El::row(0.0).centred().at(room).with([badge.with(times)])
    });
    let token = token.faded(f32::from(scene.board.dealer() == seat));
    El::row(0.0).with([ring, face, token]).with(announced).spoken("")
}

fn name_plate(
    words: Wording,
    scene: &Scene,
    seat: Seat,
    seconds_left: Option<f32>,
    absence: Option<&str>,
) -> El {
    const ROOM: f32 = 150.0;
    let is_to_play = scene.turn == Some(seat);
    let is_partner = seat != scene.viewer && seat.team() == scene.viewer.team();
    let role = match (words.rules.terms().player(seat), seconds_left) {
        _ if let Some(key) = absence => say!(words, key),
        _ if scene.board.is_barred(seat) => say!(words, "barred"),
        (_, Some(seconds)) if is_to_play => format!("{} · {seconds}", say!(words, "to-play")),
        _ if is_to_play => say!(words, "to-play"),
        _ if scene.board.dealer() == seat => say!(words, "dealer"),
        _ if is_partner => say!(words, "partner"),
        (Some(Player::Bot(level)), _) if regular(level).is_none() => words.name("level", level),
        _ => say!(words, if seat == scene.viewer { "player" } else { "opponent" }),
    };
    let role_ink = if is_to_play { palette::SAFFRON } else { palette::MUTED };
    let name = El::label(words.full_name(seat), Type::Strong).ink(words.colour(seat.team()));
    let spoken = format!("{}, {role}", words.full_name(seat));
    let frame = plate(El::column(0.0).centred())
        .with([
            name.within(ROOM).style(|node| node.margin.bottom = px(-3)),
            El::label(role, Type::Small).ink(role_ink).within(ROOM),
        ])
        .spoken(spoken);
    if is_to_play { frame.edged(palette::SAFFRON, 3.0) } else { frame }
}

fn trail(words: Wording, scene: &Scene, seat: Seat, is_shown: bool) -> El {
    let cards = if is_shown { &scene.trails[seat][..] } else { &[] };
    let chips = cards.iter().map(|card| {
        let chip = El::row(0.0).centred().size(32.0, 26.0).filled(palette::IVORY, 5.0);
        let chip = chip.edged(words.colour(seat.team()), 2.0).ink(palette::NIGHT);
        chip.with([El::label(card.rank(), Type::Small)]).spoken(say!(
            words,
            "spoken-played",
            who = words.full_name(seat),
            card = words.card(*card)
        ))
    });
    El::row(4.0).centred().with(chips)
}

/// The key that opens the picker for a seat.
pub fn challenge_key(layout: &Layout, seat: Seat) -> char {
    if layout.side(seat) == Side::Left { 'x' } else { 'c' }
}

/// It looks the same whatever the seat holds or has played, so it gives nothing away.
fn target(words: Wording, scene: &Scene, layout: &Layout, seat: Seat) -> El {
    let phases = [scene.board.phase(), words.rules.board().phase()];
    let is_open = phases.iter().all(|phase| matches!(phase, Phase::Play | Phase::Settle));
    let key = challenge_key(layout, seat);
    if scene.board.is_barred(scene.viewer) {
        let barred = icon_button(Look::Plain, "barred", Intent::NONE).ink(palette::THEM);
        return barred.tip(say!(words, "tip-barred"));
    }
    let tip = say!(words, "tip-challenge", key = key.to_ascii_uppercase().to_string());
    let target =
        icon_button(Look::Plain, "target", Intent::when(is_open, Nav::Open(Dialog::Picker(seat))));
    target.key(key).tip(tip).spoken(say!(words, "picker-title", name = words.seat(seat)))
}
