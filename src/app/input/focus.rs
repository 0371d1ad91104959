//! Which control has Bevy's [`InputFocus`], and how keys move it.

use std::mem::Discriminant;

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::hotspots::{FindHotspots, Hotspot, Hotspots};
use crate::app::shell::{Clock, Dialog, Dialogs, Screen};
use crate::app::widgets::Scrolls;

#[derive(Clone, Copy)]
pub enum FocusMove {
    /// Along the order of the Tab key, and round at its end.
    Next,
    Previous,
    /// To the nearest control that lies that way.
    Towards(Vec2),
}

/// The control that had the focus in the last frame, and where the player was.
#[derive(Resource, Default)]
struct Before {
    spot: Option<Hotspot>,
    place: Option<(Screen, Option<Discriminant<Dialog>>)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Before>().add_systems(PostUpdate, keep_focus.after(FindHotspots));
}

pub fn focused(world: &World) -> Option<Hotspot> {
    world.resource::<Hotspots>().of(world.resource::<InputFocus>().get()).cloned()
}

pub fn clear(world: &mut World) {
    world.resource_mut::<InputFocus>().clear();
}

/// Moves the focus and shows its ring. False if there is nowhere to go.
pub fn walk(world: &mut World, step: FocusMove) -> bool {
    world.resource_mut::<InputFocusVisible>().0 = true;
    let (from, hotspots) = (focused(world), world.resource::<Hotspots>());
    let is_from = |spot: &&Hotspot| Some(spot.entity) == from.as_ref().map(|from| from.entity);
    let after = |order: Vec<&Hotspot>| {
        let next = order.iter().skip_while(|spot| !is_from(spot)).nth(1);
        next.or(order.first()).map(|&spot| spot.clone())
    };
    let to = match (step, &from) {
        (FocusMove::Towards(way), Some(from)) => nearest_towards(hotspots, from, way).cloned(),
        (FocusMove::Previous, _) => after(hotspots.focusable().rev().collect()),
        _ => after(hotspots.focusable().collect()),
    };
    let Some(to) = to else { return false };
    world.resource_mut::<InputFocus>().set(to.entity, FocusCause::Navigated);
    bring_into_sight(&to, &mut world.resource_mut::<Scrolls>());
    // If its list scrolls, the entity is another row by the end of this frame.
    world.resource_mut::<Before>().spot = Some(to);
    true
}

pub fn bring_into_sight(spot: &Hotspot, scrolls: &mut Scrolls) {
    if let Some(list) = spot.list.and_then(|id| scrolls.get_mut(id)) {
        let wanted = spot.rect.inflate(6.0);
        let (above, below) = (wanted.min.y - list.view.min.y, wanted.max.y - list.view.max.y);
        list.move_by(above.min(below.max(0.0)));
    }
}

fn nearest_towards<'a>(hotspots: &'a Hotspots, from: &Hotspot, way: Vec2) -> Option<&'a Hotspot> {
    let distance = |to: &Hotspot| {
        let offset = to.rect.center() - from.rect.center();
        let gap = (offset.abs() - to.rect.half_size() - from.rect.half_size()).max(Vec2::ZERO);
        let (ahead, aside) = (offset.dot(way), gap.dot(way.perp().abs()));
        let beyond = ahead > from.rect.half_size().dot(way.abs());
        let length = gap.dot(way.abs()) + 3.0 * aside + 0.05 * offset.length();
        // A list is gone through before what lies over its hidden part.
        beyond.then_some((way.y != 0.0 && to.list != from.list, length as u32))
    };
    let ahead = hotspots.focusable().filter_map(|to| Some((distance(to)?, to)));
    ahead.min_by_key(|&(distance, _)| distance).map(|(_, to)| to)
}

/// Entities are reused for whatever is described in their place, and controls come and go.
fn keep_focus(
    (mut focus, mut clock): (ResMut<InputFocus>, ResMut<Clock>),
    (hotspots, dialogs, screen): (Res<Hotspots>, Res<Dialogs>, Res<State<Screen>>),
    mut before: ResMut<Before>,
) {
    let place = Some((*screen.get(), dialogs.kind()));
    let now = hotspots.of(focus.get());
    let default = || hotspots.focusable().find(|spot| spot.control.is_default);
    let was_moved = focus.get() != before.spot.as_ref().map(|spot| spot.entity);
    let next = match &before.spot {
        _ if before.place != place => default(),
        Some(old) if !was_moved => {
            // In a list that has scrolled, another entity is now the same row.
            let is_same = |spot: &&Hotspot| {
                old.list.is_some() && spot.list == old.list && spot.control == old.control
            };
            let stays = now.filter(|spot| spot.control.takes_focus());
            let near = hotspots.focusable().filter(|spot| spot.panel == old.panel);
            let nearest =
                near.min_by_key(|spot| spot.rect.center().distance(old.rect.center()) as u32);
            // At the table, Enter must not fall on a button that the player never went to.
            let nearest = nearest.filter(|_| hotspots.is_modal() || now.is_some());
            now.filter(is_same).or(hotspots.iter().find(is_same)).or(stays).or(nearest)
        }
        _ => now.or_else(default),
    };
    if next.map(|spot| spot.entity) != focus.get() {
        match next {
            Some(spot) => focus.set(spot.entity, FocusCause::Navigated),
            None => focus.clear(),
        }
        clock.keep_awake();
    }
    *before = Before { spot: next.cloned(), place };
}
