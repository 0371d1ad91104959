//! Pointing at the hand's cards, clicking and dragging them, and the keys that do the same.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::{Announce, Continue, PlayCard, PlayerHand};
use super::rules::TableSet;
use crate::app::input::{KeyPress, Pointer, TablePointer};
use crate::app::shell::Stage;
use crate::app::table::{Layout, Marks, Place, Zone};
use crate::app::widgets::Key;
use crate::rules::{Card, CardSet};
use crate::store::Toggle;

/// A press that moves further than this is a drag.
const CLICK_SLACK: f32 = 14.0;
/// A card that is dropped this far above the hand's middle is on the table.
const TO_THE_TABLE: f32 = 100.0;

#[derive(Resource, Default)]
struct CardGrip {
    pressed: Option<Pressed>,
    picked: Option<Picked>,
}

/// A card chosen with the arrow keys, until the mouse moves.
#[derive(Clone, Copy)]
struct Picked {
    card: Card,
    pointer_at: Option<Vec2>,
}

#[derive(Clone, Copy)]
struct Pressed {
    card: Card,
    /// Where the button went down.
    at: Vec2,
    /// Where the card's middle was then.
    middle: Vec2,
    is_dragged: bool,
}

#[derive(SystemParam)]
struct Gestures<'w, 's> {
    hand: PlayerHand<'w, 's>,
    grip: ResMut<'w, CardGrip>,
    places: Query<'w, 's, &'static Place>,
    layout: Res<'w, Layout>,
    pointer: Res<'w, Pointer>,
}

impl Gestures<'_, '_> {
    /// The card at a point, and its middle. It is judged at rest or lifted, never in flight.
    fn card_at(&self, point: Vec2) -> Option<(Card, Vec2)> {
        let config = &self.hand.tuning.animation.cards;
        let cards = self.hand.cards.face_up(Zone::Hand(self.layout.viewer));
        cards.rev().find_map(|(entity, card)| {
            let pose = self.places.get(entity).ok()?.pose(&self.layout, config.fan.0);
            let hits = pose.contains(point) || pose.contains(point + Vec2::Y * config.lift.0);
            hits.then_some((card, pose.at))
        })
    }

    /// Moves the keyboard's choice so many cards to the right, round the hand's ends.
    fn pick(&mut self, step: isize) {
        let cards = self.hand.held();
        if cards.is_empty() {
            self.grip.picked = None;
            return;
        }
        let picked = self.picked_card();
        let place = match cards.iter().position(|&card| Some(card) == picked) {
            Some(place) => (place as isize + step).rem_euclid(cards.len() as isize) as usize,
            None if step < 0 => cards.len() - 1,
            None => 0,
        };
        self.grip.picked = Some(Picked { card: cards[place], pointer_at: self.pointer.at });
    }

    fn picked_card(&self) -> Option<Card> {
        self.grip.picked.map(|picked| picked.card)
    }

    fn press(&mut self, at: Vec2) {
        match self.card_at(at) {
            Some((card, middle)) if self.hand.accepts_a_card() => {
                self.grip.pressed = Some(Pressed { card, at, middle, is_dragged: false });
            }
            _ => self.hand.hurry(),
        }
    }

    /// `at` is `None` if the pointer has left the window.
    fn release(&mut self, at: Option<Vec2>) {
        let pressed = self.grip.pressed.take();
        let (Some(pressed), Some(at)) = (pressed, at) else { return };
        let is_click = !pressed.is_dragged && at.distance(pressed.at) <= CLICK_SLACK;
        let is_on_table = at.y < self.layout.hand(self.layout.viewer).y - TO_THE_TABLE;
        if is_click || is_on_table {
            self.hand.commands.trigger(PlayCard(pressed.card));
        }
    }

    fn play(&mut self, card: Option<Card>) {
        if let Some(card) = card {
            self.hand.commands.trigger(PlayCard(card));
        }
    }
}

pub fn plugin(app: &mut App) {
    let each_frame = (let_go_of_lost_cards, follow_drag, mark_pointed_card).chain();
    app.init_resource::<CardGrip>()
        .add_systems(Update, each_frame.in_set(Stage::Act))
        .add_observer(use_pointer)
        .add_observer(use_key)
        .add_observer(forget);
}

fn forget(_: On<TableSet>, mut grip: ResMut<CardGrip>) {
    *grip = CardGrip::default();
}

fn use_pointer(pointer: On<TablePointer>, mut gestures: Gestures) {
    match *pointer {
        TablePointer::Press(at) => gestures.press(at),
        TablePointer::Release(at) => gestures.release(at),
    }
}

fn use_key(press: On<KeyPress>, mut gestures: Gestures) {
    if press.key == KeyCode::Space.into() && !gestures.hand.dialogs.is_open() {
        gestures.hand.commands.trigger(Continue);
    }
    if !gestures.hand.can_be_touched() || press.command {
        return;
    }
    match press.key {
        Key::Letter('r') => gestures.hand.commands.trigger(Announce(None)),
        Key::Code(KeyCode::ArrowLeft) => gestures.pick(-1),
        Key::Code(KeyCode::ArrowRight) => gestures.pick(1),
        Key::Code(KeyCode::ArrowDown | KeyCode::Backspace) => gestures.hand.marks.waiting = None,
        Key::Code(KeyCode::Enter | KeyCode::ArrowUp) => {
            let card = gestures.picked_card();
            gestures.play(card);
        }
        Key::Digit(digit @ 1..) => {
            let card = gestures.hand.held().get(usize::from(digit) - 1).copied();
            gestures.play(card);
        }
        _ => {}
    }
}

fn let_go_of_lost_cards(mut grip: ResMut<CardGrip>, hand: PlayerHand, pointer: Res<Pointer>) {
    let held = hand.held();
    grip.picked =
        grip.picked.filter(|picked| picked.pointer_at == pointer.at && held.contains(&picked.card));
    grip.pressed =
        grip.pressed.filter(|pressed| hand.can_be_touched() && held.contains(&pressed.card));
}

fn follow_drag(mut grip: ResMut<CardGrip>, mut marks: ResMut<Marks>, pointer: Res<Pointer>) {
    let (Some(pressed), Some(at)) = (&mut grip.pressed, pointer.at) else {
        marks.dragged_to = None;
        return;
    };
    if at.distance(pressed.at) > CLICK_SLACK {
        pressed.is_dragged = true;
    }
    marks.dragged_to = pressed.is_dragged.then_some(pressed.middle + at - pressed.at);
}

/// Marks the card that is pressed, picked or hovered over, and what it would capture.
fn mark_pointed_card(mut gestures: Gestures) {
    let pressed = gestures.grip.pressed.map(|pressed| pressed.card);
    let hovered = gestures.pointer.at.and_then(|at| gestures.card_at(at)).map(|(card, _)| card);
    let pointed = pressed.or(gestures.picked_card()).or(hovered);

    let hand = &mut gestures.hand;
    hand.marks.pointed = pointed.filter(|_| hand.can_be_touched());
    let previews = hand.preferences.is_on(Toggle::CapturePreview) && hand.scene.is_my_turn();
    hand.marks.takes = match hand.marks.pointed {
        Some(card) if previews => hand.scene.board.preview(card.rank()).takes,
        _ => CardSet::EMPTY,
    };
}
