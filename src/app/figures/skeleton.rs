//! Where each of a figure's joints is, in the units of its drawing.

use std::f32::consts::TAU;

use bevy::math::Affine2;
use bevy::prelude::*;

use super::acting::{Acting, Surroundings};
use super::chair::{Arm, Chair, LEFT_SHOULDER};
use super::posture::{ArmPosture, Posture, turn_about};
use crate::app::shell::{Ambience, Tuning};
use crate::app::table::{Grip, Grips, Side};
use crate::config::HandShape;

const NECK: Vec2 = Vec2::new(100.0, 148.0);
/// A bubble that followed less than this would never lie still.
const SMALL_LEAN: f32 = 16.0;
/// The lengths at which the rig draws its bones.
const UPPER_ARM: f32 = 76.0;
const FOREARM: f32 = 68.0;
/// In a hand: the point about which a fan turns, and the middle of a single card.
const FAN_IN_HAND: Vec2 = Vec2::new(32.0, -2.0);
const CARD_IN_HAND: Vec2 = Vec2::new(54.0, -8.0);

/// Each takes a part from its drawing to where it is now.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Skeleton {
    pub body: Affine2,
    pub head: Affine2,
    cards_arm: Limb,
    free_arm: Limb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limb {
    pub upper_arm: Affine2,
    pub forearm: Affine2,
    pub hand: Affine2,
    pub shape: HandShape,
}

impl Skeleton {
    /// `breath` lifts the shoulders and the head, and leaves the elbows on the table.
    pub fn new(posture: &Posture, chair: Chair, breath: f32) -> Self {
        let trunk = posture.body();
        let body = Affine2::from_translation(Vec2::NEG_Y * breath) * trunk;
        let nod = Affine2::from_translation(Vec2::Y * posture.nod);
        let limb = |arm, posture| Limb::new(posture, chair.shoulder(arm), trunk, breath);
        Self {
            body,
            head: body * nod * turn_about(NECK, posture.tilt),
            cards_arm: limb(Arm::Cards, &posture.cards_arm),
            free_arm: limb(Arm::Free, &posture.free_arm),
        }
    }

    pub fn limb(&self, arm: Arm) -> &Limb {
        match arm {
            Arm::Cards => &self.cards_arm,
            Arm::Free => &self.free_arm,
        }
    }
}

impl Limb {
    fn new(posture: &ArmPosture, joint: Vec2, trunk: Affine2, breath: f32) -> Self {
        let shoulder = trunk.transform_point2(joint) - Vec2::Y * breath;
        let elbow = trunk.transform_point2(joint + posture.upper_arm.span());
        let wrist = elbow + trunk.transform_vector2(posture.forearm.span());
        let flip = if joint == LEFT_SHOULDER { 1.0 } else { -1.0 };
        let bone = |from: Vec2, to: Vec2, drawn_length: f32| {
            let stretch = Vec2::new(from.distance(to).max(1.0) / drawn_length, flip);
            Affine2::from_scale_angle_translation(stretch, (to - from).to_angle(), from)
        };
        let hand_angle = (wrist - elbow).to_angle() + posture.turn;
        Self {
            upper_arm: bone(shoulder, elbow, UPPER_ARM),
            forearm: bone(elbow, wrist, FOREARM),
            hand: Affine2::from_scale_angle_translation(Vec2::new(1.0, flip), hand_angle, wrist),
            shape: posture.hand,
        }
    }
}

/// Also tells the table where the hands are that hold its cards.
pub fn pose(
    mut figures: Query<(&Chair, &Acting, &mut Skeleton)>,
    mut grips: ResMut<Grips>,
    surroundings: Surroundings,
    ambience: Res<Ambience>,
    tuning: Res<Tuning>,
) {
    let config = &tuning.animation.people;
    for (&chair, acting, mut skeleton) in &mut figures {
        // No two breathe quite in step.
        let period = f64::from(config.breath.0.max(0.1)) * (0.8 + 0.1 * f64::from(*chair as u8));
        let phase = (ambience.seconds / period).fract() as f32;
        let breath = config.breath_depth.0 * (1.0 - (phase * TAU).cos()) / 2.0;
        *skeleton = Skeleton::new(&acting.posture, chair, breath);
        if skeleton.cards_arm.shape == HandShape::Cards && !surroundings.holds_cards(*chair) {
            skeleton.cards_arm.shape = HandShape::Rest;
        }

        let in_hand = |limb: Limb, point| {
            chair.on_canvas(limb.hand.transform_point2(point), &surroundings.layout)
        };
        let leant = (acting.posture.body().transform_point2(NECK) - NECK) * chair.scale();
        let grip = Grip {
            head_shift: leant.move_towards(Vec2::ZERO, SMALL_LEAN),
            fan: in_hand(skeleton.cards_arm, FAN_IN_HAND),
            card: in_hand(skeleton.free_arm, CARD_IN_HAND),
        };
        grips.set(*chair, (*chair != Side::Bottom).then_some(grip));
    }
}
