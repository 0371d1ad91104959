//! Buttons, fields and the other small widgets, as plain functions.

use bevy::prelude::*;

use super::element::{Content, El, Type};
use super::intent::{Field, Intent, Look, Maker, Response};
use crate::app::art::Picture;
use crate::app::art::palette::{EDGE, HOVERED, IVORY, MUTED, NIGHT, PANEL, RAISED, SAFFRON};
use crate::app::words::{Words, say};
use crate::rules::Card;

/// The width of a card that stands in a panel.
pub const SMALL_CARD: f32 = 60.0;

/// A dark box with a brass edge.
pub fn plate(content: El) -> El {
    content.filled(PANEL, 12.0).edged(EDGE, 1.5)
}

/// A small rounded label on the cloth.
pub fn pill() -> El {
    El::row(6.0).pad(12.0, 3.0).filled(PANEL, 16.0).edged(EDGE, 1.0)
}

/// A figure over its name, for a row of them in which each has so much room.
pub fn tile(figure: impl ToString, name: String, colour: Color, room: f32) -> El {
    let tile = El::column(0.0).centred().grow().pad(2.0, 2.0).filled(RAISED, 10.0);
    tile.with([
        El::label(figure, Type::Heading).ink(colour),
        El::label(name, Type::Small).muted().within(room - 12.0),
    ])
}

/// The bare box of a control.
pub fn control(look: Look, intent: impl Into<Intent>) -> El {
    El::row(10.0).centred().filled(RAISED, 10.0).edged(EDGE, 1.5).on_press(look, intent)
}

pub fn button(look: Look, label: String, intent: impl Into<Intent>) -> El {
    let style = if look == Look::Primary { Type::Strong } else { Type::Body };
    control(look, intent).pad(20.0, 4.0).min_height(44.0).with([El::label(label, style)])
}

/// The button that a panel expects next, which Space and Enter press.
pub fn main_button(label: String, intent: impl Into<Intent>) -> El {
    button(Look::Primary, label, intent).default_focus(true)
}

pub fn icon_button(look: Look, icon: &'static str, intent: impl Into<Intent>) -> El {
    control(look, intent).size(38.0, 38.0).with([El::icon(icon, 22.0)])
}

/// The key that does the same.
pub fn key_cap(key: impl ToString) -> El {
    let cap = El::row(0.0).centred().pad(6.0, 0.0).filled(NIGHT, 6.0).edged(EDGE, 1.0);
    cap.style(|node| node.min_width = px(24))
        .with([El::label(key, Type::Small).ink(IVORY)])
        .spoken("")
}

/// A setting's name, and its control at the far end.
pub fn setting(label: String, control: El) -> El {
    let row = El { group: Some(label.clone()), ..El::row(16.0) };
    row.min_height(44.0).with([El::prose(label, Type::Body).grow(), control])
}

/// A setting that is on or off. A tick tells which, as well as the colour.
pub fn toggle(label: String, on: bool, intent: impl Into<Intent>) -> El {
    let tick = El::icon("check", 18.0).ink(NIGHT).faded(f32::from(on));
    let (fill, edge) = if on { (SAFFRON, SAFFRON) } else { (NIGHT, MUTED) };
    let mark = El::row(0.0).centred().size(26.0, 26.0).filled(fill, 7.0).edged(edge, 1.5);
    let row = control(Look::Quiet, intent).pad(10.0, 2.0).min_height(42.0).checked(on);
    row.with([mark.with([tick]), El::prose(label, Type::Body).grow()])
}

/// One of several things to choose from.
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    pub intent: Intent,
}

impl Choice {
    pub fn new(label: String, chosen: bool, intent: impl Into<Intent>) -> Self {
        Self { label, chosen, intent: intent.into() }
    }
}

/// All the choices side by side or, if there are too many for that, one at a time.
pub fn choices(words: &Words, all: impl IntoIterator<Item = Choice>) -> El {
    const MOST_LETTERS: usize = 44;
    let all: Vec<_> = all.into_iter().collect();
    if all.len() > 5 || all.iter().map(|c| c.label.chars().count()).sum::<usize>() > MOST_LETTERS {
        return stepper(words, all);
    }
    El::row(6.0).with(all.into_iter().map(|Choice { label, chosen, intent }| {
        let chip = control(if chosen { Look::Primary } else { Look::Plain }, intent);
        chip.checked(chosen).pad(14.0, 2.0).min_height(38.0).with([El::label(label, Type::Body)])
    }))
}

/// The chosen one, between buttons for the one before and the one after.
pub fn stepper(words: &Words, all: impl IntoIterator<Item = Choice>) -> El {
    let all: Vec<_> = all.into_iter().collect();
    let place = all.iter().position(|choice| choice.chosen).unwrap_or(0);
    let intent = |place: Option<usize>| {
        place.and_then(|place| all.get(place)).map_or(Intent::NONE, |choice| choice.intent.clone())
    };
    let label = all.get(place).map_or("", |choice| &choice.label);
    steps(words, label, intent(place.checked_sub(1)), intent(Some(place + 1)))
}

/// A value between a button for less and one for more.
pub fn steps(words: &Words, label: &str, back: impl Into<Intent>, on: impl Into<Intent>) -> El {
    let icons = if words.is_right_to_left() { ["right", "left"] } else { ["left", "right"] };
    let arrow = |icon, key, intent: Intent| {
        icon_button(Look::Plain, icon, intent).spoken(say!(words, key, value = label))
    };
    let value = El::row(0.0).centred().style(|node| node.min_width = px(150));
    El::row(8.0).with([
        arrow(icons[0], "spoken-back", back.into()),
        value.with([El::label(label, Type::Body)]),
        arrow(icons[1], "spoken-on", on.into()),
    ])
}

/// A field of text. `name` stands in it while it is empty.
pub fn field(name: String, width: f32, field: Field) -> El {
    let placeholder = field.text.is_empty().then(|| El::label(&name, Type::Body).muted());
    let text = El { content: Content::Field, ..El::row(0.0) }.width(width).pad(12.0, 7.0);
    let text = text.filled(NIGHT, 10.0).edged(EDGE, 1.5).unmirrored().spoken(name);
    let behind = El::row(0.0).pad(18.0, 0.0).unmirrored().spoken("").style(|node| {
        (node.position_type, node.left) = (PositionType::Absolute, px(0));
    });
    El::row(0.0)
        .with([text.responding(Look::Bare, Response::Edit(field)), behind.with(placeholder)])
}

/// A strip along which the pointer seeks, from 0 at its left to `last` at its right.
pub fn scrubber(size: Vec2, last: usize, seek: fn(usize) -> Intent) -> El {
    let strip = El::row(0.0).size(size.x, size.y).filled(RAISED, 8.0).unmirrored().spoken("");
    strip.responding(Look::Plain, Response::Scrub { last, seek: Maker(seek) })
}

/// A bar that is so full, from 0 to 1.
pub fn meter(size: Vec2, share: f32, colour: Color) -> El {
    let bar = |width, colour| El::row(0.0).size(width, size.y).filled(colour, size.y / 2.0);
    bar(size.x, HOVERED).with([bar(size.x * share.clamp(0.0, 1.0), colour)])
}

/// Cards face up, in a row that runs the same way in every language.
pub fn cards(cards: impl IntoIterator<Item = Card>, width: f32) -> El {
    // Each has a box of its own, or the row's width would be reckoned without its shadow's room.
    let face = |card| El::row(0.0).width(width).with([El::picture(Picture::Face(card), width)]);
    let faces = cards.into_iter().map(face);
    El::row(5.0).centred().unmirrored().with(faces)
}

pub fn ornament(width: f32) -> El {
    El::row(0.0).centred().with([El::picture(Picture::Ornament, width)])
}
