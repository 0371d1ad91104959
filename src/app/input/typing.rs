//! Text fields. Bevy's [`EditableText`] holds the text, the cursor and the selection.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocus;
use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, Backspace, Delete, End, Home, Insert};
use bevy::prelude::*;
use bevy::text::{EditableText, PreeditCursor, TextEdit, apply_text_edits};
use bevy::ui::widget::TextScroll;

use super::hotspots::{FindHotspots, Hotspots};
use super::keys::KeyPress;
use crate::app::shell::{Canvas, Clock, Desktop, is_loaded};
use crate::app::widgets::{Intent, Key, Mounted, Response};
use crate::app::words::Words;

/// What a press in a field takes hold of.
#[derive(Clone, Copy)]
pub enum Selection {
    Cursor,
    Word,
    /// All from the cursor to there.
    Extend,
}

/// What is asked of a field.
enum Ask {
    Edit(TextEdit),
    Type(String),
    Copy { cuts: bool },
    Paste,
}

pub fn plugin(app: &mut App) {
    let follow = (follow_descriptions, place_input_method).run_if(is_loaded);
    app.add_systems(PostUpdate, follow.after(FindHotspots));
}

pub fn is_composing(world: &World, field: Entity) -> bool {
    world.get::<EditableText>(field).is_some_and(EditableText::is_composing)
}

/// Takes every key, so that no shortcut fires.
pub fn type_key(
    world: &mut World,
    field: Entity,
    input: &KeyboardInput,
    KeyPress { key, is_printed, command, shift, alt }: KeyPress,
) -> Option<Intent> {
    let (by_word, to_end) =
        if cfg!(target_os = "macos") { (alt, command) } else { (command, false) };
    let ask = match key {
        // Where no Latin letter is printed, an AZERTY keyboard's A is known only as Q.
        Key::Letter('a') if command => Ask::Edit(TextEdit::SelectAll),
        Key::Letter('q') if command && !is_printed => Ask::Edit(TextEdit::SelectAll),
        Key::Letter('c') | Key::Code(Insert) if command => Ask::Copy { cuts: false },
        Key::Letter('x') if command => Ask::Copy { cuts: true },
        Key::Letter('v') if command => Ask::Paste,
        Key::Code(Insert) if shift => Ask::Paste,
        Key::Code(Home) => Ask::Edit(TextEdit::TextStart(shift)),
        Key::Code(End) => Ask::Edit(TextEdit::TextEnd(shift)),
        Key::Code(ArrowLeft) if to_end => Ask::Edit(TextEdit::LineStart(shift)),
        Key::Code(ArrowRight) if to_end => Ask::Edit(TextEdit::LineEnd(shift)),
        Key::Code(ArrowLeft) if by_word => Ask::Edit(TextEdit::WordLeft(shift)),
        Key::Code(ArrowRight) if by_word => Ask::Edit(TextEdit::WordRight(shift)),
        Key::Code(ArrowLeft) => Ask::Edit(TextEdit::Left(shift)),
        Key::Code(ArrowRight) => Ask::Edit(TextEdit::Right(shift)),
        Key::Code(Backspace) if by_word => Ask::Edit(TextEdit::BackspaceWord),
        Key::Code(Delete) if by_word => Ask::Edit(TextEdit::DeleteWord),
        Key::Code(Backspace) => Ask::Edit(TextEdit::Backspace),
        Key::Code(Delete) => Ask::Edit(TextEdit::Delete),
        _ if command => return None,
        _ => Ask::Type(input.text.as_deref()?.to_owned()),
    };
    edit(world, field, ask);
    None
}

/// Takes what an input method is composing, or has composed.
pub fn compose(world: &mut World, ime: &Ime) {
    let Some(field) = world.resource::<InputFocus>().get() else { return };
    match ime {
        Ime::Preedit { value, cursor, .. }
            if world.resource::<Words>().letters.drawable(value) == *value =>
        {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            edit(world, field, Ask::Edit(TextEdit::ImeSetCompose { value: value.into(), cursor }));
        }
        _ => edit(world, field, Ask::Edit(TextEdit::clear_ime_compose())),
    }
    if let Ime::Commit { value, .. } = ime {
        edit(world, field, Ask::Type(value.clone()));
    }
}

pub fn point(world: &mut World, field: Entity, at: Vec2, reach: Selection) {
    let pixels = at * world.resource::<Canvas>().density;
    let parts = world.get_entity(field).ok().and_then(|field| {
        field.get_components::<(&ComputedNode, &UiGlobalTransform, &TextScroll)>().ok()
    });
    let Some((node, transform, scroll)) = parts else { return };
    let in_text = pixels - transform.translation - node.content_box().min + scroll.0;
    let make = match reach {
        Selection::Cursor => TextEdit::MoveToPoint,
        Selection::Word => TextEdit::SelectWordAtPoint,
        Selection::Extend => TextEdit::ExtendSelectionToPoint,
    };
    edit(world, field, Ask::Edit(make(in_text)));
}

/// Makes an edit at once, so that the next key finds it done, and tells the field's owner.
fn edit(world: &mut World, field: Entity, ask: Ask) {
    let text = |world: &World| Some(world.get::<EditableText>(field)?.value().to_string());
    let before = text(world);
    world.run_system_cached_with(queue, (field, ask)).ok();
    world.run_system_cached(apply_text_edits).ok();
    if let Some(after) = text(world).filter(|after| Some(after) != before.as_ref())
        && let Some(Response::Edit(field)) =
            world.get::<Mounted>(field).map(|it| &it.control.response)
    {
        field.change.0(after).trigger(world);
    }
}

#[derive(SystemParam)]
struct Fields<'w, 's> {
    all: Query<'w, 's, (&'static Mounted, &'static mut EditableText)>,
    words: Res<'w, Words>,
}

fn queue(In((field, ask)): In<(Entity, Ask)>, mut fields: Fields, mut desktop: Desktop) {
    let Ok((mounted, mut text)) = fields.all.get_mut(field) else { return };
    let Response::Edit(field) = &mounted.control.response else { return };
    let selected = text.editor.selected_text().unwrap_or_default().to_owned();
    let typed = match ask {
        Ask::Edit(edit) => return text.queue_edit(edit),
        Ask::Copy { cuts } => {
            if !selected.is_empty() && desktop.copy(selected) && cuts {
                text.queue_edit(TextEdit::Delete);
            }
            return;
        }
        Ask::Type(typed) => typed,
        Ask::Paste => desktop.paste().split_whitespace().collect::<Vec<_>>().join(" "),
    };
    // Bevy would refuse the whole of a text that is too long, or has one letter amiss.
    let kept = text.value().chars().count() - selected.chars().count();
    let plain: String = typed.chars().filter(|c| !c.is_control()).take(field.longest).collect();
    let drawable = fields.words.letters.drawable(&plain);
    let fitting: String = drawable.chars().take(field.longest.saturating_sub(kept)).collect();
    if !fitting.is_empty() {
        text.queue_edit(TextEdit::Insert(fitting.into()));
    }
}

/// A field holds what its panel says, whoever changed that.
fn follow_descriptions(mut fields: Fields, mut clock: ResMut<Clock>) {
    for (mounted, mut text) in &mut fields.all {
        let Response::Edit(field) = &mounted.control.response else { continue };
        let wanted = fields.words.letters.drawable(&field.text);
        if text.value().to_string() != wanted {
            text.editor.set_text(&wanted);
            text.queue_edit(TextEdit::TextEnd(false));
            clock.keep_awake();
        }
    }
}

/// The system's input method is on only in a field, and opens under it.
fn place_input_method(
    mut window: Single<&mut Window>,
    (focus, hotspots, scale): (Res<InputFocus>, Res<Hotspots>, Res<UiScale>),
) {
    let focused = hotspots.of(focus.get());
    let field = focused.filter(|spot| matches!(spot.control.response, Response::Edit(_)));
    let corner = field.map(|field| Vec2::new(field.rect.min.x, field.rect.max.y) * scale.0);
    let wanted = (corner.is_some(), corner.unwrap_or(window.ime_position));
    if (window.ime_enabled, window.ime_position) != wanted {
        (window.ime_enabled, window.ime_position) = wanted;
    }
}
