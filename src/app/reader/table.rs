//! Tells a screen reader about the cards, which are in no panel, and what happens to them.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::sentences::Sentences;
use super::speech::{ReaderActed, Speak, is_listening};
use crate::app::input::KeyPress;
use crate::app::play::PlayCard;
use crate::app::shell::{Screen, Stage, TableKind, at_table};
use crate::app::table::Marks;
use crate::app::table::events::{CardDealt, LineAdded};
use crate::app::widgets::{El, Intent, Key, Look, Panel, Ui};
use crate::app::words::{Words, say};
use crate::rules::Card;

pub fn plugin(app: &mut App) {
    let systems = (describe_cards, announce_picked_card, announce_keys_once);
    app.add_systems(Update, systems.run_if(is_listening).run_if(at_table).in_set(Stage::Describe))
        .add_observer(announce_line)
        .add_observer(announce_hand)
        .add_observer(read_on_request);
}

/// These elements take no room, so only the keys and a screen reader can reach them.
fn describe_cards(mut ui: Ui, sentences: Sentences, kind: Res<TableKind>) {
    let unseen = |words: String| El::row(0.0).at(Rect::default()).spoken(words);
    let facts = [sentences.table(), sentences.calls(), sentences.turn()];
    ui.show(Panel::Cards, facts.map(unseen));

    let buttons = sentences.cards_in_hand().into_iter().map(|card| {
        let play = Intent::when(kind.is_playing(), PlayCard(card));
        unseen(sentences.held_card(card)).on_press(Look::Bare, play)
    });
    ui.show(Panel::Cards, buttons);
}

/// At the first table, says which keys read it out.
fn announce_keys_once(mut commands: Commands, words: Res<Words>, mut is_done: Local<bool>) {
    if !*is_done {
        *is_done = true;
        commands.trigger(Speak(say!(words, "spoken-keys")));
    }
}

/// The arrows move along the hand without moving the focus, so a reader would say nothing.
fn announce_picked_card(
    mut commands: Commands,
    marks: Res<Marks>,
    sentences: Sentences,
    mut last_picked: Local<Option<Card>>,
) {
    if *last_picked == marks.pointed {
        return;
    }
    *last_picked = marks.pointed;
    if let Some(card) = marks.pointed {
        commands.trigger(Speak(sentences.held_card(card)));
    }
}

fn announce_line(
    added: On<LineAdded>,
    mut commands: Commands,
    sentences: Sentences,
    reader_requested: Res<AccessibilityRequested>,
) {
    let LineAdded(line) = *added;
    if reader_requested.get() {
        commands.trigger(Speak(sentences.wording().sentence(line.what)));
    }
}

fn announce_hand(
    dealt: On<CardDealt>,
    mut commands: Commands,
    sentences: Sentences,
    reader_requested: Res<AccessibilityRequested>,
) {
    if dealt.is_last && reader_requested.get() {
        commands.trigger(Speak(sentences.hand()));
    }
}

fn read_on_request(
    press: On<KeyPress>,
    mut commands: Commands,
    sentences: Sentences,
    reader_requested: Res<AccessibilityRequested>,
    screen: Res<State<Screen>>,
) {
    if !reader_requested.get() || press.command || *screen == Screen::Menu {
        return;
    }
    let answer = match press.key {
        Key::Letter('a') => sentences.hand(),
        Key::Letter('b') => sentences.table(),
        Key::Letter('s') => sentences.score(),
        Key::Letter('w') => sentences.turn(),
        Key::Letter('n') => sentences.calls(),
        _ => return,
    };
    commands.trigger(Speak(answer));
    commands.trigger(ReaderActed);
}
