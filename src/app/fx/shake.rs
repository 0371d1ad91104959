//! The table shakes when it is struck.

use bevy::prelude::*;

use crate::app::shell::{Clock, Stage, Tuning};

/// How fast the camera swings across and up, in radians a second. They differ, so that it wanders.
const SWING_RATE: Vec2 = Vec2::new(71.0, 53.0);
/// How far it swings across, as a share of how far it swings up.
const SIDEWAYS: f32 = 0.6;

#[derive(Resource, Default)]
pub struct Shake {
    /// The widest swing, or 0 at rest.
    strength: f32,
    age: f32,
}

impl Shake {
    /// With no strength, it leaves a shake that is under way alone.
    pub fn start(&mut self, strength: f32) {
        if strength > 0.0 {
            *self = Self { strength, age: 0.0 };
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shake>().add_systems(Update, move_camera.in_set(Stage::Animate));
}

fn move_camera(
    mut camera: Single<&mut Transform, With<Camera>>,
    mut shake: ResMut<Shake>,
    mut clock: ResMut<Clock>,
    tuning: Res<Tuning>,
) {
    if shake.strength == 0.0 {
        return;
    }
    clock.keep_awake();
    shake.age += clock.table_delta();
    let length = tuning.animation.effects.shake.0;
    if shake.age >= length {
        *shake = Shake::default();
        camera.translation = Vec3::ZERO;
        return;
    }
    let share_left = 1.0 - shake.age / length;
    let phase = SWING_RATE * shake.age;
    let swing = Vec2::new(phase.x.sin() * SIDEWAYS, phase.y.cos());
    camera.translation = (swing * shake.strength * share_left * share_left).extend(0.0);
}
