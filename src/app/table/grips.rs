//! Where the figures' hands and heads are, so that their cards and their words follow.

use bevy::prelude::*;

use super::layout::{Layout, Side};
use super::place::Place;
use super::pose::{Pose, fan_pivot};

/// `figures` keeps it up to date.
#[derive(Resource, Default)]
pub struct Grips([Option<Grip>; Side::ALL.len()]);

#[derive(Clone, Copy)]
pub struct Grip {
    /// The point about which the fan of cards turns.
    pub fan: Vec2,
    /// The middle of a card in the free hand.
    pub card: Vec2,
    /// How far the figure has leant from where it rests.
    pub head_shift: Vec2,
}

impl Grips {
    pub fn set(&mut self, side: Side, grip: Option<Grip>) {
        self.0[side as usize] = grip;
    }

    pub fn head_shift(&self, side: Side) -> Vec2 {
        self.0[side as usize].map_or(Vec2::ZERO, |grip| grip.head_shift)
    }

    /// The pose of a place, moved to the hand that holds it, if one does.
    pub fn carry(&self, place: Place, pose: Pose, layout: &Layout) -> Pose {
        let (Place::Hand { seat, .. } | Place::Held(seat)) = place else { return pose };
        let Some(grip) = self.0[layout.side(seat) as usize] else { return pose };
        let at = match place {
            Place::Held(_) => grip.card,
            _ => pose.at + grip.fan - fan_pivot(layout, seat),
        };
        Pose { at, ..pose }
    }
}
