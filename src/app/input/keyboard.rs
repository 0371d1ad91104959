//! Where a key goes: to a field, a shortcut, the focus, a list, or else the game.

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocusVisible;
use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
use bevy::prelude::KeyCode::{End, Enter, Escape, Home, PageDown, PageUp, Space, Tab};
use bevy::prelude::*;

use super::focus::{self, FocusMove};
use super::hotspots::Hotspots;
use super::keys::KeyPress;
use super::typing;
use crate::app::widgets::{Intent, Key, Response, Scrolls};

/// How far an arrow scrolls a list in which there is nothing further to move the focus to.
const LINE: f32 = 48.0;

pub fn press(world: &mut World, input: &KeyboardInput, press: KeyPress) -> Option<Intent> {
    let focused = focus::focused(world);
    let response = focused.as_ref().map(|spot| spot.control.response.clone());
    if let (Some(spot), Some(Response::Edit(field))) = (&focused, &response) {
        match press.key {
            _ if typing::is_composing(world, spot.entity) => return None,
            Key::Code(Enter) if field.submit != Intent::NONE => return Some(field.submit.clone()),
            Key::Code(Enter) => return walk(world, FocusMove::Next),
            Key::Code(Tab | Escape | ArrowUp | ArrowDown) => {}
            _ => return typing::type_key(world, spot.entity, input, press),
        }
    }

    let way = match press.key {
        Key::Code(ArrowRight) => Some(Vec2::X),
        Key::Code(ArrowLeft) => Some(Vec2::NEG_X),
        Key::Code(ArrowDown) => Some(Vec2::Y),
        Key::Code(ArrowUp) => Some(Vec2::NEG_Y),
        _ => None,
    };
    if input.repeat && way.is_none() && !matches!(press.key, Key::Code(Tab | PageUp | PageDown)) {
        return None;
    }
    let hotspots = world.resource::<Hotspots>();
    let is_modal = hotspots.is_modal();
    let shortcut = hotspots.iter().rfind(|spot| spot.control.keys.contains(&press.key));
    // Enter belongs to the control that the player has gone to by key.
    let is_taken = press.key == Key::Code(Enter)
        && response.is_some()
        && world.resource::<InputFocusVisible>().0;
    if let Some(spot) = shortcut.filter(|_| !press.command && !is_taken) {
        return intent_of(Some(spot.control.response.clone()));
    }
    match (press.key, way) {
        (Key::Code(Tab), _) => {
            walk(world, if press.shift { FocusMove::Previous } else { FocusMove::Next })
        }
        (Key::Code(Enter), _) if response.is_some() => intent_of(response),
        (Key::Code(Space), _) if is_modal => intent_of(response),
        (_, Some(way)) if is_modal => {
            if !focus::walk(world, FocusMove::Towards(way)) {
                scroll(world, |_| way.y * LINE);
            }
            None
        }
        (Key::Code(PageDown), _) if is_modal => scroll(world, |height| height - LINE),
        (Key::Code(PageUp), _) if is_modal => scroll(world, |height| LINE - height),
        (Key::Code(Home), _) if is_modal => scroll(world, |_| f32::MIN),
        (Key::Code(End), _) if is_modal => scroll(world, |_| f32::MAX),
        _ => {
            // At the table the arrows go back to the cards.
            if way.is_some() {
                focus::clear(world);
            }
            world.trigger(press);
            None
        }
    }
}

fn intent_of(response: Option<Response>) -> Option<Intent> {
    match response {
        Some(Response::Press(intent)) => Some(intent),
        _ => None,
    }
}

fn walk(world: &mut World, step: FocusMove) -> Option<Intent> {
    focus::walk(world, step);
    None
}

/// Scrolls the list with the most to show, by a distance that may depend on its height.
fn scroll(world: &mut World, distance: impl Fn(f32) -> f32) -> Option<Intent> {
    let mut scrolls = world.resource_mut::<Scrolls>();
    let movable = scrolls.values_mut().filter(|list| list.can_move());
    let list = movable.max_by(|a, b| a.hidden().total_cmp(&b.hidden()))?;
    list.move_by(distance(list.view.height()));
    None
}
