//! What stands round the player's hand: the Ronda buttons, the hint, and the counter of ranks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::art::{CARD_ASPECT, palette};
use crate::app::play::{Announce, AskHint, Hint, Rules};
use crate::app::shell::{Clock, Screen, Stage, Tuning};
use crate::app::table::{Cards, Layout, Marks, Place, Scene, Zone, at_table};
use crate::app::widgets::{El, Intent, Look, Panel, Type, Ui, control, key_cap, plate};
use crate::app::words::say;
use crate::rules::{Card, CardSet, Rank};
use crate::store::Toggle;

/// After so many beats the Ronda button only stands out, so that a resting mouse lets the game sleep.
const BEATS: f64 = 10.0;

pub fn plugin(app: &mut App) {
    let is_playing = |rules: Res<Rules>| rules.is_playing();
    let panels = (buttons, number_keys, rank_counter).chain().run_if(at_table).run_if(is_playing);
    app.add_systems(Update, panels.in_set(Stage::Describe));
}

fn buttons(
    mut ui: Ui,
    (cards, rules, layout, marks): (Cards, Res<Rules>, Res<Layout>, Res<Marks>),
    (tuning, screen, mut clock): (Res<Tuning>, Res<State<Screen>>, ResMut<Clock>),
    hint: Res<Hint>,
    mut pointed: Local<(Option<Card>, f64)>,
) {
    if pointed.0 != marks.pointed {
        *pointed = (marks.pointed, clock.now);
    }
    let beats = (clock.now - pointed.1) / f64::from(tuning.animation.effects.pulse.0);
    let pulses = beats < BEATS && !ui.preferences.is_on(Toggle::ReducedMotion);
    let on_screen: CardSet = cards.hand(layout.viewer).into_iter().collect();
    let pairs = rules.view().announceable().filter(|pair| on_screen.count(pair.rank) > 1);
    let mut rondas: Vec<_> = (0..)
        .zip(pairs)
        .map(|(place, pair)| {
            let call = Wording::new(&ui, &rules).call(pair.call);
            let label = say!(ui, "announce", call = call, rank = pair.rank.number());
            let button = control(Look::Primary, Announce(Some(pair.rank)))
                .min_height(52.0)
                .with([El::prose(label, Type::Strong).centred()])
                .with((place == 0 && !layout.large_text).then(|| key_cap("R")))
                .style(|node| node.column_gap = px(6));
            if marks.pointed.is_none_or(|card| card.rank() != pair.rank) {
                button
            } else if pulses {
                clock.keep_awake();
                button.scaled(1.05 + 0.05 * (beats as f32 * TAU).sin())
            } else {
                button.scaled(1.06)
            }
        })
        .collect();
    if rondas.is_empty() {
        let label = El::label(say!(ui, "ronda"), Type::Strong);
        rondas.push(control(Look::Primary, Intent::NONE).min_height(52.0).with([label]));
    }
    let hint = rules.manner.gives_hints.then(|| {
        let has_worths = hint.advice.as_ref().is_some_and(|advice| advice.analysis.is_some());
        let label =
            El::label(say!(ui, if has_worths { "hint-compare" } else { "hint" }), Type::Body);
        let label =
            (!has_worths).then(|| El::icon("hint", 20.0)).into_iter().chain([label, key_cap("H")]);
        control(Look::Plain, AskHint).key('h').min_height(42.0).with(label)
    });
    // In a lesson or a puzzle the button that goes on stands there.
    let gap = (*screen != Screen::Match).then(|| El::row(0.0).min_height(60.0));
    let column = El::column(7.0).style(|node| node.flex_direction = FlexDirection::ColumnReverse);
    ui.show(Panel::Hand, [column.at(layout.hand_buttons()).with(hint).with(gap).with(rondas)]);
}

/// The key that plays each card, while it is the player's turn.
fn number_keys(
    mut ui: Ui,
    (scene, layout, tuning): (Res<Scene>, Res<Layout>, Res<Tuning>),
    (cards, places): (Cards, Query<&Place>),
) {
    let hand = if scene.is_my_turn() { cards.in_zone(Zone::Hand(scene.viewer)) } else { &[] };
    let caps = places.iter_many(hand).zip(1..).map(|(place, key)| {
        let pose = place.pose(&layout, tuning.animation.cards.fan.0);
        let foot = pose.at + Vec2::from_angle(pose.angle).perp() * pose.width * CARD_ASPECT / 2.0;
        let spot = El::row(0.0).centred().at(Rect::from_center_size(foot, Vec2::splat(30.0)));
        spot.with([key_cap(key)])
    });
    ui.show(Panel::Hand, caps);
}

fn rank_counter(
    mut ui: Ui,
    (scene, layout, screen): (Res<Scene>, Res<Layout>, Res<State<Screen>>),
) {
    // A puzzle's solver has not seen the cards go.
    if !ui.preferences.is_on(Toggle::RankCounter) && *screen != Screen::Puzzle {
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
        let spoken = say!(ui, "spoken-seen", rank = rank.number(), count = seen.count(rank));
        El::column(0.0).centred().with([El::label(rank, Type::Small)]).with(dots).spoken(spoken)
    });
    let counter = plate(El::row(0.0).pad(4.0, 0.0))
        .justify(JustifyContent::SpaceAround)
        .unmirrored()
        .at(layout.rank_counter());
    let counter = counter.with(ranks);
    ui.show(Panel::Hand, [counter]);
}
