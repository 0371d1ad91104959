//! The parts that a figure is drawn in.

use bevy::prelude::*;

use crate::config::{HandShape, Mood};

/// The width of a face's drawing, in whose units all the parts are measured.
pub const FACE_WIDTH: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Hair or a hood, behind the shoulders.
    Behind,
    Body,
    /// As much of the body as shows above the table's far edge.
    Chest,
    Head,
    Face(Mood, Gaze),
    UpperArmOutline,
    UpperArm,
    ForearmOutline,
    Forearm,
    Hand(HandShape),
    Glass,
    Steam,
}

/// Where the eyes look: -1, 0 or 1 across, and 0 or 1 down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gaze {
    pub across: i8,
    pub down: i8,
}

impl Part {
    /// The box that it is drawn in. An arm's parts run along +x from their joint.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Behind | Self::Head => Rect::new(0.0, 0.0, 200.0, 210.0),
            Self::Body => Rect::new(10.0, 110.0, 190.0, 425.0),
            Self::Chest => Rect::new(10.0, 110.0, 190.0, 235.0),
            Self::Face(..) => Rect::new(45.0, 35.0, 155.0, 160.0),
            Self::UpperArmOutline | Self::UpperArm => Rect::new(-10.0, -25.0, 100.0, 25.0),
            Self::ForearmOutline | Self::Forearm => Rect::new(-20.0, -25.0, 75.0, 25.0),
            Self::Hand(_) => Rect::new(-15.0, -40.0, 70.0, 40.0),
            Self::Glass | Self::Steam => Rect::new(-15.0, -55.0, 15.0, 5.0),
        }
    }
}
