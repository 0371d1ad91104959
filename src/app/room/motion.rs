//! How each kind of thing moves, by the café's time and in answer to a click.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::near_target::NearTarget;
use super::things::Living;
use crate::app::art::{Art, Cutout, Life, Picture, scene_origin};
use crate::app::shell::{Ambience, Canvas, Preferences, Tuning};
use crate::app::table::Lateness;
use crate::config::RoomLife;
use crate::store::Toggle;

/// A flame is the sum of waves with so many cycles a second, which share no beat.
const FLAME_RATES: [f32; 3] = [0.43, 1.31, 2.87];
/// A glow's opacity in the evening and at a late hour.
const EVENING_GLOW: f32 = 0.6;
const LATE_GLOW: f32 = 0.9;
/// The light that is left at a late hour on what is no lamp.
const LATE_TINT: Color = Color::srgb(0.8, 0.7, 0.62);
/// How many times a thing swings or hops in answer to a click.
const SWINGS: f32 = 2.0;
const HOPS: f32 = 3.0;
/// An animal's breath swells it by this share, and its start on waking by that.
const BREATH: f32 = 0.03;
const START: f32 = 0.12;
/// How far a wisp of steam rises, as a share of its own height.
const STEAM_RISE: f32 = 0.3;

/// How a thing differs from its drawing at rest.
#[derive(Clone, Copy)]
struct Pose {
    shift: Vec2,
    /// In radians, clockwise.
    angle: f32,
    scale: Vec2,
    opacity: f32,
}

const AT_REST: Pose = Pose { shift: Vec2::ZERO, angle: 0.0, scale: Vec2::ONE, opacity: 1.0 };

/// All that a pose depends on, beside the thing itself.
struct Conditions<'a> {
    config: &'a RoomLife,
    seconds: f64,
    lateness: f32,
    is_motion_reduced: bool,
}

impl Conditions<'_> {
    fn pose(&self, one: &Living) -> Pose {
        let hangs = one.thing.drawing.bounds.center().y > 0;
        match one.thing.life {
            Life::Glow => self.glow(one),
            Life::Steam => self.steam(one),
            Life::Hop => self.hop(one),
            Life::Swing => self.swing(one),
            // A bird in a cage.
            Life::Wake if hangs => self.swing(one),
            Life::Wake => self.breathe(one),
        }
    }

    /// How far a thing is through a cycle of so many seconds, from 0 to 1.
    fn cycle(&self, one: &Living, length: f32) -> f32 {
        let cycles = if length > 0.0 { self.seconds / f64::from(length) } else { 0.0 };
        (cycles + f64::from(one.phase)).fract() as f32
    }

    fn wave(&self, one: &Living, length: f32) -> f32 {
        (TAU * self.cycle(one, length)).sin()
    }

    /// How far its movement in answer to a click has got, from 0 to 1. It is 1 at rest.
    fn answer(&self, one: &Living) -> f32 {
        match one.answering_for {
            Some(seconds) if seconds < self.config.answer.0 && !self.is_motion_reduced => {
                seconds / self.config.answer.0
            }
            _ => 1.0,
        }
    }

    fn glow(&self, one: &Living) -> Pose {
        let waves = FLAME_RATES.map(|rate| self.wave(one, rate.recip()));
        let flame = waves.iter().sum::<f32>() / waves.len() as f32;
        let steady = EVENING_GLOW.lerp(LATE_GLOW, self.lateness);
        Pose { opacity: steady * (1.0 + self.config.flicker.0 * flame), ..AT_REST }
    }

    fn steam(&self, one: &Living) -> Pose {
        let age = self.cycle(one, self.config.steam.0);
        let height = one.thing.drawing.bounds.height() as f32;
        Pose {
            shift: Vec2::NEG_Y * height * STEAM_RISE * age,
            angle: 0.12 * (TAU * age).sin(),
            scale: Vec2::new(0.7 + 0.7 * age, 0.6 + 0.6 * age),
            opacity: (PI * age).sin(),
        }
    }

    fn swing(&self, one: &Living) -> Pose {
        let sway = self.config.sway.0 * self.wave(one, self.config.breath.0);
        let answer = self.answer(one);
        let push = self.config.swing.0 * (TAU * SWINGS * answer).sin() * (1.0 - answer);
        Pose { angle: (sway + push).to_radians(), ..AT_REST }
    }

    /// Each hop is lower and shorter than the last, and it rocks as it goes.
    fn hop(&self, one: &Living) -> Pose {
        let left = 1.0 - self.answer(one);
        let bounce = (PI * HOPS * (1.0 - left * left)).sin();
        let height = self.config.hop.0 * bounce.abs() * left * left;
        let angle = 0.01 * height * bounce.signum();
        Pose { shift: Vec2::NEG_Y * height, angle, ..AT_REST }
    }

    fn breathe(&self, one: &Living) -> Pose {
        let answer = self.answer(one);
        let start = START * (TAU * SWINGS * answer).sin() * (1.0 - answer).powi(4);
        let breath = BREATH * self.wave(one, self.config.breath.0);
        Pose { scale: Vec2::new(1.0 - start / 2.0, 1.0 + breath + start), ..AT_REST }
    }

    /// Where a glow has been carried by its lantern's swing.
    fn carried_by(&self, glow: &Living, lantern: &Living) -> Vec2 {
        let arm = glow.thing.at - lantern.thing.at;
        Rot2::radians(self.pose(lantern).angle) * arm - arm
    }
}

pub fn draw_things(
    mut sprites: Query<(&Living, &mut Sprite, &mut Anchor, &mut Transform, &mut Visibility)>,
    mut art: ResMut<Art>,
    things: Query<&Living>,
    ambience: Res<Ambience>,
    near_target: Res<NearTarget>,
    lateness: Res<Lateness>,
    canvas: Res<Canvas>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
) {
    let moment = Conditions {
        config: &tuning.animation.room,
        seconds: ambience.seconds,
        lateness: lateness.0,
        is_motion_reduced: preferences.is_on(Toggle::ReducedMotion),
    };
    for (one, mut sprite, mut anchor, mut transform, mut visibility) in &mut sprites {
        // Both are asked for from the start, so that an animal wakes at once.
        let at_rest = painted(&mut art, one.thing.drawing);
        let awake = one.thing.awake.and_then(|drawing| painted(&mut art, drawing));
        let is_awake = near_target.0 || one.answering_for.is_some();
        let Some((bounds, image)) = awake.filter(|_| is_awake).or(at_rest) else { continue };

        let mut pose = moment.pose(one);
        if let Some(lantern) = one.lantern.and_then(|lantern| things.get(lantern).ok()) {
            pose.shift += moment.carried_by(one, lantern);
        }
        let is_lamp = one.thing.life == Life::Glow || holds_a_glow(one, &things);
        let tint = Color::WHITE.mix(&LATE_TINT, if is_lamp { 0.0 } else { lateness.0 });
        // At rest it covers whole pixels, or it would be blurred.
        let size = canvas.pixels(bounds.size()).as_vec2() / canvas.density;
        let corner = scene_origin(canvas.size) + one.thing.at + bounds.min;
        let pivot = (corner * canvas.density).round() / canvas.density - bounds.min;

        let color = tint.with_alpha(pose.opacity);
        *sprite = Sprite { image, color, custom_size: Some(size), ..default() };
        *anchor = Anchor((-bounds.min / size - 0.5) * Vec2::new(1.0, -1.0));
        *transform = Transform {
            translation: canvas.world(pivot + pose.shift, one.depth),
            rotation: Quat::from_rotation_z(-pose.angle),
            scale: pose.scale.extend(1.0),
        };
        visibility.set_if_neq(Visibility::Inherited);
    }
}

fn holds_a_glow(one: &Living, things: &Query<&Living>) -> bool {
    things.iter().any(|glow| glow.thing.life == Life::Glow && one.covers(glow.thing.at))
}

/// A drawing's box and its texture, once it has one.
fn painted(art: &mut Art, drawing: Cutout) -> Option<(Rect, Handle<Image>)> {
    let bounds = drawing.bounds.as_rect();
    let image = art.get(Picture::Cutout(drawing), bounds.width())?;
    Some((bounds, image))
}
