//! What pressing, dragging and releasing the pointer do. A function that can use a control
//! returns that control's intent.

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::hotspots::Hotspots;
use super::keys::Modifiers;
use super::pointer::{self, HeldPress, PastPress, Pointer, ScenePress, TablePointer};
use super::typing::{self, Selection};
use crate::app::shell::{Clock, Tuning};
use crate::app::widgets::{Intent, Response, Scrolls};

/// A double click's second press is no further than this from its first.
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;
/// A press in a list that moves further than this scrolls it, and presses nothing.
const DRAG_THRESHOLD: f32 = 10.0;

fn double_click_seconds(world: &World) -> f64 {
    f64::from(world.resource::<Tuning>().animation.player.double_click.0)
}

/// After a click that has changed the screen, the second half of a double click must not fall on
/// whatever has appeared there.
pub fn ignore_double_click(world: &mut World) {
    let until = world.resource::<Clock>().now + double_click_seconds(world);
    world.resource_mut::<Pointer>().ignores_double_click_until = until;
}

pub fn press(world: &mut World) -> Option<Intent> {
    let now = world.resource::<Clock>().now;
    let mut pointer = world.resource_mut::<Pointer>();
    let at = pointer.at?;
    let last_here = pointer.last_press.filter(|last| at.distance(last.at) < DOUBLE_CLICK_DISTANCE);
    pointer.last_press = Some(PastPress { at, time: now });
    if last_here.is_some() && now < pointer.ignores_double_click_until {
        return None;
    }
    let is_double = last_here.is_some_and(|last| now - last.time < double_click_seconds(world));

    let hotspots = world.resource::<Hotspots>();
    let spot = hotspots.at(at).cloned();
    let is_on_table = spot.is_none() && !hotspots.is_modal();

    world.resource_mut::<InputFocusVisible>().0 = false;
    match &spot {
        Some(spot) if spot.control.field().is_some() => {
            press_field(world, spot.entity, at, is_double);
        }
        _ => world.resource_mut::<InputFocus>().clear(),
    }
    if is_on_table {
        world.trigger(TablePointer::Press(at));
    }
    if spot.is_none() {
        world.trigger(ScenePress(at));
    }

    // A scrubber acts at once. A button waits for the release.
    let intent = spot.as_ref().and_then(|spot| spot.scrub_to(at));
    let list = world.resource::<Scrolls>().movable_at(at);
    let held = HeldPress { spot, list, last_y: at.y, is_scrolling: false };
    world.resource_mut::<Pointer>().held = Some(held);
    intent
}

fn press_field(world: &mut World, field: Entity, at: Vec2, is_double: bool) {
    let selection = if world.resource::<Modifiers>().shift() {
        Selection::Extend
    } else if is_double {
        Selection::Word
    } else {
        Selection::Cursor
    };
    world.resource_mut::<InputFocus>().set(field, FocusCause::Pressed);
    typing::select_at(world, field, at, selection);
}

/// `in_window` is in logical pixels, and is `None` once the pointer has left.
pub fn move_to(world: &mut World, in_window: Option<Vec2>) -> Option<Intent> {
    world.resource_mut::<Pointer>().in_window = in_window;
    pointer::update_position(world);

    let mut pointer = world.resource_mut::<Pointer>();
    let at = pointer.at?;
    // It is taken out while the drag borrows the world.
    let mut held = pointer.held.take()?;
    let intent = drag(world, &mut held, at);
    world.resource_mut::<Pointer>().held = Some(held);
    intent
}

fn drag(world: &mut World, held: &mut HeldPress, at: Vec2) -> Option<Intent> {
    let Some(spot) = &held.spot else {
        drag_list(world, held, at);
        return None;
    };
    match spot.control.response {
        Response::Scrub { .. } => return spot.scrub_to(at),
        Response::Edit(_) => typing::select_at(world, spot.entity, at, Selection::Extend),
        Response::Thumb(list) => {
            if let Some(scroll) = world.resource_mut::<Scrolls>().get_mut(list) {
                scroll.drag_thumb(at.y - held.last_y);
                held.last_y = at.y;
            }
        }
        _ => drag_list(world, held, at),
    }
    None
}

/// Moves a list's content with the pointer, as on a touch screen.
fn drag_list(world: &mut World, held: &mut HeldPress, at: Vec2) {
    let Some(list) = held.list else { return };
    let distance = at.y - held.last_y;
    if !held.is_scrolling && distance.abs() <= DRAG_THRESHOLD {
        return;
    }
    if let Some(scroll) = world.resource_mut::<Scrolls>().get_mut(list) {
        scroll.move_by(-distance);
        held.spot = None;
        held.last_y = at.y;
        held.is_scrolling = true;
    }
}

pub fn release(world: &mut World) -> Option<Intent> {
    let mut pointer = world.resource_mut::<Pointer>();
    let at = pointer.at;
    let held = pointer.held.take();
    world.trigger(TablePointer::Release(at));

    let pressed = held?.spot?;
    let released_on = world.resource::<Hotspots>().at(at?)?;
    // The pointer may have moved off, or the entity may now be another control.
    if released_on.control.response != pressed.control.response {
        return None;
    }
    match pressed.control.response {
        Response::Press(intent) | Response::Backdrop(intent) => Some(intent),
        _ => None,
    }
}

/// Ends a press without using what was pressed.
pub fn cancel(world: &mut World) {
    let mut pointer = world.resource_mut::<Pointer>();
    pointer.held = None;
    pointer.finger = None;
    world.trigger(TablePointer::Release(None));
}
