//! Keeps a text field and its panel in agreement. Bevy's [`EditableText`] holds the text, the
//! cursor and the selection, and the panel's owner is told of each change.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit, apply_text_edits};

use super::hotspots::{FindHotspots, Hotspots};
use crate::app::shell::{Clock, Desktop, is_loaded};
use crate::app::widgets::{Field, Mounted};
use crate::app::words::Words;

pub enum FieldEdit {
    /// One that Bevy can make as it is.
    Direct(TextEdit),
    /// Types as much of this text as the field can take.
    Type(String),
    Copy,
    Cut,
    Paste,
}

pub fn plugin(app: &mut App) {
    let follow = (follow_descriptions, place_input_method).run_if(is_loaded);
    app.add_systems(PostUpdate, follow.after(FindHotspots));
}

/// Makes an edit at once, so that the next key finds it done, and tells the field's owner.
pub fn apply(world: &mut World, entity: Entity, edit: FieldEdit) {
    let before = text_of(world, entity);
    let queued = world.run_system_cached_with(queue_edit, (entity, edit));
    if let Err(error) = queued {
        warn!("an edit to a text field could not be queued: {error}");
    }
    let applied = world.run_system_cached(apply_text_edits);
    if let Err(error) = applied {
        warn!("an edit to a text field could not be applied: {error}");
    }

    let after = text_of(world, entity);
    if after == before {
        return;
    }
    let field = world.get::<Mounted>(entity).and_then(|mounted| mounted.control.field());
    if let (Some(field), Some(text)) = (field, after) {
        let change = field.change.make(text);
        change.trigger(world);
    }
}

fn text_of(world: &World, entity: Entity) -> Option<String> {
    world.get::<EditableText>(entity).map(|text| text.value().to_string())
}

fn queue_edit(
    In((entity, edit)): In<(Entity, FieldEdit)>,
    mut fields: Query<(&Mounted, &mut EditableText)>,
    mut desktop: Desktop,
    words: Res<Words>,
) {
    let Ok((mounted, mut text)) = fields.get_mut(entity) else { return };
    let Some(field) = mounted.control.field() else { return };
    match edit {
        FieldEdit::Direct(edit) => text.queue_edit(edit),
        FieldEdit::Type(typed) => insert_what_fits(&mut text, &typed, field, &words),
        FieldEdit::Copy => {
            copy_selection(&text, &mut desktop);
        }
        FieldEdit::Cut => {
            let is_copied = copy_selection(&text, &mut desktop);
            if is_copied {
                text.queue_edit(TextEdit::Delete);
            }
        }
        FieldEdit::Paste => {
            let pasted = desktop.paste();
            let on_one_line = pasted.split_whitespace().collect::<Vec<_>>().join(" ");
            insert_what_fits(&mut text, &on_one_line, field, &words);
        }
    }
}

fn selected(text: &EditableText) -> &str {
    text.editor.selected_text().unwrap_or_default()
}

/// Returns whether the clipboard has taken anything.
fn copy_selection(text: &EditableText, desktop: &mut Desktop) -> bool {
    let selection = selected(text);
    if selection.is_empty() {
        return false;
    }
    desktop.copy(selection.to_owned())
}

/// Bevy's own limits would refuse the whole of a text that is too long, or has one letter amiss.
fn insert_what_fits(text: &mut EditableText, typed: &str, field: &Field, words: &Words) {
    // What is typed replaces the selection.
    let kept = text.value().chars().count() - selected(text).chars().count();
    let room = field.max_chars.saturating_sub(kept);
    let drawable = words.letters.drawable(&field.sanitised(typed));
    let fitting: String = drawable.chars().take(room).collect();
    if !fitting.is_empty() {
        text.queue_edit(TextEdit::Insert(fitting.into()));
    }
}

/// A field holds what its panel says, whoever changed that.
fn follow_descriptions(
    mut fields: Query<(&Mounted, &mut EditableText)>,
    mut clock: ResMut<Clock>,
    words: Res<Words>,
) {
    for (mounted, mut text) in &mut fields {
        let Some(field) = mounted.control.field() else { continue };
        let wanted = words.letters.drawable(&field.text);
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
    focus: Res<InputFocus>,
    hotspots: Res<Hotspots>,
    scale: Res<UiScale>,
) {
    let field = hotspots.of(focus.get()).filter(|spot| spot.control.field().is_some());
    // Any write marks the window as changed, so only what differs is written.
    if window.ime_enabled != field.is_some() {
        window.ime_enabled = field.is_some();
    }
    if let Some(field) = field {
        let bottom_left = Vec2::new(field.rect.min.x, field.rect.max.y) * scale.0;
        if window.ime_position != bottom_left {
            window.ime_position = bottom_left;
        }
    }
}
