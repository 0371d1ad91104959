//! Buttons, fields and the other small widgets, as plain functions.

use bevy::prelude::*;

use super::element::{Content, El};
use super::intent::{Intent, IntentMaker};
use super::interaction::{Field, Look, Response};
use super::text::TextStyle;
use crate::app::art::Picture;
use crate::app::art::palette::{
    BRASS, EDGE, IVORY, LACQUER, MUTED, NIGHT, PALE_SAFFRON, PANEL, RAISED, SAFFRON,
};
use crate::app::words::{Words, say};
use crate::rules::Card;

/// The width of a card that stands in a panel.
pub const SMALL_CARD: f32 = 60.0;
/// The width and height of a button that shows only an icon.
pub(super) const ICON_BUTTON_SIZE: f32 = 38.0;
/// No more choices than this stand side by side, with no more letters than this between them.
const MOST_CHOICES_IN_A_ROW: usize = 5;
const MOST_LETTERS_IN_A_ROW: usize = 44;

/// A dark box with a quiet edge.
pub fn plate(content: El) -> El {
    content.filled(PANEL, 12.0).edged(EDGE, 1.5)
}

/// A small rounded label on the cloth.
pub fn pill() -> El {
    El::row(6.0).pad(12.0, 3.0).filled(PANEL, 16.0).edged(EDGE, 1.0)
}

/// A dark ground behind a word or two, so that they can be read over any part of the scene.
pub fn tag() -> El {
    El::row(5.0).pad(9.0, 0.0).filled(NIGHT, 14.0)
}

/// A lacquered board with a brass edge, for a name or a title.
pub fn signboard(content: El) -> El {
    content.centred().filled(LACQUER, 14.0).edged(BRASS, 2.5).ink(PALE_SAFFRON)
}

/// A button with nothing in it yet. One that always has a box is a glazed tile, with a thick foot.
pub fn control(look: Look, intent: impl Into<Intent>) -> El {
    let foot = if matches!(look, Look::Primary | Look::Plain) { 4.0 } else { 1.5 };
    El::row(10.0)
        .centred()
        .filled(RAISED, 10.0)
        .edged(EDGE, 1.5)
        .style(|node| node.border.bottom = px(foot))
        .on_press(look, intent)
}

pub fn button(look: Look, label: String, intent: impl Into<Intent>) -> El {
    let style = if look == Look::Primary { TextStyle::Strong } else { TextStyle::Body };
    control(look, intent).pad(20.0, 4.0).min_height(44.0).with([El::label(label, style)])
}

/// The button that a panel expects next, which Space and Enter press.
pub fn main_button(label: String, intent: impl Into<Intent>) -> El {
    button(Look::Primary, label, intent).default_focus(true)
}

pub fn icon_button(look: Look, icon: &'static str, intent: impl Into<Intent>) -> El {
    control(look, intent).size(ICON_BUTTON_SIZE, ICON_BUTTON_SIZE).with([El::icon(icon, 22.0)])
}

/// A picture of the key that is a control's shortcut.
pub fn key_cap(key: impl ToString) -> El {
    El::row(0.0)
        .centred()
        .pad(6.0, 0.0)
        .style(|node| node.min_width = px(24))
        .filled(NIGHT, 6.0)
        .edged(EDGE, 1.0)
        .spoken("")
        .with([El::label(key, TextStyle::Small).ink(IVORY)])
}

/// A setting's name, and its control at the far end.
pub fn setting(label: String, control: El) -> El {
    let row = El { group: Some(label.clone()), ..El::row(16.0) };
    row.min_height(44.0).with([El::prose(label, TextStyle::Body).grow(), control])
}

/// A setting that is on or off.
pub fn toggle(label: String, is_on: bool, intent: impl Into<Intent>) -> El {
    control(Look::Quiet, intent)
        .pad(10.0, 2.0)
        .min_height(42.0)
        .checked(is_on)
        .with([tick_box(is_on), El::prose(label, TextStyle::Body).grow()])
}

/// It has a tick as well as a colour, for those who cannot tell the colours apart.
fn tick_box(is_ticked: bool) -> El {
    let fill = if is_ticked { SAFFRON } else { NIGHT };
    let edge = if is_ticked { SAFFRON } else { MUTED };
    let tick = El::icon("check", 18.0).ink(NIGHT).faded(if is_ticked { 1.0 } else { 0.0 });
    El::row(0.0).centred().size(26.0, 26.0).filled(fill, 7.0).edged(edge, 1.5).with([tick])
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
    let all: Vec<_> = all.into_iter().collect();
    let letters: usize = all.iter().map(|choice| choice.label.chars().count()).sum();
    if all.len() > MOST_CHOICES_IN_A_ROW || letters > MOST_LETTERS_IN_A_ROW {
        return stepper(words, all);
    }
    El::row(6.0).with(all.into_iter().map(choice_button))
}

fn choice_button(choice: Choice) -> El {
    let look = if choice.chosen { Look::Primary } else { Look::Plain };
    control(look, choice.intent)
        .checked(choice.chosen)
        .pad(14.0, 2.0)
        .min_height(38.0)
        .with([El::label(choice.label, TextStyle::Body)])
}

/// The chosen one, between buttons for the one before and the one after.
pub fn stepper(words: &Words, all: impl IntoIterator<Item = Choice>) -> El {
    let all: Vec<_> = all.into_iter().collect();
    let chosen = all.iter().position(|choice| choice.chosen).unwrap_or(0);
    let intent_at = |index: usize| all.get(index).map(|choice| choice.intent.clone());
    let previous = Intent::maybe(chosen.checked_sub(1).and_then(intent_at));
    let next = Intent::maybe(intent_at(chosen + 1));
    let label = all.get(chosen).map_or("", |choice| &choice.label);
    steps(words, label, previous, next)
}

/// A value between a button for less and one for more.
pub fn steps(words: &Words, label: &str, less: impl Into<Intent>, more: impl Into<Intent>) -> El {
    // The row is mirrored in Arabic, but its icons are not.
    let less_icon = if words.is_right_to_left() { "right" } else { "left" };
    let more_icon = if words.is_right_to_left() { "left" } else { "right" };
    let value = El::row(0.0)
        .centred()
        .style(|node| node.min_width = px(150))
        .with([El::label(label, TextStyle::Body)]);
    El::row(8.0).with([
        icon_button(Look::Plain, less_icon, less).spoken(say!(words, "spoken-back", value = label)),
        value,
        icon_button(Look::Plain, more_icon, more).spoken(say!(words, "spoken-on", value = label)),
    ])
}

/// A field of text. `name` stands in it while it is empty.
pub fn field(name: String, width: f32, field: Field) -> El {
    let placeholder = field.text.is_empty().then(|| El::label(&name, TextStyle::Body).muted());
    let overlay = El::row(0.0)
        .style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(0);
            node.right = px(0);
        })
        .pad(18.0, 0.0)
        .spoken("")
        .with(placeholder);
    let text_box = El::holding(Content::Field)
        .width(width)
        .pad(12.0, 7.0)
        .filled(NIGHT, 10.0)
        .edged(EDGE, 1.5)
        .ink(IVORY)
        .spoken(name)
        .responding(Look::Bare, Response::Edit(field));
    El::row(0.0).with([text_box, overlay])
}

/// A strip along which the pointer seeks, from 0 at its left to `last` at its right.
pub fn scrubber(size: Vec2, last: usize, seek: fn(usize) -> Intent) -> El {
    El::row(0.0)
        .size(size.x, size.y)
        .filled(RAISED, 8.0)
        .unmirrored()
        .spoken("")
        .responding(Look::Plain, Response::Scrub { last, seek: IntentMaker(seek) })
}

/// A progress bar. `share` is how full it is, from 0 to 1.
pub fn meter(size: Vec2, share: f32, colour: Color, track: Color) -> El {
    let bar = |width, colour| El::row(0.0).size(width, size.y).filled(colour, size.y / 2.0);
    let filled_part = bar(size.x * share.clamp(0.0, 1.0), colour);
    bar(size.x, track).with([filled_part])
}

/// Cards face up, in a row that runs the same way in every language.
pub fn cards(cards: impl IntoIterator<Item = Card>, width: f32) -> El {
    let face = |card| El::picture(Picture::Face(card), width);
    El::row(5.0).centred().unmirrored().with(cards.into_iter().map(face))
}
