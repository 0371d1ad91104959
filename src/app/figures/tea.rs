//! A figure's glass of tea, on the table or in its hand, and the steam from it.

use std::f32::consts::TAU;

use bevy::math::Affine2;
use bevy::prelude::*;

use super::chair::{Arm, Chair};
use super::skeleton::Skeleton;
use crate::app::shell::{Ambience, Clock};
use crate::config::HandShape;

/// From a glass's foot to its middle, and to its rim.
const TO_MIDDLE: Vec2 = Vec2::new(0.0, -18.0);
const TO_RIM: Vec2 = Vec2::new(0.0, -36.0);
const MIDDLE_IN_HAND: Vec2 = Vec2::new(35.0, -10.0);
const MOUTH: Vec2 = Vec2::new(100.0, 128.0);
/// It starts to tip so far from the mouth, and is tipped in full, by so many radians, so near.
const TIPS_FROM: f32 = 80.0;
const TIPPED_AT: f32 = 36.0;
const FULL_TIP: f32 = 0.45;
/// How fast a glass is put down when a sip is cut short, in the figure's units a second.
const PUTTING_DOWN: f32 = 900.0;
/// The seconds in which a wisp of steam rises and fades.
const WISP_LIFE: f64 = 3.2;

#[derive(Component, Default)]
pub struct Tea {
    /// From the glass's place on the table to where it is.
    lifted_by: Vec2,
    tip: f32,
    pub is_in_hand: bool,
    /// How much of its life the wisp of steam has had, from 0 to 1.
    wisp_age: f32,
}

impl Tea {
    pub fn glass(&self, chair: Chair) -> Affine2 {
        let middle = chair.glass() + TO_MIDDLE + self.lifted_by;
        Affine2::from_angle_translation(self.tip, middle) * Affine2::from_translation(-TO_MIDDLE)
    }

    pub fn steam(&self, chair: Chair) -> Affine2 {
        let rim = chair.glass() + self.lifted_by + TO_RIM;
        let size = Vec2::new(0.9 + 0.5 * self.wisp_age, 0.6 + 0.6 * self.wisp_age);
        let sway = 0.12 * (self.wisp_age * TAU).sin();
        Affine2::from_scale_angle_translation(size, sway, rim - Vec2::Y * 12.0 * self.wisp_age)
    }

    pub fn steam_opacity(&self) -> f32 {
        if self.is_in_hand { 0.0 } else { (self.wisp_age * TAU / 2.0).sin() }
    }
}

pub fn move_glasses(
    mut figures: Query<(&Chair, &Skeleton, &mut Tea)>,
    mut clock: ResMut<Clock>,
    ambience: Res<Ambience>,
) {
    for (&chair, skeleton, mut tea) in &mut figures {
        let head_start = 0.3 * f64::from(*chair as u8);
        tea.wisp_age = (ambience.seconds / WISP_LIFE + head_start).fract() as f32;

        let limb = skeleton.limb(Arm::Free);
        tea.is_in_hand = limb.shape == HandShape::Glass;
        if tea.is_in_hand {
            let middle = limb.hand.transform_point2(MIDDLE_IN_HAND);
            let nearness = (TIPS_FROM - middle.distance(MOUTH)) / (TIPS_FROM - TIPPED_AT);
            let towards_face = (MOUTH.x - chair.shoulder(Arm::Free).x).signum();
            tea.lifted_by = middle - TO_MIDDLE - chair.glass();
            tea.tip = FULL_TIP * nearness.clamp(0.0, 1.0) * towards_face;
        } else if tea.lifted_by != Vec2::ZERO {
            let seconds = clock.delta.max(ambience.delta);
            tea.lifted_by = tea.lifted_by.move_towards(Vec2::ZERO, PUTTING_DOWN * seconds);
            tea.tip = 0.0;
            if tea.lifted_by != Vec2::ZERO {
                clock.keep_awake();
            }
        }
    }
}
