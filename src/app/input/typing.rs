//! What the keys, an input method and the pointer do in a text field.

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocus;
use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Backspace, Delete, End, Home, Insert};
use bevy::prelude::*;
use bevy::text::{EditableText, PreeditCursor, TextEdit};
use bevy::ui::widget::TextScroll;

use super::fields::{self, FieldEdit};
use super::keys::KeyPress;
use crate::app::shell::Canvas;
use crate::app::widgets::Key;
use crate::app::words::Words;

/// What the pointer selects in a field.
#[derive(Clone, Copy)]
pub enum Selection {
    /// Nothing: it only puts the cursor there.
    Cursor,
    Word,
    /// All from the cursor to there.
    Extend,
}

pub fn is_composing(world: &World, field: Entity) -> bool {
    world.get::<EditableText>(field).is_some_and(EditableText::is_composing)
}

pub fn type_key(world: &mut World, field: Entity, input: &KeyboardInput, press: KeyPress) {
    let edit = if let Some(edit) = clipboard_edit(press) {
        edit
    } else if let Some(edit) = cursor_edit(press) {
        FieldEdit::Direct(edit)
    } else if let Some(text) = &input.text
        && !press.command
    {
        FieldEdit::Type(text.to_string())
    } else {
        return;
    };
    fields::apply(world, field, edit);
}

fn clipboard_edit(press: KeyPress) -> Option<FieldEdit> {
    match press.key {
        Key::Letter('c') | Key::Code(Insert) if press.command => Some(FieldEdit::Copy),
        Key::Letter('x') if press.command => Some(FieldEdit::Cut),
        Key::Letter('v') if press.command => Some(FieldEdit::Paste),
        Key::Code(Insert) if press.shift => Some(FieldEdit::Paste),
        _ => None,
    }
}

/// The keys that move the cursor, select or delete.
fn cursor_edit(press: KeyPress) -> Option<TextEdit> {
    let is_mac = cfg!(target_os = "macos");
    let by_word = if is_mac { press.alt } else { press.command };
    let by_line = is_mac && press.command;
    let selects = press.shift;
    let edit = match press.key {
        Key::Letter('a') if press.command => TextEdit::SelectAll,
        // Where no Latin letter is printed, an AZERTY keyboard's A is known only as Q.
        Key::Letter('q') if press.command && !press.is_printed => TextEdit::SelectAll,
        Key::Code(Home) => TextEdit::TextStart(selects),
        Key::Code(End) => TextEdit::TextEnd(selects),
        Key::Code(ArrowLeft) if by_line => TextEdit::LineStart(selects),
        Key::Code(ArrowLeft) if by_word => TextEdit::WordLeft(selects),
        Key::Code(ArrowLeft) => TextEdit::Left(selects),
        Key::Code(ArrowRight) if by_line => TextEdit::LineEnd(selects),
        Key::Code(ArrowRight) if by_word => TextEdit::WordRight(selects),
        Key::Code(ArrowRight) => TextEdit::Right(selects),
        Key::Code(Backspace) if by_word => TextEdit::BackspaceWord,
        Key::Code(Backspace) => TextEdit::Backspace,
        Key::Code(Delete) if by_word => TextEdit::DeleteWord,
        Key::Code(Delete) => TextEdit::Delete,
        _ => return None,
    };
    Some(edit)
}

/// Takes what an input method is composing, or has composed.
pub fn compose(world: &mut World, ime: &Ime) {
    let Some(field) = world.resource::<InputFocus>().get() else { return };
    let is_drawable = |text: &str| world.resource::<Words>().letters.drawable(text) == text;
    let composition = match ime {
        Ime::Preedit { value, cursor, .. } if is_drawable(value) => TextEdit::ImeSetCompose {
            value: value.into(),
            cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
        },
        _ => TextEdit::clear_ime_compose(),
    };
    fields::apply(world, field, FieldEdit::Direct(composition));
    if let Ime::Commit { value, .. } = ime {
        fields::apply(world, field, FieldEdit::Type(value.clone()));
    }
}

/// `at` is in layout units.
pub fn select_at(world: &mut World, field: Entity, at: Vec2, selection: Selection) {
    let Some(point) = point_in_text(world, field, at) else { return };
    let edit = match selection {
        Selection::Cursor => TextEdit::MoveToPoint(point),
        Selection::Word => TextEdit::SelectWordAtPoint(point),
        Selection::Extend => TextEdit::ExtendSelectionToPoint(point),
    };
    fields::apply(world, field, FieldEdit::Direct(edit));
}

/// In physical pixels from the start of the field's text, which may be scrolled out of sight.
fn point_in_text(world: &World, field: Entity, at: Vec2) -> Option<Vec2> {
    let node = world.get::<ComputedNode>(field)?;
    let transform = world.get::<UiGlobalTransform>(field)?;
    let scroll = world.get::<TextScroll>(field)?;
    let in_window = at * world.resource::<Canvas>().density;
    Some(in_window - transform.translation - node.content_box().min + scroll.0)
}
