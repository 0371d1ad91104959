//! The one way in for the mouse, touch and the keyboard.
//!
//! Events are taken in the order in which they came, and each is judged against what is on
//! screen: after one that changes the screen, the rest wait for the next frame.
//! `docs/architecture.md` says why Bevy's picking and key dispatch cannot do this.

mod focus;
mod hotspots;
mod keyboard;
mod keys;
mod pointer;
mod shortcuts;
mod tips;
mod typing;

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;
#[cfg(test)]
pub use hotspots::Hotspots;
pub use keys::KeyPress;
pub use pointer::{Pointer, TablePointer};

use crate::app::shell::{Clock, Dialogs, Screen, Tuning, is_loaded};
use crate::app::widgets::Intent;

/// A control was used.
#[derive(Event)]
pub struct Activated;

/// A file was dropped on the window.
#[derive(Event)]
pub struct FileDropped(pub std::path::PathBuf);

#[derive(Resource, Default)]
struct Backlog(VecDeque<WindowEvent>);

pub fn plugin(app: &mut App) {
    // Events are gathered from the start, or a mouse that rests in the window would be nowhere.
    let take_input = (gather, route.run_if(is_loaded)).chain();
    app.init_resource::<Backlog>()
        .init_resource::<keys::Modifiers>()
        .add_systems(PreUpdate, take_input.after(InputSystems))
        .add_plugins((hotspots::plugin, focus::plugin, pointer::plugin, typing::plugin))
        .add_plugins((tips::plugin, shortcuts::plugin));
}

fn gather(mut events: MessageReader<WindowEvent>, mut backlog: ResMut<Backlog>) {
    for event in events.read() {
        match (event, backlog.0.back()) {
            // A held key repeats faster than a slow machine draws, and must not pile up.
            (WindowEvent::KeyboardInput(key), _) if key.repeat && backlog.0.len() > 1 => continue,
            (WindowEvent::MouseMotion(_), _) => continue,
            // Of a burst of moves only the last matters.
            (WindowEvent::CursorMoved(_), Some(WindowEvent::CursorMoved(_))) => {
                drop(backlog.0.pop_back())
            }
            _ => {}
        }
        backlog.0.push_back(event.clone());
    }
}

fn route(world: &mut World) {
    pointer::locate(world);
    while let Some(event) = world.resource_mut::<Backlog>().0.pop_front() {
        let dialogs = world.resource::<Dialogs>().clone();
        let intent = interpret(world, &event);
        if let Some(intent) = &intent {
            world.trigger(Activated);
            intent.trigger(world);
        }
        world.flush();
        let is_click =
            matches!(event, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_));
        if is_click && has_moved_on(world, &dialogs) {
            let double_click = world.resource::<Tuning>().animation.player.double_click.0;
            let until = world.resource::<Clock>().now + f64::from(double_click);
            world.resource_mut::<Pointer>().ignore_echo_until(until);
        }
        if intent.is_some() || *world.resource::<Dialogs>() != dialogs {
            return world.resource_mut::<Clock>().keep_awake();
        }
    }
}

/// Whether another dialog or screen is taking the place of the one that was there.
fn has_moved_on(world: &World, before: &Dialogs) -> bool {
    world.resource::<Dialogs>().kind() != before.kind()
        || !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged)
}

fn interpret(world: &mut World, event: &WindowEvent) -> Option<Intent> {
    let now = world.resource::<Clock>().now;
    let takes_presses = now >= world.resource::<Dialogs>().ignores_presses_until;
    match event {
        WindowEvent::KeyboardInput(input) => {
            let mut held = world.resource_mut::<keys::Modifiers>();
            held.note(input);
            let press = KeyPress::of(input, &held);
            (input.state.is_pressed() && takes_presses)
                .then(|| keyboard::press(world, input, press))?
        }
        WindowEvent::Ime(ime) => {
            typing::compose(world, ime);
            None
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            world.trigger(FileDropped(path_buf.clone()));
            None
        }
        WindowEvent::WindowFocused(focus) if !focus.focused => {
            // The keys that are let go in another window are never heard of.
            world.insert_resource(keys::Modifiers::default());
            pointer::cancel(world);
            None
        }
        _ => pointer::interpret(world, event, takes_presses),
    }
}
