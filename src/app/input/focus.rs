//! Which control has Bevy's [`InputFocus`], and how keys move it.

use std::mem::Discriminant;

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::hotspots::{FindHotspots, Hotspot, Hotspots};
use crate::app::shell::{Clock, Dialog, Dialogs, Screen};
use crate::app::widgets::Scrolls;

/// A list scrolls to show this much more than the focused control, so that its ring is seen.
const RING_MARGIN: f32 = 6.0;
/// For an arrow key, a gap to the side counts as this many times a gap straight ahead.
const SIDEWAYS_WEIGHT: f32 = 3.0;
/// The distance between centres counts a little, to decide between equal gaps.
const CENTRE_WEIGHT: f32 = 0.05;

#[derive(Clone, Copy)]
pub enum FocusMove {
    /// Along the order of the Tab key, and round at its end.
    Next,
    Previous,
    /// To the nearest control that lies in this direction.
    Towards(Vec2),
}

/// The focus as it was at the end of the last frame.
#[derive(Resource, Default)]
struct LastFocus {
    spot: Option<Hotspot>,
    page: Option<Page>,
}

/// A screen and the dialog over it. When either changes, the focus starts afresh.
#[derive(Clone, Copy, PartialEq)]
struct Page {
    screen: Screen,
    dialog: Option<Discriminant<Dialog>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LastFocus>().add_systems(PostUpdate, keep_focus.after(FindHotspots));
}

pub fn focused(world: &World) -> Option<&Hotspot> {
    world.resource::<Hotspots>().of(world.resource::<InputFocus>().get())
}

/// Moves the focus and shows its ring. Returns whether there was anywhere to go.
pub fn move_focus(world: &mut World, step: FocusMove) -> bool {
    world.resource_mut::<InputFocusVisible>().0 = true;
    let target = destination(world.resource::<Hotspots>(), focused(world), step);
    let Some(target) = target.cloned() else { return false };

    world.resource_mut::<InputFocus>().set(target.entity, FocusCause::Navigated);
    if let Some(list) = target.list
        && let Some(scroll) = world.resource_mut::<Scrolls>().get_mut(list)
    {
        scroll.reveal(target.rect.inflate(RING_MARGIN));
    }
    // If its list has scrolled, the entity is another row by the end of this frame, and
    // `keep_focus` must know which row to look for.
    world.resource_mut::<LastFocus>().spot = Some(target);
    true
}

fn destination<'a>(
    hotspots: &'a Hotspots,
    from: Option<&Hotspot>,
    step: FocusMove,
) -> Option<&'a Hotspot> {
    let mut order: Vec<_> = hotspots.focusable().collect();
    match (step, from) {
        (FocusMove::Towards(direction), Some(from)) => nearest_towards(&order, from, direction),
        (FocusMove::Towards(_), None) | (FocusMove::Next, _) => next_in(&order, from),
        (FocusMove::Previous, _) => {
            order.reverse();
            next_in(&order, from)
        }
    }
}

/// The one after `from`, or else the first.
fn next_in<'a>(order: &[&'a Hotspot], from: Option<&Hotspot>) -> Option<&'a Hotspot> {
    let index = from.and_then(|from| order.iter().position(|spot| spot.entity == from.entity));
    let next = index.and_then(|index| order.get(index + 1));
    next.or(order.first()).copied()
}

fn nearest_towards<'a>(
    candidates: &[&'a Hotspot],
    from: &Hotspot,
    direction: Vec2,
) -> Option<&'a Hotspot> {
    let ahead = candidates.iter().copied().filter(|to| lies_beyond(from.rect, to.rect, direction));
    ahead.min_by_key(|to| {
        // Up and down go through all of a list before what lies over its hidden part.
        let leaves_list = direction.y != 0.0 && to.list != from.list;
        (leaves_list, weighted_distance(from.rect, to.rect, direction) as u32)
    })
}

/// Whether the centre of `to` is past the edge of `from`, in this direction.
fn lies_beyond(from: Rect, to: Rect, direction: Vec2) -> bool {
    let ahead = (to.center() - from.center()).dot(direction);
    ahead > from.half_size().dot(direction.abs())
}

fn weighted_distance(from: Rect, to: Rect, direction: Vec2) -> f32 {
    let offset = to.center() - from.center();
    let gap = (offset.abs() - to.half_size() - from.half_size()).max(Vec2::ZERO);
    let gap_ahead = gap.dot(direction.abs());
    let gap_sideways = gap.dot(direction.perp().abs());
    gap_ahead + SIDEWAYS_WEIGHT * gap_sideways + CENTRE_WEIGHT * offset.length()
}

/// Keeps the focus on the right control, as controls come and go and their entities are reused.
fn keep_focus(
    mut focus: ResMut<InputFocus>,
    mut last: ResMut<LastFocus>,
    mut clock: ResMut<Clock>,
    hotspots: Res<Hotspots>,
    dialogs: Res<Dialogs>,
    screen: Res<State<Screen>>,
) {
    let page = Some(Page { screen: *screen.get(), dialog: dialogs.kind() });
    let default_control = || hotspots.focusable().find(|spot| spot.control.is_default);
    let wanted = if last.page != page {
        default_control()
    } else if let Some(old) = &last.spot
        && focus.get() == Some(old.entity)
    {
        successor_of(old, &hotspots)
    } else {
        // Nothing had the focus, or the pointer or a screen reader has moved it.
        hotspots.of(focus.get()).or_else(default_control)
    };

    if wanted.map(|spot| spot.entity) != focus.get() {
        match wanted {
            Some(spot) => focus.set(spot.entity, FocusCause::Navigated),
            None => focus.clear(),
        }
        clock.keep_awake();
    }
    *last = LastFocus { spot: wanted.cloned(), page };
}

/// The control that now stands for one of the last frame. Most often it is that same one.
fn successor_of<'a>(old: &Hotspot, hotspots: &'a Hotspots) -> Option<&'a Hotspot> {
    let same_entity = hotspots.of(Some(old.entity));

    // In a list that has scrolled, another entity is now the same row.
    if old.list.is_some() {
        let is_same_row = |spot: &&Hotspot| spot.list == old.list && spot.control == old.control;
        let same_row =
            same_entity.filter(is_same_row).or_else(|| hotspots.iter().find(is_same_row));
        if same_row.is_some() {
            return same_row;
        }
    }

    match same_entity {
        Some(spot) if spot.control.takes_focus() => Some(spot),
        // At the table, Enter must not fall on a button that the player never went to.
        None if !hotspots.is_modal() => None,
        _ => hotspots
            .focusable()
            .filter(|spot| spot.panel == old.panel)
            .min_by_key(|spot| spot.rect.center().distance(old.rect.center()) as u32),
    }
}
