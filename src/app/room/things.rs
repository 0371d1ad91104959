//! The living things of the room on screen, as entities.

use bevy::prelude::*;

use crate::app::art::{Life, Themes, Thing, Venue, room_path};
use crate::app::shell::{Library, Preferences};

/// The depths of the rearmost thing and of the frontmost. The figures are in front of them all.
const BACK: f32 = 0.02;
const FRONT: f32 = 0.09;
/// Steam is so many wisps, one after another.
const WISPS: u8 = 2;

#[derive(Component, Clone, Copy)]
#[require(Sprite, Visibility::Hidden)]
pub struct Living {
    pub thing: Thing,
    pub(super) depth: f32,
    /// How far on in its rhythm it starts, in cycles, so that no two move together.
    pub(super) phase: f32,
    /// The lantern that a glow moves with.
    pub(super) lantern: Option<Entity>,
    /// Seconds since it was clicked, while it still answers.
    pub(super) answering_for: Option<f32>,
}

impl Living {
    /// Whether it is at this point of the scene, when it is at rest.
    pub(super) fn covers(&self, point: Vec2) -> bool {
        self.thing.drawing.bounds.as_rect().contains(point - self.thing.at)
    }
}

/// Replaces them all when the room or its drawing changes.
pub fn furnish(
    mut commands: Commands,
    mut furnished: Local<String>,
    old: Query<Entity, With<Living>>,
    library: Res<Library>,
    themes: Res<Themes>,
    venue: Res<Venue>,
    preferences: Res<Preferences>,
) {
    let room = &themes.shown(&venue, &preferences).scene;
    if *furnished == *room && !library.is_changed() {
        return;
    }
    furnished.clone_from(room);
    for entity in &old {
        commands.entity(entity).despawn();
    }

    let living = bring_to_life(&Thing::all_in(&library, &room_path(room)));
    let entities: Vec<Entity> = living.iter().map(|_| commands.spawn_empty().id()).collect();
    let lantern_of = |glow: &Thing| {
        let holds_it = |other: &Living| other.thing.life == Life::Swing && other.covers(glow.at);
        living.iter().position(holds_it).map(|place| entities[place])
    };
    for (&entity, one) in entities.iter().zip(&living) {
        let lantern = if one.thing.life == Life::Glow { lantern_of(&one.thing) } else { None };
        commands.entity(entity).insert(Living { lantern, ..*one });
    }
}

fn bring_to_life(things: &[Thing]) -> Vec<Living> {
    // Multiples of it are spread evenly round a cycle, however many there are.
    const GOLDEN_RATIO: f32 = 0.618;
    let mut living = Vec::new();
    for (place, &thing) in things.iter().enumerate() {
        let depth = BACK.lerp(FRONT, place as f32 / things.len() as f32);
        let copies = if thing.life == Life::Steam { WISPS } else { 1 };
        for copy in 0..copies {
            let phase = GOLDEN_RATIO * place as f32 + f32::from(copy) / f32::from(copies);
            living.push(Living { thing, depth, phase, lantern: None, answering_for: None });
        }
    }
    living
}
