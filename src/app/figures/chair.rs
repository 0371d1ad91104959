//! What differs from one side of the table to another. Points are in the units of a face's drawing.

use bevy::prelude::*;

use crate::app::art::FACE_WIDTH;
use crate::app::table::{Layout, Side, depth};
use crate::config::{Catalogue, People, Stance};

const MIDDLE_OF_FACE: Vec2 = Vec2::new(100.0, 90.0);
/// The shoulder that is on the left of the screen. The rig's arms are drawn for it.
pub const LEFT_SHOULDER: Vec2 = Vec2::new(40.0, 186.0);
const RIGHT_SHOULDER: Vec2 = Vec2::new(160.0, 186.0);
/// Where the player's own arm comes from, in the scene: below the window.
const OWN_SHOULDER: Vec2 = Vec2::new(170.0, 770.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    /// It holds the fan of cards.
    Cards,
    /// It does everything else.
    Free,
}

/// The side on which a figure sits.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct Chair(pub Side);

impl Chair {
    /// The scene's units in one of the figure's.
    pub fn scale(self) -> f32 {
        if self.0 == Side::Bottom { 1.8 } else { 1.2 }
    }

    /// Where a point of the figure is on the canvas.
    pub fn on_canvas(self, point: Vec2, layout: &Layout) -> Vec2 {
        match self.0 {
            Side::Bottom => layout.scene(OWN_SHOULDER) + (point - LEFT_SHOULDER) * self.scale(),
            side => layout.face(side).center() + (point - MIDDLE_OF_FACE) * self.scale(),
        }
    }

    /// The other way round.
    pub fn in_figure(self, point: Vec2, layout: &Layout) -> Vec2 {
        (point - self.on_canvas(Vec2::ZERO, layout)) / self.scale()
    }

    /// -1 for the seat that mirrors its poses, and otherwise 1.
    pub fn handedness(self) -> f32 {
        if self.0 == Side::Right { -1.0 } else { 1.0 }
    }

    /// A point of a pose, as this seat makes it.
    pub fn mirrored(self, point: Vec2) -> Vec2 {
        if self.0 == Side::Right { point.with_x(FACE_WIDTH - point.x) } else { point }
    }

    pub fn poses(self, config: &People) -> &Catalogue<Stance> {
        match self.0 {
            Side::Bottom => &config.poses.near,
            Side::Top => &config.poses.far,
            Side::Left | Side::Right => &config.poses.side,
        }
    }

    /// At a side the free arm is the one nearer the table's middle.
    pub fn shoulder(self, arm: Arm) -> Vec2 {
        let is_on_the_left = (arm == Arm::Free) != (self.0 == Side::Left);
        if is_on_the_left { LEFT_SHOULDER } else { RIGHT_SHOULDER }
    }

    pub fn depth(self, arm: Arm) -> f32 {
        match (arm, self.0) {
            (_, Side::Bottom) => depth::OWN_ARM,
            (Arm::Cards, _) => depth::CARDS_ARM,
            (Arm::Free, Side::Top) => depth::UPPER_ARM,
            (Arm::Free, _) => depth::LOWER_ARM,
        }
    }

    /// Where its glass stands, which the pose `reach-glass` meets.
    pub fn glass(self) -> Vec2 {
        let foot =
            if self.0 == Side::Top { Vec2::new(-21.0, 268.0) } else { Vec2::new(176.0, 354.0) };
        self.mirrored(foot)
    }
}
