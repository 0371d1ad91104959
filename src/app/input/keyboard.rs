//! Where a key goes: to a field, a control, the focus, a list, or else the game.

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Escape, Home, PageDown, PageUp, Space,
    Tab,
};
use bevy::prelude::*;

use super::focus::{self, FocusMove};
use super::hotspots::{Hotspot, Hotspots};
use super::keys::KeyPress;
use super::typing;
use crate::app::widgets::{Intent, Key, Scroll, Scrolls};

/// How far an arrow scrolls a list in which there is nothing further to move the focus to.
const SCROLL_STEP: f32 = 48.0;

/// Returns the intent of the control that the key has used, if any.
pub fn dispatch(world: &mut World, input: &KeyboardInput, press: KeyPress) -> Option<Intent> {
    let focused = focus::focused(world).cloned();
    if let Some(spot) = &focused
        && let Some(field) = spot.control.field()
    {
        // While an input method is composing, the keys are its own.
        if typing::is_composing(world, spot.entity) {
            return None;
        }
        match press.key {
            // These leave a field as they do any other control.
            Key::Code(Tab | Escape | ArrowUp | ArrowDown) => {}
            Key::Code(Enter) if field.submit.is_none() => {
                focus::move_focus(world, FocusMove::Next);
                return None;
            }
            Key::Code(Enter) => return Some(field.submit.clone()),
            // The field takes every other key, so that no shortcut fires.
            _ => {
                typing::type_key(world, spot.entity, input, press);
                return None;
            }
        }
    }

    if input.repeat && !repeats_when_held(press.key) {
        return None;
    }
    if let Some(spot) = control_pressed_by(world, press, focused.as_ref()) {
        return spot.control.intent().cloned();
    }
    navigate(world, press);
    None
}

fn repeats_when_held(key: Key) -> bool {
    arrow_direction(key).is_some() || matches!(key, Key::Code(Tab | PageUp | PageDown))
}

fn arrow_direction(key: Key) -> Option<Vec2> {
    match key {
        Key::Code(ArrowRight) => Some(Vec2::X),
        Key::Code(ArrowLeft) => Some(Vec2::NEG_X),
        Key::Code(ArrowDown) => Some(Vec2::Y),
        Key::Code(ArrowUp) => Some(Vec2::NEG_Y),
        _ => None,
    }
}

/// The control whose shortcut the key is, or else the focused one if the key presses that.
fn control_pressed_by<'a>(
    world: &'a World,
    press: KeyPress,
    focused: Option<&'a Hotspot>,
) -> Option<&'a Hotspot> {
    let hotspots = world.resource::<Hotspots>();
    let is_enter = press.key == Key::Code(Enter);

    // Enter belongs to the control that the player has gone to by key, before any shortcut.
    let is_ring_shown = focused.is_some() && world.resource::<InputFocusVisible>().0;
    if is_enter && is_ring_shown {
        return focused;
    }
    let with_shortcut = hotspots.iter().rfind(|spot| spot.control.keys.contains(&press.key));
    if with_shortcut.is_some() && !press.command {
        return with_shortcut;
    }
    // At the table, Space hurries the game instead.
    let presses_focused = is_enter || (press.key == Key::Code(Space) && hotspots.is_modal());
    if presses_focused { focused } else { None }
}

/// Moves the focus or scrolls a list. A key that does neither goes to the game.
fn navigate(world: &mut World, press: KeyPress) {
    if press.key == Key::Code(Tab) {
        let step = if press.shift { FocusMove::Previous } else { FocusMove::Next };
        focus::move_focus(world, step);
    } else if world.resource::<Hotspots>().is_modal() {
        navigate_in_modal(world, press);
    } else {
        // At the table the arrows go back to the cards.
        if arrow_direction(press.key).is_some() {
            world.resource_mut::<InputFocus>().clear();
        }
        world.trigger(press);
    }
}

fn navigate_in_modal(world: &mut World, press: KeyPress) {
    if let Some(direction) = arrow_direction(press.key) {
        let has_moved = focus::move_focus(world, FocusMove::Towards(direction));
        if !has_moved {
            scroll_longest_list(world, |list| list.move_by(direction.y * SCROLL_STEP));
        }
        return;
    }
    // A page overlaps the last by one step.
    let page = |list: &Scroll| list.view.height() - SCROLL_STEP;
    match press.key {
        Key::Code(PageDown) => scroll_longest_list(world, |list| list.move_by(page(list))),
        Key::Code(PageUp) => scroll_longest_list(world, |list| list.move_by(-page(list))),
        Key::Code(Home) => scroll_longest_list(world, |list| list.move_to(0.0)),
        Key::Code(End) => scroll_longest_list(world, |list| list.move_to(list.max_offset())),
        // Space is only for the focused control here, even when there is none.
        Key::Code(Space) => {}
        _ => world.trigger(press),
    }
}

/// Scrolls the list that has the most out of sight.
fn scroll_longest_list(world: &mut World, scroll: impl FnOnce(&mut Scroll)) {
    let mut scrolls = world.resource_mut::<Scrolls>();
    let movable = scrolls.values_mut().filter(|list| list.can_move());
    if let Some(longest) = movable.max_by(|a, b| a.max_offset().total_cmp(&b.max_offset())) {
        scroll(longest);
    }
}
