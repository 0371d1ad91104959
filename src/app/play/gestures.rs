//! Pointing at the hand's cards, clicking and dragging them, and the keys that do the same.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::{Announce, Continue, Hand, PlayCard};
use super::rules::TableSet;
use crate::app::input::{KeyPress, Pointer, TablePointer};
use crate::app::shell::Stage;
use crate::app::table::{Layout, Place, Zone};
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
    /// The card picked with the arrows, and where the mouse was then.
    picked: Option<(Card, Option<Vec2>)>,
}

#[derive(Clone, Copy)]
struct Pressed {
    card: Card,
    /// Where the button went down, and where the card's middle was.
    at: Vec2,
    middle: Vec2,
    is_dragged: bool,
}

#[derive(SystemParam)]
struct Gestures<'w, 's> {
    hand: Hand<'w, 's>,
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

    fn pick(&mut self, step: isize) {
        let cards = self.hand.held();
        let now = self.grip.picked.and_then(|(card, _)| cards.iter().position(|&c| c == card));
        let next = now.map_or(step.min(0), |place| place as isize + step);
        let card = next.checked_rem_euclid(cards.len() as isize).map(|at| cards[at as usize]);
        self.grip.picked = card.map(|card| (card, self.pointer.at));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CardGrip>()
        .add_systems(Update, mark_cards.in_set(Stage::Act))
        .add_observer(use_pointer)
        .add_observer(use_key)
        .add_observer(|_: On<TableSet>, mut grip: ResMut<CardGrip>| *grip = CardGrip::default());
}

fn use_pointer(pointer: On<TablePointer>, mut gestures: Gestures) {
    match *pointer {
        TablePointer::Press(at) => {
            match gestures.card_at(at).filter(|_| gestures.hand.takes_a_card()) {
                Some((card, middle)) => {
                    gestures.grip.pressed = Some(Pressed { card, at, middle, is_dragged: false });
                }
                None => gestures.hand.hurry(),
            }
        }
        TablePointer::Release(at) => {
            let Some((pressed, at)) = gestures.grip.pressed.take().zip(at) else { return };
            let is_click = !pressed.is_dragged && at.distance(pressed.at) <= CLICK_SLACK;
            if is_click || at.y < gestures.layout.hand(gestures.layout.viewer).y - TO_THE_TABLE {
                gestures.hand.commands.trigger(PlayCard(pressed.card));
            }
        }
    }
}

fn use_key(press: On<KeyPress>, mut gestures: Gestures) {
    if press.key == KeyCode::Space.into() && !gestures.hand.dialogs.is_open() {
        gestures.hand.commands.trigger(Continue);
    }
    if !gestures.hand.is_live() || press.command {
        return;
    }
    let card = match press.key {
        Key::Letter('r') => return gestures.hand.commands.trigger(Announce(None)),
        Key::Code(KeyCode::ArrowLeft) => return gestures.pick(-1),
        Key::Code(KeyCode::ArrowRight) => return gestures.pick(1),
        Key::Code(KeyCode::ArrowDown | KeyCode::Backspace) => {
            return gestures.hand.marks.waiting = None;
        }
        Key::Code(KeyCode::Enter | KeyCode::ArrowUp) => gestures.grip.picked.map(|(card, _)| card),
        Key::Digit(digit @ 1..) => gestures.hand.held().get(usize::from(digit) - 1).copied(),
        _ => None,
    };
    if let Some(card) = card {
        gestures.hand.commands.trigger(PlayCard(card));
    }
}

fn mark_cards(mut gestures: Gestures) {
    let (held, at, is_live) = (gestures.hand.held(), gestures.pointer.at, gestures.hand.is_live());
    let hovered = at.and_then(|at| gestures.card_at(at)).map(|(card, _)| card);
    let Gestures { hand, grip, .. } = &mut gestures;
    grip.picked.take_if(|(card, was_at)| *was_at != at || !held.contains(card));
    grip.pressed.take_if(|pressed| !is_live || !held.contains(&pressed.card));
    hand.marks.dragged_to = grip.pressed.as_mut().zip(at).and_then(|(pressed, at)| {
        pressed.is_dragged |= at.distance(pressed.at) > CLICK_SLACK;
        pressed.is_dragged.then_some(pressed.middle + at - pressed.at)
    });

    let gripped = grip.pressed.map(|pressed| pressed.card).or(grip.picked.map(|(card, _)| card));
    hand.marks.pointed = gripped.or(hovered).filter(|_| is_live);
    let previews = hand.preferences.is_on(Toggle::CapturePreview) && hand.scene.is_my_turn();
    let previewed = hand.marks.pointed.filter(|_| previews);
    hand.marks.takes =
        previewed.map_or(CardSet::EMPTY, |card| hand.scene.board.preview(card.rank()).takes);
}
