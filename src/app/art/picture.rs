//! The pictures that can be asked for.

use bevy::prelude::*;

use crate::rules::Card;

/// A card's width in the units of its SVG.
pub(super) const CARD_WIDTH: f32 = 200.0;
/// A card's height over its width.
pub const CARD_ASPECT: f32 = 310.0 / CARD_WIDTH;
/// The room round a card for its shadow, in the same units.
pub(super) const CARD_MARGIN: f32 = 20.0;
/// What a postcard shows of a room, in scene units.
pub(super) const POSTCARD: Rect =
    Rect { min: Vec2::new(-672.0, -12.0), max: Vec2::new(672.0, 240.0) };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Face(Card),
    /// The back that the player has chosen.
    Back,
    /// A ring of light round a card, to be tinted.
    Halo,
    /// The outline of an empty place for cards.
    Place,
    /// A file of `assets/icons`.
    Icon(&'static str),
    /// A file of `assets/faces`.
    Portrait(&'static str, Mood),
    Ornament,
    /// The table in its café, as large as the window.
    Table,
    /// The same in the light of a late hour, which leaves the table itself as it is.
    LateTable,
    /// What stands behind the table in a file of `assets/rooms`.
    Postcard(&'static str),
    Cutout(Cutout),
    Road,
}

/// One group of a drawing's `<defs>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cutout {
    pub file: &'static str,
    pub id: &'static str,
    /// The box round it, in its own units.
    pub bounds: IRect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Sorry,
    Startled,
    Thinking,
}

impl Picture {
    /// The whole picture's size, when the thing in it is so wide.
    pub fn size(self, width: f32) -> Vec2 {
        let shape = match self {
            Self::Face(_) | Self::Back | Self::Halo | Self::Place => {
                Vec2::new(1.0, CARD_ASPECT) + 2.0 * CARD_MARGIN / CARD_WIDTH
            }
            Self::Ornament => Vec2::new(1.0, 0.06),
            Self::Postcard(_) => POSTCARD.size() / POSTCARD.width(),
            Self::Cutout(Cutout { bounds, .. }) => bounds.size().as_vec2() / bounds.width() as f32,
            Self::Road => Vec2::new(1.0, 0.26),
            Self::Icon(_) | Self::Portrait(..) | Self::Table | Self::LateTable => Vec2::ONE,
        };
        width * shape
    }

    pub(super) fn follows_theme(self) -> bool {
        self == Self::Back || self.fills_window()
    }

    pub(super) fn fills_window(self) -> bool {
        matches!(self, Self::Table | Self::LateTable)
    }
}
