//! The table in words: the cards, which are no panel, and what happens to them. All of it comes
//! from the scene and the viewer's own hand.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::{Speak, is_listening};
use crate::app::hud::{Wording, spoken_score};
use crate::app::input::KeyPress;
use crate::app::play::{Performed, PlayCard, Rules};
use crate::app::shell::{Screen, Stage};
use crate::app::table::{Cards, Marks, Scene, Step, at_table};
use crate::app::widgets::{El, Intent, Key, Look, Panel, Ui};
use crate::app::words::{Words, say};
use crate::rules::Card;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (describe, name_the_picked, name_the_keys)
            .run_if(is_listening)
            .run_if(at_table)
            .in_set(Stage::Describe),
    )
    .add_observer(announce)
    .add_observer(read_on_request);
}

fn listed(words: Wording, parts: impl Iterator<Item = String>, separator: &str) -> String {
    let parts: Vec<_> = parts.collect();
    if parts.is_empty() { say!(words, "spoken-nothing") } else { parts.join(separator) }
}

/// A card of the hand, with what it would take.
fn held(words: Wording, scene: &Scene, card: Card) -> String {
    let preview = scene.board.preview(card.rank());
    if preview.takes.is_empty() && preview.darba.is_none() {
        return words.card(card);
    }
    let taken = preview.takes.iter().map(|card| words.card(card));
    let feats = preview
        .darba
        .map(|level| words.darba(level))
        .into_iter()
        .chain(preview.missa.then(|| say!(words, "award-missa")));
    say!(
        words,
        "spoken-takes",
        card = words.card(card),
        cards = listed(words, taken.chain(feats), words.comma())
    )
}

fn hand(words: Wording, scene: &Scene, cards: &Cards) -> String {
    let cards = cards.hand(scene.viewer).into_iter().map(|card| held(words, scene, card));
    say!(words, "spoken-hand", cards = listed(words, cards, ". "))
}

fn table(words: Wording, scene: &Scene) -> String {
    let cards =
        listed(words, scene.board.table().iter().map(|card| words.card(card)), words.comma());
    let open = scene.open_card.map(|(_, card)| say!(words, "spoken-open", card = words.card(card)));
    listed(words, [say!(words, "spoken-table", cards = cards)].into_iter().chain(open), ". ")
}

fn turn(words: Wording, scene: &Scene) -> String {
    match scene.turn {
        Some(seat) if seat == scene.viewer => say!(words, "your-turn"),
        Some(seat) => say!(words, "spoken-turn", name = words.full_name(seat)),
        None => say!(words, "spoken-no-turn"),
    }
}

fn calls(words: Wording, scene: &Scene) -> String {
    let all = scene.board.order().flat_map(|seat| {
        let call = move |&call| {
            say!(words, "spoken-line", who = words.full_name(seat), what = words.call(call))
        };
        scene.calls[seat].iter().map(call)
    });
    say!(words, "spoken-calls", calls = listed(words, all, ". "))
}

/// These take no room, so only the keys and a screen reader can reach them.
fn describe(mut ui: Ui, (scene, rules, cards): (Res<Scene>, Res<Rules>, Cards)) {
    let words = Wording::new(&ui, &rules);
    let unseen = |name| El::row(0.0).at(Rect::default()).spoken(name);
    let facts = [table(words, &scene), calls(words, &scene), turn(words, &scene)].map(unseen);
    let hand = cards.hand(scene.viewer).into_iter().map(|card| {
        unseen(held(words, &scene, card))
            .on_press(Look::Bare, Intent::when(rules.is_playing(), PlayCard(card)))
    });
    let all: Vec<_> = facts.into_iter().chain(hand).collect();
    ui.show(Panel::Cards, all);
}

/// Once, at the first table.
fn name_the_keys(mut commands: Commands, words: Res<Words>, mut has_done: Local<bool>) {
    if !std::mem::replace(&mut *has_done, true) {
        commands.trigger(Speak(say!(words, "spoken-keys")));
    }
}

/// The arrows move along the hand without moving the focus.
fn name_the_picked(
    mut commands: Commands,
    (marks, words, rules, scene): (Res<Marks>, Res<Words>, Res<Rules>, Res<Scene>),
    mut before: Local<Option<Card>>,
) {
    if std::mem::replace(&mut *before, marks.pointed) != marks.pointed
        && let Some(card) = marks.pointed
    {
        commands.trigger(Speak(held(Wording::new(&words, &rules), &scene, card)));
    }
}

fn announce(
    step: On<Performed>,
    mut commands: Commands,
    (words, rules, scene, cards): (Res<Words>, Res<Rules>, Res<Scene>, Cards),
    is_wanted: Res<AccessibilityRequested>,
) {
    let words = Wording::new(&words, &rules);
    match step.0 {
        _ if !is_wanted.get() => {}
        Step::Note(line) => commands.trigger(Speak(words.sentence(line.what))),
        Step::Deal { last: true, .. } => commands.trigger(Speak(hand(words, &scene, &cards))),
        _ => {}
    }
}

fn read_on_request(
    press: On<KeyPress>,
    mut commands: Commands,
    (words, rules, scene, cards): (Res<Words>, Res<Rules>, Res<Scene>, Cards),
    (is_wanted, screen): (Res<AccessibilityRequested>, Res<State<Screen>>),
) {
    let words = Wording::new(&words, &rules);
    commands.trigger(Speak(match press.key {
        _ if !is_wanted.get() || press.command || *screen == Screen::Menu => return,
        Key::Letter('a') => hand(words, &scene, &cards),
        Key::Letter('b') => table(words, &scene),
        Key::Letter('s') => spoken_score(words, &scene),
        Key::Letter('w') => turn(words, &scene),
        Key::Letter('n') => calls(words, &scene),
        _ => return,
    }));
}
