//! Makes one pointer of the mouse and the touch screen.

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::pointer::Pointer;
use super::presses;
use crate::app::shell::Canvas;
use crate::app::widgets::{Intent, Scrolls};

/// How far one notch of the wheel scrolls.
const WHEEL_NOTCH: f32 = 56.0;

pub fn mouse_button(
    world: &mut World,
    input: &MouseButtonInput,
    accepts_presses: bool,
) -> Option<Intent> {
    match (input.button, input.state) {
        (MouseButton::Left, ButtonState::Pressed) if accepts_presses => presses::press(world),
        (MouseButton::Left, ButtonState::Released) => presses::release(world),
        _ => None,
    }
}

/// Scrolls the list under the pointer.
pub fn wheel(world: &mut World, wheel: &MouseWheel) {
    let Some(at) = world.resource::<Pointer>().at else { return };
    let unit = match wheel.unit {
        MouseScrollUnit::Line => WHEEL_NOTCH,
        MouseScrollUnit::Pixel => 1.0 / world.resource::<Canvas>().density,
    };
    let mut scrolls = world.resource_mut::<Scrolls>();
    let Some(list) = scrolls.movable_at(at) else { return };
    if let Some(scroll) = scrolls.get_mut(list) {
        scroll.move_by(-wheel.y * unit);
    }
}

/// The first finger down is the pointer until it is lifted.
pub fn touch(world: &mut World, input: &TouchInput, accepts_presses: bool) -> Option<Intent> {
    let mut pointer = world.resource_mut::<Pointer>();
    if pointer.finger.is_none() && input.phase == TouchPhase::Started && accepts_presses {
        pointer.finger = Some(input.id);
    }
    if pointer.finger != Some(input.id) {
        return None;
    }

    let drag_intent = presses::move_to(world, Some(input.position));
    match input.phase {
        TouchPhase::Started => presses::press(world),
        TouchPhase::Moved => drag_intent,
        TouchPhase::Ended => {
            let tap_intent = presses::release(world);
            lift_finger(world);
            tap_intent
        }
        TouchPhase::Canceled => {
            lift_finger(world);
            None
        }
    }
}

/// Unlike a mouse, a lifted finger points at nothing.
fn lift_finger(world: &mut World) {
    presses::cancel(world);
    presses::move_to(world, None);
}
