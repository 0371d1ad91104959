//! What stands round the player's hand: the Ronda buttons, the hint's, and the key of each card.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::input::KeyPress;
use crate::app::play::{Announce, AskHint, Feedback, Hint, Rules};
use crate::app::shell::{Clock, Preferences, Stage, TableKind, Tuning, at_table, no_dialog};
use crate::app::table::{Cards, Layout, Marks, Scene, Zone};
use crate::app::widgets::{El, Key, Look, Panel, TextStyle, Ui, control, key_cap};
use crate::app::words::{Words, say};
use crate::rules::{Call, Card, CardSet, Rank};
use crate::store::Toggle;

/// After so many beats a Ronda button stops pulsing, so that a resting mouse lets the game sleep.
const BEATS: f64 = 10.0;
/// Its scale from then on, while the pointer is on its pair.
const STILL_SCALE: f32 = 1.06;
const RONDA_HEIGHT: f32 = 48.0;
const HINT_HEIGHT: f32 = 40.0;
/// In a lesson or a puzzle, the room that is left for the button that goes on.
const GO_ON_HEIGHT: f32 = 60.0;

/// The systems that describe these.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandControls;

pub fn plugin(app: &mut App) {
    let controls = (pulse, buttons, number_keys).chain().run_if(at_table).run_if(is_playing);
    app.init_resource::<Pulse>()
        .add_systems(Update, controls.in_set(Stage::Describe).in_set(HandControls))
        .add_observer(ask_hint_by_key.run_if(at_table).run_if(no_dialog));
}

/// The key works while the button is not drawn too, and then says why there is no hint.
fn ask_hint_by_key(press: On<KeyPress>, mut commands: Commands, kind: Res<TableKind>) {
    if press.key == Key::Letter('h') && !press.command && kind.gives_hints() {
        commands.trigger(AskHint);
    }
}

pub fn is_playing(kind: Res<TableKind>) -> bool {
    kind.is_playing()
}

/// A Ronda button pulses when the pointer comes onto one of its pair.
#[derive(Resource, Default)]
struct Pulse {
    pointed: Option<Card>,
    since: f64,
    /// The button's scale in this frame, while it still pulses.
    scale: Option<f32>,
}

fn pulse(
    mut pulse: ResMut<Pulse>,
    marks: Res<Marks>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    preferences: Res<Preferences>,
) {
    if pulse.pointed != marks.pointed {
        pulse.pointed = marks.pointed;
        pulse.since = clock.now;
    }
    let beats = (clock.now - pulse.since) / f64::from(tuning.animation.effects.pulse.0);
    let is_pulsing = beats < BEATS && !preferences.is_on(Toggle::ReducedMotion);
    pulse.scale = is_pulsing.then(|| 1.05 + 0.05 * (beats as f32 * TAU).sin());
}

fn buttons(
    mut ui: Ui,
    mut clock: ResMut<Clock>,
    cards: Cards,
    rules: Res<Rules>,
    layout: Res<Layout>,
    kind: Res<TableKind>,
    hint: Res<Hint>,
    feedback: Res<Feedback>,
    scene: Res<Scene>,
    pulse: Res<Pulse>,
) {
    let words = Wording::new(&ui, &rules);
    let mut from_the_bottom = Vec::new();
    if !kind.is_match() {
        from_the_bottom.push(El::row(0.0).min_height(GO_ON_HEIGHT));
    }

    // A pair that is still being dealt has no button yet.
    let on_screen: CardSet = cards.hand(layout.viewer).into_iter().collect();
    let pairs: Vec<_> =
        rules.view().announceable().filter(|pair| on_screen.count(pair.rank) > 1).collect();
    if kind.gives_hints() {
        // It keeps its room, so that a Ronda button never moves from under the pointer.
        let has_a_choice =
            scene.is_my_turn() || feedback.window_opened.is_some() || !pairs.is_empty();
        let button = has_a_choice.then(|| hint_button(&words, &hint).grow());
        from_the_bottom.push(El::row(0.0).min_height(HINT_HEIGHT).with(button));
    }
    for (index, pair) in pairs.into_iter().enumerate() {
        let shows_key = index == 0 && !layout.large_text;
        let mut button = ronda_button(words, pair.call, pair.rank, shows_key);
        if pulse.pointed.is_some_and(|card| card.rank() == pair.rank) {
            button = button.scaled(pulse.scale.unwrap_or(STILL_SCALE));
            if pulse.scale.is_some() {
                clock.keep_awake();
            }
        }
        from_the_bottom.push(button);
    }

    let column = El::column(7.0).style(|node| node.flex_direction = FlexDirection::ColumnReverse);
    ui.show(Panel::Hand, [column.at(layout.hand_buttons()).with(from_the_bottom)]);
}

fn ronda_button(words: Wording, call: Call, rank: Rank, shows_key: bool) -> El {
    let label = say!(words, "announce", call = words.call(call), rank = rank.number());
    control(Look::Primary, Announce(Some(rank)))
        .min_height(RONDA_HEIGHT)
        .with([El::prose(label, TextStyle::Strong).centred()])
        .with(shows_key.then(|| key_cap("R")))
        .style(|node| node.column_gap = px(6))
}

/// Once a hint has weighed every card, its button compares them.
fn hint_button(words: &Words, hint: &Hint) -> El {
    let can_compare = hint.advice.as_ref().is_some_and(|advice| advice.analysis.is_some());
    let label = |key| El::label(say!(words, key), TextStyle::Body);
    let button = control(Look::Chalk, AskHint).min_height(HINT_HEIGHT);
    if can_compare {
        button.with([label("hint-compare"), key_cap("H")])
    } else {
        button.with([El::icon("hint", 20.0), label("hint"), key_cap("H")])
    }
}

/// The key that plays each card, while it is the player's turn.
fn number_keys(
    mut ui: Ui,
    scene: Res<Scene>,
    layout: Res<Layout>,
    tuning: Res<Tuning>,
    cards: Cards,
) {
    if !scene.is_my_turn() {
        return;
    }
    let caps = cards.places(Zone::Hand(scene.viewer)).zip(1..).map(|(place, key)| {
        let pose = place.pose(&layout, tuning.animation.cards.fan.0);
        let down_the_card = Vec2::from_angle(pose.angle).perp();
        // The card's foot is below the window.
        let near_foot = pose.at + down_the_card * 46.0;
        let room = Rect::from_center_size(near_foot, Vec2::splat(30.0));
        El::row(0.0).centred().at(room).with([key_cap(key)])
    });
    ui.show(Panel::Hand, caps);
}
