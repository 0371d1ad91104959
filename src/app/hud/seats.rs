//! Each seat's name plate: whose turn it is, who deals, who has announced, and the target icon.

use bevy::prelude::*;

use super::wording::{call, emblem, seat_name, team_colour};
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Flags, Intent, Screen, Stage};
use crate::app::table::{Layout, PLAYER, Scene, Side, at_table};
use crate::app::theme::widgets::{icon_button, pill, plate};
use crate::app::theme::{El, Look, Panel, Picture, Type, Ui, Words, palette, say};
use crate::notation::Player;
use crate::rules::{Phase, Seat};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (scene, rules, layout): (Res<Scene>, Res<Rules>, Res<Layout>),
    (screen, flags): (Res<State<Screen>>, Res<Flags>),
) {
    let is_watching = *screen == Screen::Replay || *screen == Screen::Match && flags.autoplay;
    for seat in layout.mode.seats() {
        let can_be_accused =
            !is_watching && scene.board.rules().challenges && seat.team() != PLAYER.team();
        let target = can_be_accused.then(|| target(&ui, &scene, &rules, seat, layout.side(seat)));
        let plate = name_plate(&ui, &scene, &rules, seat).at(layout.plate(seat)).with(target);
        let badges = badges(&ui, &scene, seat).at(layout.badges(seat));
        ui.show(Panel::Seats, [plate, badges]);
    }
}

fn name_plate(words: &Words, scene: &Scene, rules: &Rules, seat: Seat) -> El {
    let (is_to_play, colour) = (scene.turn == Some(seat), team_colour(seat.team()));
    let role = match rules.player(seat) {
        _ if scene.board.is_barred(seat) => say!(words, "barred"),
        _ if is_to_play => say!(words, "to-play"),
        _ if seat != PLAYER && seat.team() == PLAYER.team() => say!(words, "partner"),
        Some(Player::Bot(level)) => words.name("level", level),
        _ => say!(words, if seat == PLAYER { "player" } else { "opponent" }),
    };
    let role_ink = if is_to_play { palette::SAFFRON } else { palette::MUTED };
    let name = seat_name(words, rules, seat);
    let style = if name.chars().count() > 11 { Type::Small } else { Type::Strong };
    let text = El::column(0.0)
        .align(AlignItems::FlexStart)
        .grow()
        .with([El::label(name, style).ink(colour), El::label(role, Type::Small).ink(role_ink)]);
    let frame = plate(El::row(6.0).pad(5.0, 0.0));
    let frame = if is_to_play { frame.edged(palette::SAFFRON, 3.0).pad(3.5, 0.0) } else { frame };
    frame.with([
        El::picture(Picture::Icon(emblem(seat)), 44.0),
        text.style(|node| node.overflow = Overflow::clip_x()),
    ])
}

/// It looks the same whatever the seat holds or has played, so it gives nothing away.
fn target(words: &Words, scene: &Scene, rules: &Rules, seat: Seat, side: Side) -> El {
    let phases = [scene.board.phase(), rules.board().phase()];
    let is_open = phases.iter().all(|phase| matches!(phase, Phase::Play | Phase::Settle));
    let open = is_open.then_some(Intent::Open(Dialog::Picker(seat)));
    let key = if side == Side::Left { 'x' } else { 'c' };
    if scene.board.is_barred(PLAYER) {
        icon_button(Look::Plain, "barred", None).ink(palette::THEM).tip(say!(words, "tip-barred"))
    } else {
        let tip = say!(words, "tip-challenge", key = key.to_ascii_uppercase().to_string());
        icon_button(Look::Plain, "target", open).key(key).tip(tip)
    }
}

fn badges(words: &Words, scene: &Scene, seat: Seat) -> El {
    let dealer = (scene.board.dealer() == seat).then(|| {
        let token = El::picture(Picture::Icon("dealer"), 24.0);
        let badge = pill().pad(2.0, 2.0).with([token]);
        // Beside an announcement there is room for the token alone.
        let word = El::row(0.0).pad(4.0, 0.0).with([El::label(say!(words, "dealer"), Type::Small)]);
        badge.with(scene.calls[seat].is_empty().then_some(word))
    });
    let calls = &scene.calls[seat];
    let announced = calls.first().map(|&first| {
        let times = (calls.len() > 1).then(|| El::label(format!("×{}", calls.len()), Type::Strong));
        let badge = pill().pad(12.0, 1.0).filled(palette::SAFFRON, 16.0).ink(palette::NIGHT);
        badge.with([El::label(call(words, first), Type::Strong)]).with(times)
    });
    El::row(6.0).centred().with(dealer).with(announced)
}
