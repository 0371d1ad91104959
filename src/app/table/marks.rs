//! The cards that stand out. Each mark is a lift or a tilt as well as a colour.

use bevy::prelude::*;

use super::scene::Scene;
use super::zones::CardFace;
use crate::app::art::palette;
use crate::rules::{Card, CardSet};

/// Which cards the player's input, the coach and the lessons want marked.
#[derive(Resource, Default)]
pub struct Marks {
    /// The player's card under the pointer, or picked with the arrows.
    pub pointed: Option<Card>,
    /// Where that card is, while it is dragged.
    pub dragged_to: Option<Vec2>,
    /// What it would take.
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
    for (&CardFace(face), mut mark) in &mut cards {
        let wanted = face.map_or(Mark::None, |card| mark_of(card, &marks, &scene));
        mark.set_if_neq(wanted);
    }
}

/// A card has one mark, the first of these that applies.
fn mark_of(card: Card, marks: &Marks, scene: &Scene) -> Mark {
    if marks.waiting == Some(card) {
        Mark::Waiting
    } else if marks.advised.contains(card) {
        Mark::Advised
    } else if marks.pointed == Some(card) {
        Mark::Pointed
    } else if marks.takes.contains(card) {
        Mark::Taken
    } else if marks.faulted == Some(card) {
        Mark::Faulted
    } else if let Some(open) = scene.open_card
        && open.card == card
    {
        Mark::Open { is_ours: open.laid_by.team() == scene.viewer.team() }
    } else {
        Mark::None
    }
}
