//! How a figure holds itself: a pose of the config, or a blend of two.
//!
//! Bones are kept as an angle and a length, so that a blend swings an arm about its joints and
//! never passes a wrist through an elbow.

use std::f32::consts::{PI, TAU};

use bevy::math::Affine2;
use bevy::prelude::*;

use super::chair::{Arm, Chair};
use crate::config::{ArmStance, HandShape, Point, Stance};

const HIPS: Vec2 = Vec2::new(100.0, 400.0);
/// From the wrist to the middle of the hand.
const PALM: f32 = 32.0;
/// How far an arm may swing from its pose to aim, in radians, and how far it may stretch.
const WIDEST_SWING: f32 = 0.7;
const LEAST_STRETCH: f32 = 0.8;
const MOST_STRETCH: f32 = 1.12;

/// Angles are clockwise, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture {
    pub lean: f32,
    pub shift: Vec2,
    pub tilt: f32,
    pub nod: f32,
    pub cards_arm: ArmPosture,
    pub free_arm: ArmPosture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ArmPosture {
    pub upper_arm: Bone,
    pub forearm: Bone,
    pub hand: HandShape,
    /// Of the hand, from the line of the forearm.
    pub turn: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bone {
    pub angle: f32,
    pub length: f32,
}

impl Posture {
    /// A pose as this seat makes it. One that aims reaches towards the `target`, if there is one.
    pub fn of(stance: &Stance, chair: Chair, target: Option<Vec2>) -> Self {
        let angle = |degrees: f32| degrees.to_radians() * chair.handedness();
        let mut posture = Self {
            lean: angle(stance.lean.0),
            shift: vector(stance.shift) * Vec2::new(chair.handedness(), 1.0),
            tilt: angle(stance.tilt.0),
            nod: stance.nod.0,
            cards_arm: ArmPosture::of(&stance.cards_arm, chair, Arm::Cards),
            free_arm: ArmPosture::of(&stance.free_arm, chair, Arm::Free),
        };
        if let Some(target) = target {
            let in_body = posture.body().inverse().transform_point2(target);
            posture.free_arm.aim(in_body - chair.shoulder(Arm::Free), stance.aim.0);
        }
        posture
    }

    /// From the body's drawing to where it is now.
    pub fn body(&self) -> Affine2 {
        Affine2::from_translation(self.shift) * turn_about(HIPS, self.lean)
    }

    /// The posture so far along the way to another. A springy curve passes 1.
    pub fn towards(self, goal: Self, progress: f32) -> Self {
        Self {
            lean: self.lean.lerp(goal.lean, progress),
            shift: self.shift.lerp(goal.shift, progress),
            tilt: self.tilt.lerp(goal.tilt, progress),
            nod: self.nod.lerp(goal.nod, progress),
            cards_arm: self.cards_arm.towards(goal.cards_arm, progress),
            free_arm: self.free_arm.towards(goal.free_arm, progress),
        }
    }
}

impl ArmPosture {
    fn of(stance: &ArmStance, chair: Chair, arm: Arm) -> Self {
        let elbow = chair.mirrored(vector(stance.elbow));
        let wrist = chair.mirrored(vector(stance.wrist));
        Self {
            upper_arm: Bone::spanning(elbow - chair.shoulder(arm)),
            forearm: Bone::spanning(wrist - elbow),
            hand: stance.hand,
            turn: stance.turn.0.to_radians() * chair.handedness(),
        }
    }

    /// Swings and stretches the whole arm, by this share, to bring its hand to a point.
    fn aim(&mut self, from_shoulder: Vec2, share: f32) {
        let to_palm = Vec2::from_angle(self.forearm.angle + self.turn) * PALM;
        let reach = self.upper_arm.span() + self.forearm.span() + to_palm;
        let swing = shortest_turn(reach.to_angle(), from_shoulder.to_angle());
        let stretch = from_shoulder.length() / reach.length().max(1.0);
        for bone in [&mut self.upper_arm, &mut self.forearm] {
            bone.angle += share * swing.clamp(-WIDEST_SWING, WIDEST_SWING);
            bone.length *= 1.0.lerp(stretch.clamp(LEAST_STRETCH, MOST_STRETCH), share);
        }
    }

    fn towards(self, goal: Self, progress: f32) -> Self {
        // A hand changes its shape halfway, but holds a glass only from one such pose to another.
        let changes_at = match (self.hand, goal.hand) {
            (HandShape::Glass, _) => 0.0,
            (_, HandShape::Glass) => 1.0,
            _ => 0.5,
        };
        Self {
            upper_arm: self.upper_arm.towards(goal.upper_arm, progress),
            forearm: self.forearm.towards(goal.forearm, progress),
            hand: if progress < changes_at { self.hand } else { goal.hand },
            turn: self.turn.lerp(goal.turn, progress),
        }
    }
}

impl Bone {
    fn spanning(span: Vec2) -> Self {
        Self { angle: span.to_angle(), length: span.length() }
    }

    /// From its joint to its end.
    pub fn span(self) -> Vec2 {
        Vec2::from_angle(self.angle) * self.length
    }

    fn towards(self, goal: Self, progress: f32) -> Self {
        Self {
            angle: self.angle + shortest_turn(self.angle, goal.angle) * progress,
            length: self.length.lerp(goal.length, progress),
        }
    }
}

pub fn turn_about(pivot: Vec2, angle: f32) -> Affine2 {
    Affine2::from_angle_translation(angle, pivot) * Affine2::from_translation(-pivot)
}

fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

fn vector(Point(x, y): Point) -> Vec2 {
    Vec2::new(x.0, y.0)
}
