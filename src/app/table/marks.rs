//! The cards that stand out. Each mark is a lift or a tilt as well as a colour.

use bevy::prelude::*;

use super::scene::Scene;
use super::zones::CardFace;
use crate::app::art::palette;
use crate::rules::{Card, CardSet};

/// Which faces the hand, the coach and the lessons want marked.
#[derive(Resource, Default)]
pub struct Marks {
    /// The player's card under the pointer, or picked with the arrows.
    pub pointed: Option<Card>,
    pub dragged_to: Option<Vec2>,
    /// What that card would take.
    pub takes: CardSet,
    /// The card that will be played as soon as the turn comes.
    pub waiting: Option<Card>,
    /// The card of a hint, the better card of a review, or those that a lesson speaks of.
    pub advised: CardSet,
    /// The card that was played instead.
    pub faulted: Option<Card>,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    #[default]
    None,
    Pointed,
    Taken,
    Waiting,
    Advised,
    Faulted,
    /// Open to a darba, and laid by the viewer's side or by the other.
    Open {
        is_ours: bool,
    },
}

impl Mark {
    pub fn colour(self) -> Option<Color> {
        match self {
            Self::None => None,
            Self::Pointed | Self::Taken => Some(palette::SAFFRON),
            Self::Waiting => Some(palette::IVORY),
            Self::Advised | Self::Open { is_ours: true } => Some(palette::US),
            Self::Faulted | Self::Open { is_ours: false } => Some(palette::THEM),
        }
    }

    /// As a share of the config's lift.
    pub fn lift(self) -> f32 {
        match self {
            Self::Pointed | Self::Advised | Self::Waiting => 1.0,
            Self::Taken => 0.5,
            Self::None | Self::Faulted | Self::Open { .. } => 0.0,
        }
    }

    /// Clockwise, in radians.
    pub fn tilt(self) -> f32 {
        match self {
            Self::Open { .. } => -0.06,
            Self::Faulted => 0.14,
            _ => 0.0,
        }
    }
}

pub fn mark_cards(mut cards: Query<(&CardFace, &mut Mark)>, marks: Res<Marks>, scene: Res<Scene>) {
    let mark_of = |card: Card| match scene.open_card {
        _ if marks.waiting == Some(card) => Mark::Waiting,
        _ if marks.advised.contains(card) => Mark::Advised,
        _ if marks.pointed == Some(card) => Mark::Pointed,
        _ if marks.takes.contains(card) => Mark::Taken,
        _ if marks.faulted == Some(card) => Mark::Faulted,
        Some((seat, open)) if open == card => {
            Mark::Open { is_ours: seat.team() == scene.viewer.team() }
        }
        _ => Mark::None,
    };
    for (face, mut mark) in &mut cards {
        mark.set_if_neq(face.0.map_or(Mark::None, mark_of));
    }
}
