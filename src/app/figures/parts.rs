//! The entities: a figure in each chair, and its pieces as its children.

use bevy::prelude::*;

use super::acting::Acting;
use super::cast::Figure;
use super::chair::{Arm, Chair};
use super::gaze::Expression;
use super::idling::Idling;
use super::skeleton::Skeleton;
use super::tea::Tea;
use crate::app::table::Side;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Sprite = Sprite::from_color(Color::NONE, Vec2::ONE))]
pub enum Piece {
    Behind,
    Body,
    Head,
    Face,
    Glass,
    Steam,
    UpperArmOutline(Arm),
    ForearmOutline(Arm),
    UpperArm(Arm),
    Hand(Arm),
    Forearm(Arm),
}

/// What a figure's pieces show now.
#[derive(Component, Default)]
pub struct Drawn {
    pub face: Option<&'static str>,
    pub brightness: f32,
}

impl Piece {
    fn of_arm(arm: Arm) -> [Self; 5] {
        [Self::UpperArmOutline, Self::ForearmOutline, Self::UpperArm, Self::Hand, Self::Forearm]
            .map(|piece| piece(arm))
    }

    /// Of the player there is only an arm.
    fn all_on(side: Side) -> Vec<Self> {
        let mut pieces = Self::of_arm(Arm::Free).to_vec();
        if side != Side::Bottom {
            pieces.extend(Self::of_arm(Arm::Cards));
            pieces.extend([Self::Behind, Self::Body, Self::Head, Self::Face]);
            pieces.extend([Self::Glass, Self::Steam]);
        }
        pieces
    }
}

pub fn spawn_figures(mut commands: Commands) {
    for chair in Side::ALL.map(Chair) {
        let state = (Acting::default(), Idling::new(chair), Expression::default(), Tea::default());
        let pieces = Children::spawn(SpawnIter(Piece::all_on(*chair).into_iter()));
        commands.spawn((
            Figure::default(),
            chair,
            Skeleton::default(),
            Drawn::default(),
            state,
            pieces,
        ));
    }
}
