//! Takes the window's events in the order in which they came. Each is judged against what is on
//! screen, so after one that changes the screen, the rest wait for the next frame.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::input::InputSystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keys::{KeyPress, Modifiers};
use super::{devices, keyboard, pointer, presses, typing};
use crate::app::shell::{Clock, Dialogs, Screen, is_loaded};
use crate::app::widgets::Intent;

/// A control was used.
#[derive(Event)]
pub struct Activated;

/// A file was dropped on the window.
#[derive(Event)]
pub struct FileDropped(pub PathBuf);

/// The events that have not been handled yet, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
struct Backlog(VecDeque<WindowEvent>);

pub fn plugin(app: &mut App) {
    // Events are queued during loading too, or a mouse that rests in the window would be nowhere.
    let take_input = (queue_events, route_events.run_if(is_loaded)).chain();
    app.init_resource::<Backlog>()
        .init_resource::<Modifiers>()
        .add_systems(PreUpdate, take_input.after(InputSystems));
}

fn queue_events(mut events: MessageReader<WindowEvent>, mut backlog: ResMut<Backlog>) {
    for event in events.read() {
        match (event, backlog.back()) {
            // A held key repeats faster than a slow machine draws, and must not pile up.
            (WindowEvent::KeyboardInput(key), _) if key.repeat && backlog.len() > 1 => {}
            (WindowEvent::MouseMotion(_), _) => {}
            // Of a burst of moves only the last matters.
            (WindowEvent::CursorMoved(_), Some(WindowEvent::CursorMoved(_))) => {
                backlog.pop_back();
                backlog.push_back(event.clone());
            }
            _ => backlog.push_back(event.clone()),
        }
    }
}

fn route_events(world: &mut World) {
    // A resize changes what is under a mouse that has not moved.
    pointer::update_position(world);

    while let Some(event) = world.resource_mut::<Backlog>().pop_front() {
        let dialogs_before = world.resource::<Dialogs>().clone();
        let intent = handle(world, &event);
        if let Some(intent) = &intent {
            world.trigger(Activated);
            intent.trigger(world);
        }
        world.flush();

        let is_click =
            matches!(event, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_));
        if is_click && has_navigated(world, &dialogs_before) {
            presses::ignore_double_click(world);
        }
        let is_screen_stale = intent.is_some() || *world.resource::<Dialogs>() != dialogs_before;
        if is_screen_stale {
            world.resource_mut::<Clock>().keep_awake();
            break;
        }
    }
}

/// Whether another dialog or screen is taking the place of the one that was there.
fn has_navigated(world: &World, before: &Dialogs) -> bool {
    world.resource::<Dialogs>().kind() != before.kind()
        || !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged)
}

/// Returns the intent of the control that the event has used, if any.
fn handle(world: &mut World, event: &WindowEvent) -> Option<Intent> {
    let now = world.resource::<Clock>().now;
    let accepts_presses = now >= world.resource::<Dialogs>().ignores_presses_until;
    match event {
        WindowEvent::KeyboardInput(input) => handle_key(world, input, accepts_presses),
        WindowEvent::MouseButtonInput(input) => {
            devices::mouse_button(world, input, accepts_presses)
        }
        WindowEvent::TouchInput(input) => devices::touch(world, input, accepts_presses),
        WindowEvent::CursorMoved(moved) => presses::move_to(world, Some(moved.position)),
        WindowEvent::CursorLeft(_) => presses::move_to(world, None),
        WindowEvent::MouseWheel(wheel) => {
            devices::wheel(world, wheel);
            None
        }
        WindowEvent::Ime(ime) => {
            typing::compose(world, ime);
            None
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            world.trigger(FileDropped(path_buf.clone()));
            None
        }
        WindowEvent::WindowFocused(window) if !window.focused => {
            // No event comes for a key or a button that is let go in another window.
            world.insert_resource(Modifiers::default());
            presses::cancel(world);
            None
        }
        _ => None,
    }
}

fn handle_key(world: &mut World, input: &KeyboardInput, accepts_presses: bool) -> Option<Intent> {
    let mut modifiers = world.resource_mut::<Modifiers>();
    modifiers.update(input);
    if !input.state.is_pressed() || !accepts_presses {
        return None;
    }
    let press = KeyPress::new(input, &modifiers);
    keyboard::dispatch(world, input, press)
}
