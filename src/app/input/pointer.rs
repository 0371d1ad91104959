//! The state of the pointer, which is the mouse or one finger.

use bevy::prelude::*;

use super::hotspots::{FindHotspots, Hotspot, Hotspots};
use crate::app::shell::Canvas;
use crate::app::widgets::{ListId, Pointing};

/// What the pointer does on the table. A press comes only if no control took it.
#[derive(Event, Clone, Copy, Debug)]
pub enum TablePointer {
    Press(Vec2),
    /// `None` is outside the window, or a press that was cancelled.
    Release(Option<Vec2>),
}

/// A press on the scene, at a table or behind a menu, which no control took.
#[derive(Event, Clone, Copy, Debug)]
pub struct ScenePress(pub Vec2);

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where it is in layout units, if it is in the window.
    pub at: Option<Vec2>,
    /// Where it is in the window's logical pixels, which a resize leaves as they are.
    pub(super) in_window: Option<Vec2>,
    /// The finger that is followed. Any other is ignored.
    pub(super) finger: Option<u64>,
    pub(super) held: Option<HeldPress>,
    pub(super) last_press: Option<PastPress>,
    /// Until then, a press where the last one was is ignored.
    pub(super) ignores_double_click_until: f64,
}

/// A press that has not been released yet.
pub(super) struct HeldPress {
    /// The control that it began on. It is forgotten once the press scrolls a list.
    pub spot: Option<Hotspot>,
    /// The list that it began in, if that can scroll.
    pub list: Option<ListId>,
    /// Where it began, or where it last scrolled a list.
    pub last_y: f32,
    pub is_scrolling: bool,
}

#[derive(Clone, Copy)]
pub(super) struct PastPress {
    pub at: Vec2,
    pub time: f64,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(PostUpdate, update_pointing.after(FindHotspots));
}

/// Works out [`Pointer::at`] for the window's present size.
pub fn update_position(world: &mut World) {
    let scale = world.resource::<UiScale>().0;
    let canvas = Rect::from_corners(Vec2::ZERO, world.resource::<Canvas>().size);
    let mut pointer = world.resource_mut::<Pointer>();
    let at = pointer.in_window.map(|position| position / scale);
    pointer.at = at.filter(|&at| canvas.contains(at));
}

fn update_pointing(mut pointing: ResMut<Pointing>, pointer: Res<Pointer>, hotspots: Res<Hotspots>) {
    let hovered = pointer.at.and_then(|at| hotspots.at(at));
    let pressed = pointer.held.as_ref().and_then(|held| held.spot.as_ref());
    pointing.hovered = hovered.map(|spot| spot.entity);
    pointing.pressed = pressed.map(|spot| spot.entity);
}
