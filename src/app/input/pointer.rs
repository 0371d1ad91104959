//! The mouse, and one finger.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::hotspots::{FindHotspots, Hotspot, Hotspots};
use super::keys::Modifiers;
use super::typing::{self, Selection};
use crate::app::shell::{Canvas, Clock, Tuning};
use crate::app::widgets::{Intent, ListId, Pointing, Response, Scrolls};

/// A double click's second press is no further than this from its first.
const DOUBLE_CLICK_SLACK: f32 = 8.0;
/// A press in a list that moves further than this scrolls it, and presses nothing.
const DRAG_SLACK: f32 = 10.0;
/// How far one notch of the wheel scrolls.
const NOTCH: f32 = 56.0;

/// The pointer, where no control took it.
#[derive(Event, Clone, Copy, Debug)]
pub enum TablePointer {
    Press(Vec2),
    /// `None` is outside the window, or a press that was called off.
    Release(Option<Vec2>),
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// In layout units, if it is in the window.
    pub at: Option<Vec2>,
    /// In the window's own units, which a resize leaves as they are.
    logical: Option<Vec2>,
    /// The finger that is followed. Any other is ignored.
    finger: Option<u64>,
    grip: Option<Grip>,
    last_press: Option<(Vec2, f64)>,
    /// Until when a press on that same spot is the echo of a click that changed the screen.
    echoes_until: f64,
}

/// What the button went down on.
struct Grip {
    spot: Option<Hotspot>,
    list: Option<ListId>,
    last_y: f32,
    is_scrolling: bool,
}

impl Pointer {
    pub(super) fn ignore_echo_until(&mut self, time: f64) {
        self.echoes_until = time;
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(PostUpdate, note_pointing.after(FindHotspots));
}

fn note_pointing(mut pointing: ResMut<Pointing>, pointer: Res<Pointer>, hotspots: Res<Hotspots>) {
    let pressed = pointer.grip.as_ref().and_then(|grip| grip.spot.as_ref());
    pointing.hovered = pointer.at.and_then(|at| hotspots.at(at)).map(|spot| spot.entity);
    pointing.pressed = pressed.map(|spot| spot.entity);
}

pub fn locate(world: &mut World) -> Option<Vec2> {
    let (scale, size) = (world.resource::<UiScale>().0, world.resource::<Canvas>().size);
    let inside = |at: &Vec2| Rect::from_corners(Vec2::ZERO, size).contains(*at);
    let mut pointer = world.resource_mut::<Pointer>();
    pointer.at = pointer.logical.map(|logical| logical / scale).filter(inside);
    pointer.at
}

pub fn interpret(world: &mut World, event: &WindowEvent, takes_presses: bool) -> Option<Intent> {
    match event {
        WindowEvent::CursorMoved(moved) => move_to(world, Some(moved.position)),
        WindowEvent::CursorLeft(_) => move_to(world, None),
        WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
            if input.state.is_pressed() {
                takes_presses.then(|| press(world))?
            } else {
                release(world)
            }
        }
        WindowEvent::MouseWheel(wheel) => {
            let unit = match wheel.unit {
                MouseScrollUnit::Line => NOTCH,
                MouseScrollUnit::Pixel => 1.0 / world.resource::<Canvas>().density,
            };
            let list = list_at(world, world.resource::<Pointer>().at?)?;
            world.resource_mut::<Scrolls>().get_mut(list)?.move_by(-wheel.y * unit);
            None
        }
        WindowEvent::TouchInput(input) => touch(world, input, takes_presses),
        _ => None,
    }
}

fn touch(world: &mut World, input: &TouchInput, takes_presses: bool) -> Option<Intent> {
    let mut pointer = world.resource_mut::<Pointer>();
    if input.phase == TouchPhase::Started && takes_presses {
        pointer.finger.get_or_insert(input.id);
    }
    if pointer.finger != Some(input.id) {
        return None;
    }
    let moved = move_to(world, Some(input.position));
    let ended = match input.phase {
        TouchPhase::Started => return press(world),
        TouchPhase::Moved => return moved,
        TouchPhase::Ended => release(world),
        TouchPhase::Canceled => None,
    };
    cancel(world);
    // A lifted finger points at nothing.
    move_to(world, None);
    ended
}

/// Calls off whatever is pressed.
pub fn cancel(world: &mut World) {
    let mut pointer = world.resource_mut::<Pointer>();
    (pointer.grip, pointer.finger) = (None, None);
    world.trigger(TablePointer::Release(None));
}

/// The innermost list at a point that has more to show.
fn list_at(world: &World, at: Vec2) -> Option<ListId> {
    let lists = world.resource::<Scrolls>().iter();
    let under = lists.filter(|(_, list)| list.can_move() && list.view.inflate(8.0).contains(at));
    under.min_by_key(|(_, list)| list.view.size().element_product() as u32).map(|(&id, _)| id)
}

fn move_to(world: &mut World, logical: Option<Vec2>) -> Option<Intent> {
    world.resource_mut::<Pointer>().logical = logical;
    let at = locate(world)?;
    let mut grip = world.resource_mut::<Pointer>().grip.take()?;
    let intent = drag(world, &mut grip, at);
    world.resource_mut::<Pointer>().grip = Some(grip);
    intent
}

fn drag(world: &mut World, grip: &mut Grip, at: Vec2) -> Option<Intent> {
    let moved = at.y - grip.last_y;
    match grip.spot.as_ref().map(|spot| (spot, &spot.control.response)) {
        Some((spot, &Response::Scrub { last, seek })) => {
            let share = ((at.x - spot.rect.min.x) / spot.rect.width()).clamp(0.0, 1.0);
            return Some(seek.0((share * last as f32).round() as usize));
        }
        Some((spot, Response::Edit(_))) => typing::point(world, spot.entity, at, Selection::Extend),
        Some((_, Response::Thumb(id))) => {
            let mut scrolls = world.resource_mut::<Scrolls>();
            let list = scrolls.get_mut(id)?;
            let track = list.view.height() - list.thumb()?.1;
            list.move_by(moved * list.hidden() / track.max(1.0));
            grip.last_y = at.y;
        }
        _ if grip.is_scrolling || moved.abs() > DRAG_SLACK => {
            world.resource_mut::<Scrolls>().get_mut(grip.list?)?.move_by(-moved);
            (grip.spot, grip.last_y, grip.is_scrolling) = (None, at.y, true);
        }
        _ => {}
    }
    None
}

fn press(world: &mut World) -> Option<Intent> {
    let now = world.resource::<Clock>().now;
    let double_click = f64::from(world.resource::<Tuning>().animation.player.double_click.0);
    let mut pointer = world.resource_mut::<Pointer>();
    let at = pointer.at?;
    let last = pointer.last_press.replace((at, now));
    let last = last.filter(|(spot, _)| at.distance(*spot) < DOUBLE_CLICK_SLACK);
    if last.is_some() && now < pointer.echoes_until {
        return None;
    }
    let hotspots = world.resource::<Hotspots>();
    let (spot, is_modal) = (hotspots.at(at).cloned(), hotspots.is_modal());
    world.resource_mut::<InputFocusVisible>().0 = false;
    let field = spot.as_ref().filter(|spot| matches!(spot.control.response, Response::Edit(_)));
    if let Some(field) = field {
        let reach = match last {
            _ if world.resource::<Modifiers>().shift() => Selection::Extend,
            Some((_, then)) if now - then < double_click => Selection::Word,
            _ => Selection::Cursor,
        };
        world.resource_mut::<InputFocus>().set(field.entity, FocusCause::Pressed);
        typing::point(world, field.entity, at, reach);
    } else {
        world.resource_mut::<InputFocus>().clear();
    }
    if spot.is_none() && !is_modal {
        world.trigger(TablePointer::Press(at));
    }
    let is_field = field.is_some();
    let mut grip = Grip { spot, list: list_at(world, at), last_y: at.y, is_scrolling: false };
    let intent = if is_field { None } else { drag(world, &mut grip, at) };
    world.resource_mut::<Pointer>().grip = Some(grip);
    intent
}

fn release(world: &mut World) -> Option<Intent> {
    let at = world.resource::<Pointer>().at;
    let grip = world.resource_mut::<Pointer>().grip.take();
    world.trigger(TablePointer::Release(at));
    // What the player pressed may have given way to something else before they let go.
    let (pressed, under) = (grip?.spot?.control.response, world.resource::<Hotspots>().at(at?)?);
    match pressed {
        _ if under.control.response != pressed => None,
        Response::Press(intent) | Response::Backdrop(intent) => Some(intent),
        _ => None,
    }
}
