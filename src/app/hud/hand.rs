//! What stands round the player's hand: the Ronda buttons, the hint, and the counter of ranks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::wording::call;
use crate::app::play::Rules;
use crate::app::shell::{Clock, Flags, Intent, Preferences, Screen, Stage, Tuning};
use crate::app::table::{Layout, Marks, PLAYER, Place, Scene};
use crate::app::theme::widgets::{control, key_cap, plate};
use crate::app::theme::{CARD_ASPECT, El, Look, Panel, Type, Ui, palette, say};
use crate::rules::{Card, CardSet, Rank};
use crate::store::Toggle;

/// After so many beats the Ronda button only stands out, so that a resting mouse lets the game sleep.
const BEATS: f64 = 10.0;

pub fn plugin(app: &mut App) {
    let is_playing = |screen: Res<State<Screen>>, flags: Res<Flags>| match screen.get() {
        Screen::Match => !flags.autoplay,
        screen => *screen == Screen::Lesson,
    };
    let panels = (buttons, number_keys, rank_counter).chain();
    app.add_systems(Update, panels.run_if(is_playing).in_set(Stage::Describe));
}

fn buttons(
    mut ui: Ui,
    (scene, rules, layout, marks): (Res<Scene>, Res<Rules>, Res<Layout>, Res<Marks>),
    (tuning, preferences, screen): (Res<Tuning>, Res<Preferences>, Res<State<Screen>>),
    mut clock: ResMut<Clock>,
    mut pointed: Local<(Option<Card>, f64)>,
) {
    if pointed.0 != marks.pointed {
        *pointed = (marks.pointed, clock.now);
    }
    let on_screen: CardSet = scene.hand(PLAYER).into_iter().collect();
    let pairs = rules.view(PLAYER).announceable().filter(|pair| on_screen.count(pair.rank) > 1);
    let mut rondas: Vec<_> = (0..)
        .zip(pairs)
        .map(|(place, pair)| {
            let label =
                say!(ui, "announce", call = call(&ui, pair.call), rank = pair.rank.number());
            let button = control(Look::Primary, Intent::Announce(Some(pair.rank)))
                .min_height(54.0)
                .with([El::label(label, Type::Strong)])
                .with((place == 0).then(|| key_cap("R")));
            let beat = f64::from(tuning.animation.effects.pulse.0);
            if marks.pointed.is_none_or(|card| card.rank() != pair.rank) {
                button
            } else if preferences.is_on(Toggle::ReducedMotion)
                || clock.now - pointed.1 >= BEATS * beat
            {
                button.scaled(1.06)
            } else {
                clock.keep_awake();
                button.scaled(1.05 + 0.05 * (((clock.now - pointed.1) / beat) as f32 * TAU).sin())
            }
        })
        .collect();
    if rondas.is_empty() {
        let label = El::label(say!(ui, "ronda"), Type::Strong);
        rondas.push(control(Look::Primary, None).min_height(54.0).with([label]));
    }
    let hint = (*screen == Screen::Match).then(|| {
        let label = [El::icon("hint", 20.0), El::label(say!(ui, "hint"), Type::Body), key_cap("H")];
        control(Look::Plain, Intent::Hint).key('h').min_height(42.0).with(label)
    });
    let column = El::column(9.0).style(|node| node.flex_direction = FlexDirection::ColumnReverse);
    ui.show(Panel::Hand, [column.at(layout.hand_buttons()).with(hint).with(rondas)]);
}

/// The key that plays each card, while it is the player's turn.
fn number_keys(mut ui: Ui, (scene, layout, tuning): (Res<Scene>, Res<Layout>, Res<Tuning>)) {
    let count = if scene.turn == Some(PLAYER) { scene.hand(PLAYER).len() as u8 } else { 0 };
    let caps = (0..count).map(|index| {
        let pose =
            Place::Hand { seat: PLAYER, index, count }.pose(&layout, tuning.animation.cards.fan.0);
        let foot = pose.at + Vec2::from_angle(pose.angle).perp() * pose.width * CARD_ASPECT / 2.0;
        let spot = El::row(0.0).centred().at(Rect::from_center_size(foot, Vec2::splat(30.0)));
        spot.with([key_cap(index + 1)])
    });
    ui.show(Panel::Hand, caps);
}

fn rank_counter(
    mut ui: Ui,
    (scene, layout, preferences): (Res<Scene>, Res<Layout>, Res<Preferences>),
) {
    if !preferences.is_on(Toggle::RankCounter) {
        return;
    }
    let seen = scene.board.seen();
    let ranks = Rank::all().map(|rank| {
        let dot = |copy| {
            let (fill, size) = if copy < seen.count(rank) {
                (palette::SAFFRON, 6.0)
            } else {
                (palette::EDGE, 3.0)
            };
            El::row(0.0)
                .centred()
                .size(7.0, 7.0)
                .with([El::row(0.0).size(size, size).filled(fill, 4.0)])
        };
        let dots = [[0, 1], [2, 3]].map(|pair| El::row(0.0).with(pair.map(dot)));
        El::column(0.0).centred().grow().with([El::label(rank, Type::Small)]).with(dots)
    });
    let counter = plate(El::row(0.0).pad(4.0, 0.0)).unmirrored().at(layout.rank_counter());
    ui.show(Panel::Hand, [counter.with(ranks)]);
}
