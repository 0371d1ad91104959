//! The one way in for the mouse and the keyboard.
//!
//! Events are taken in the order in which they came, and each is judged against what is on
//! screen: after one that changes the screen, the rest wait for the next frame. Bevy's picking
//! judges a whole frame at once, and so loses a click that comes in the frame of its own move.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputSystems};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Controls;
use super::element::Act;
use super::focus::Target;
use crate::app::shell::{Canvas, Clock, Dialogs, Intent, Screen, Tuning};
use crate::store::Change;

/// A key, as shortcuts know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The Latin letter on it, in lower case, or else the one at its place on a QWERTY keyboard.
    Letter(char),
    /// The digit at its place, whatever the layout prints there.
    Digit(u8),
    Code(KeyCode),
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Code(code)
    }
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl Key {
    fn of(input: &KeyboardInput) -> Self {
        let name = format!("{:?}", input.key_code);
        let printed = match &input.logical_key {
            LogicalKey::Character(text) => text.chars().next().filter(char::is_ascii),
            _ => None,
        };
        // Without Num Lock the keypad holds arrows, not digits.
        let keypad = name.strip_prefix("Numpad").filter(|_| printed.is_some());
        let digit = name.strip_prefix("Digit").or(keypad);
        let letter = printed.or(name.strip_prefix("Key").and_then(|rest| rest.parse().ok()));
        match (digit.and_then(|digit| digit.parse().ok()), letter) {
            (Some(digit), _) => Self::Digit(digit),
            (_, Some(letter @ ('a'..='z' | 'A'..='Z'))) => letter.to_ascii_lowercase().into(),
            _ if input.key_code == KeyCode::NumpadEnter => KeyCode::Enter.into(),
            _ => input.key_code.into(),
        }
    }
}

/// A key that no control took.
#[derive(Event, Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// Whether Ctrl or Cmd is held.
    pub command: bool,
}

/// The pointer, where no control took it.
#[derive(Event, Clone, Copy, Debug)]
pub enum TablePointer {
    Press(Vec2),
    /// `None` is outside the window.
    Release(Option<Vec2>),
}

/// A control was used.
#[derive(Event)]
pub struct Activated;

#[derive(Resource, Default)]
pub struct Mouse {
    /// In layout units, if it is in the window.
    pub at: Option<Vec2>,
    /// In the window's own units, which a resize leaves as they are.
    logical: Option<Vec2>,
    /// Where a click has just changed the screen, and until when a second one there is its echo.
    spent: Option<(Vec2, f64)>,
}

/// A double click's second press is no further than this from its first.
const DOUBLE_CLICK_SLACK: f32 = 8.0;

#[derive(Resource, Default)]
struct Backlog(VecDeque<WindowEvent>);

pub fn plugin(app: &mut App) {
    // Events are gathered from the start, or a mouse that rests in the window would be nowhere.
    let take_input = (gather, route.run_if(not(in_state(Screen::Loading)))).chain();
    app.init_resource::<Mouse>()
        .init_resource::<Backlog>()
        .add_systems(PreUpdate, take_input.after(InputSystems));
}

fn gather(mut events: MessageReader<WindowEvent>, mut backlog: ResMut<Backlog>) {
    for event in events.read() {
        // A held key repeats faster than a slow machine draws, and must not pile up.
        let repeats = matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !(repeats && backlog.0.len() > 1) {
            backlog.0.push_back(event.clone());
        }
    }
}

fn route(world: &mut World) {
    locate_mouse(world);
    while let Some(event) = world.resource_mut::<Backlog>().0.pop_front() {
        let dialogs = world.resource::<Dialogs>().clone();
        let intent = interpret(world, &event);
        if let Some(intent) = intent.clone() {
            world.trigger(Activated);
            world.trigger(intent);
        }
        world.flush();
        if matches!(event, WindowEvent::MouseButtonInput(_)) && has_moved_on(world, &dialogs) {
            let double_click = world.resource::<Tuning>().animation.player.double_click.0;
            let until = world.resource::<Clock>().now + f64::from(double_click);
            let mut mouse = world.resource_mut::<Mouse>();
            mouse.spent = mouse.at.map(|at| (at, until));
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
    let is_deaf = world.resource::<Clock>().now < world.resource::<Dialogs>().deaf_until;
    match event {
        WindowEvent::CursorMoved(moved) => point(world, Some(moved.position)),
        WindowEvent::CursorLeft(_) => point(world, None),
        WindowEvent::WindowFocused(focus) if !focus.focused => {
            world.resource_mut::<Controls>().pressed = None;
            world.trigger(TablePointer::Release(None));
            None
        }
        WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
            match input.state {
                ButtonState::Pressed if is_deaf => None,
                ButtonState::Pressed => press(world),
                ButtonState::Released => release(world),
            }
        }
        WindowEvent::TouchInput(touch) => {
            let scrub = point(world, Some(touch.position));
            match touch.phase {
                TouchPhase::Started if !is_deaf => press(world),
                TouchPhase::Ended => release(world),
                _ => scrub,
            }
        }
        WindowEvent::KeyboardInput(input) if input.state.is_pressed() && !is_deaf => {
            key(world, input)
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(Intent::OpenRecord(path_buf.clone()))
        }
        _ => None,
    }
}

fn locate_mouse(world: &mut World) -> Option<Vec2> {
    let (scale, size) = (world.resource::<UiScale>().0, world.resource::<Canvas>().size);
    let inside = |at: &Vec2| Rect::from_corners(Vec2::ZERO, size).contains(*at);
    let mut mouse = world.resource_mut::<Mouse>();
    mouse.at = mouse.logical.map(|logical| logical / scale).filter(inside);
    mouse.at
}

fn point(world: &mut World, logical: Option<Vec2>) -> Option<Intent> {
    world.resource_mut::<Mouse>().logical = logical;
    let at = locate_mouse(world);
    // Of a burst of moves only the last matters.
    let more = matches!(world.resource::<Backlog>().0.front(), Some(WindowEvent::CursorMoved(_)));
    scrub(world.resource::<Controls>().pressed.as_ref().filter(|_| !more)?, at?)
}

fn scrub(target: &Target, at: Vec2) -> Option<Intent> {
    let Act::Scrub(last) = target.control.act else { return None };
    let share = ((at.x - target.rect.min.x) / target.rect.width()).clamp(0.0, 1.0);
    Some(Intent::Seek((share * last as f32).round() as usize))
}

fn press(world: &mut World) -> Option<Intent> {
    let (mouse, now) = (world.resource::<Mouse>(), world.resource::<Clock>().now);
    let at = mouse.at?;
    if mouse
        .spent
        .is_some_and(|(spot, until)| now < until && at.distance(spot) < DOUBLE_CLICK_SLACK)
    {
        return None;
    }
    let mut controls = world.resource_mut::<Controls>();
    let (target, is_modal) = (controls.at(at).cloned(), controls.is_modal());
    let field = target.as_ref().filter(|target| matches!(target.control.act, Act::EditName(_)));
    (controls.ring, controls.focused) = (false, field.map(|field| field.entity));
    controls.pressed = target.clone();
    if target.is_none() && !is_modal {
        world.trigger(TablePointer::Press(at));
    }
    scrub(&target?, at)
}

fn release(world: &mut World) -> Option<Intent> {
    let at = world.resource::<Mouse>().at;
    let pressed = world.resource_mut::<Controls>().pressed.take();
    world.trigger(TablePointer::Release(at));
    // What the player pressed may have given way to something else before they let go.
    let under = world.resource::<Controls>().at(at?)?;
    match pressed?.control.act {
        Act::Press(intent) if under.control.act == Act::Press(intent.clone()) => Some(intent),
        _ => None,
    }
}

fn key(world: &mut World, input: &KeyboardInput) -> Option<Intent> {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space, Tab};
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};

    let held = world.resource::<ButtonInput<KeyCode>>();
    let shift = held.any_pressed([ShiftLeft, ShiftRight]);
    // Windows sends AltGr as Ctrl and Alt.
    let command = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight])
        && !held.pressed(KeyCode::AltRight);
    let key = Key::of(input);
    let way = [ArrowRight, ArrowDown, ArrowLeft, ArrowUp].iter().position(|&k| key == k.into());
    let mut controls = world.resource_mut::<Controls>();
    let (focus, is_modal) =
        (controls.focus().map(|to| to.control.act.clone()), controls.is_modal());
    let pressing = |act: Option<Act>| match act {
        Some(Act::Press(intent)) => Some(intent),
        _ => None,
    };

    if let Some(Act::EditName(name)) = &focus
        && let Some(name) = edited(name, input).filter(|_| !command)
    {
        return Some(Intent::Set(Change::Name(name)));
    } else if input.repeat && way.is_none() && key != Tab.into() {
        return None;
    }
    let shortcut = controls.targets.iter().rfind(|target| target.control.keys.contains(&key));
    if let Some(target) = shortcut.filter(|_| !command) {
        return pressing(Some(target.control.act.clone()));
    }
    match (key, way) {
        (Key::Code(Tab), _) => {
            controls.ring = true;
            controls.tab(shift);
        }
        (Key::Code(Enter), _) if controls.is_typing() => controls.tab(false),
        (Key::Code(Enter), _) if focus.is_some() => return pressing(focus),
        (Key::Code(Space), _) if is_modal => return pressing(focus),
        (_, Some(way)) if is_modal => {
            controls.ring = true;
            controls.step([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][way]);
        }
        _ => {
            // At the table the arrows go back to the cards.
            controls.focused = controls.focused.filter(|_| way.is_none());
            world.trigger(KeyPress { key, command });
        }
    }
    None
}

/// A name after a key, if the key edits text.
fn edited(name: &str, input: &KeyboardInput) -> Option<String> {
    let mut name = name.to_owned();
    if input.key_code == KeyCode::Backspace {
        name.pop();
    } else {
        name.push_str(input.text.as_deref().filter(|text| !text.contains(char::is_control))?);
    }
    Some(name)
}
