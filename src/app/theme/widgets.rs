//! The one set of widgets, as plain functions.

use bevy::prelude::*;

use super::element::Act;
use super::palette::{BRASS, EDGE, IVORY, MUTED, NIGHT, PANEL, RAISED, SAFFRON};
use super::{El, Look, Picture, Type, Words, say};
use crate::app::shell::Intent;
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

/// The bare box of a control.
pub fn control(look: Look, intent: impl Into<Option<Intent>>) -> El {
    El::row(10.0).centred().filled(RAISED, 10.0).edged(EDGE, 1.5).on_press(look, intent)
}

pub fn button(look: Look, label: String, intent: impl Into<Option<Intent>>) -> El {
    let style = if look == Look::Primary { Type::Strong } else { Type::Body };
    control(look, intent).pad(20.0, 4.0).min_height(44.0).with([El::label(label, style)])
}

/// The button that a panel expects next, which Space and Enter press.
pub fn main_button(label: String, intent: Intent) -> El {
    button(Look::Primary, label, intent).default_focus(true)
}

pub fn icon_button(look: Look, icon: &'static str, intent: impl Into<Option<Intent>>) -> El {
    control(look, intent).size(38.0, 38.0).with([El::icon(icon, 22.0)])
}

/// The key that does the same.
pub fn key_cap(key: impl ToString) -> El {
    let cap = El::row(0.0).centred().pad(6.0, 0.0).filled(NIGHT, 6.0).edged(EDGE, 1.0);
    cap.style(|node| node.min_width = px(24)).with([El::label(key, Type::Small).ink(IVORY)])
}

/// A setting's name, and its control at the far end.
pub fn setting(label: String, control: El) -> El {
    El::row(16.0).min_height(44.0).with([El::prose(label, Type::Body).grow(), control])
}

/// A setting that is on or off. A tick tells which, as well as the colour.
pub fn toggle(label: String, on: bool, intent: Intent) -> El {
    let tick = El::icon("check", 18.0).ink(NIGHT).faded(f32::from(on));
    let (fill, edge) = if on { (SAFFRON, SAFFRON) } else { (NIGHT, MUTED) };
    let mark = El::row(0.0).centred().size(26.0, 26.0).filled(fill, 7.0).edged(edge, 1.5);
    let row = control(Look::Quiet, intent).pad(10.0, 4.0).min_height(44.0);
    row.with([mark.with([tick]), El::prose(label, Type::Body).grow()])
}

/// One of several things to choose from.
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    pub intent: Intent,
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
        chip.pad(14.0, 2.0).min_height(38.0).with([El::label(label, Type::Body)])
    }))
}

/// The chosen one, between buttons for the one before and the one after.
pub fn stepper(words: &Words, all: impl IntoIterator<Item = Choice>) -> El {
    let all: Vec<_> = all.into_iter().collect();
    let place = all.iter().position(|choice| choice.chosen).unwrap_or(0);
    let intent = |place: Option<usize>| Some(all.get(place?)?.intent.clone());
    let label = all.get(place).map_or("", |choice| &choice.label);
    steps(words, label, intent(place.checked_sub(1)), intent(Some(place + 1)))
}

pub fn steps(words: &Words, label: &str, back: Option<Intent>, on: Option<Intent>) -> El {
    let [back, on] = arrows(words, back, on);
    between(back, label, on)
}

pub fn pager(words: &Words, page: usize, pages: usize, turn: impl Fn(usize) -> Intent) -> El {
    let next = Some(page + 1).filter(|&next| next < pages);
    let [back, on] = arrows(words, page.checked_sub(1).map(&turn), next.map(&turn));
    let label = say!(words, "page", page = page + 1, pages = pages.max(1));
    between(back.key(KeyCode::PageUp), &label, on.key(KeyCode::PageDown))
}

fn arrows(words: &Words, back: Option<Intent>, on: Option<Intent>) -> [El; 2] {
    let icons = if words.is_right_to_left() { ["right", "left"] } else { ["left", "right"] };
    [icon_button(Look::Plain, icons[0], back), icon_button(Look::Plain, icons[1], on)]
}

fn between(back: El, label: &str, on: El) -> El {
    let value = El::row(0.0).centred().style(|node| node.min_width = px(150));
    El::row(8.0).with([back, value.with([El::label(label, Type::Body)]), on])
}

/// The field for the player's name.
pub fn name_field(name: &str, placeholder: String, typing: bool) -> El {
    let text = if name.is_empty() && !typing {
        El::label(placeholder, Type::Body).muted()
    } else {
        El::label(name, Type::Body)
    };
    let caret = El::row(0.0).size(2.0, 22.0).filled(SAFFRON, 1.0).faded(f32::from(typing));
    let field = El::row(2.0).size(380.0, 40.0).pad(12.0, 0.0).filled(NIGHT, 10.0).edged(EDGE, 1.5);
    let field = field.style(|node| node.overflow = Overflow::clip());
    field.acting(Look::Plain, Act::EditName(name.to_owned())).with([text, caret])
}

/// A strip along which the pointer seeks from action 0 to `last`.
pub fn scrubber(size: Vec2, last: usize) -> El {
    let strip = El::row(0.0).size(size.x, size.y).filled(RAISED, 8.0).unmirrored();
    strip.acting(Look::Plain, Act::Scrub(last))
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

/// A straight stroke between two points of its parent.
pub fn stroke(from: Vec2, to: Vec2, width: f32, colour: Color) -> El {
    let rect = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to), 0.0) + width);
    El::row(0.0).at(rect).filled(colour, width / 2.0).turned((to - from).to_angle())
}

/// Where a point of a chart goes: both shares run from 0 to 1, the second upwards.
pub fn chart_point(size: Vec2, shares: Vec2) -> Vec2 {
    const MARGIN: f32 = 6.0;
    Vec2::new(shares.x, 1.0 - shares.y) * (size - 2.0 * MARGIN) + MARGIN
}

/// A line through these points of a chart, over a rule at one half.
pub fn chart(size: Vec2, shares: impl IntoIterator<Item = Vec2>, colour: Color) -> El {
    let points: Vec<_> = shares.into_iter().map(|shares| chart_point(size, shares)).collect();
    let [from, to] = [0.0, 1.0].map(|x| chart_point(size, Vec2::new(x, 0.5)));
    let line = points.windows(2).map(|pair| stroke(pair[0], pair[1], 3.0, colour));
    let chart = El::row(0.0).size(size.x, size.y).unmirrored();
    chart.with([stroke(from, to, 1.5, EDGE)]).with(line)
}

/// A panel in the middle of a dimmed window. Esc does what `leave` does.
pub fn dialog(title: String, width: f32, leave: Intent, body: impl IntoIterator<Item = El>) -> El {
    let close = icon_button(Look::Quiet, "close", leave).key(KeyCode::Escape);
    let title = El::row(0.0).centred().grow().with([El::label(title, Type::Heading).ink(BRASS)]);
    let heading = El::row(8.0).with([El::row(0.0).width(38.0), title, close]);
    let head = El::column(0.0).with([heading, ornament(280.0)]);
    let panel = El::column(12.0).width(width).pad(26.0, 18.0).filled(PANEL, 18.0).edged(BRASS, 2.0);
    let scrim = El::row(0.0).centred().filled(NIGHT.with_alpha(0.78), 0.0);
    let scrim = scrim.style(|node| (node.width, node.height) = (percent(100), percent(100)));
    scrim.with([panel.with([head]).with(body)])
}

/// A dialog's last row.
pub fn footer(buttons: impl IntoIterator<Item = El>) -> El {
    El::row(12.0).centred().style(|node| node.margin.top = px(6)).with(buttons)
}
