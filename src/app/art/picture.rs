//! The pictures that can be asked for.

use bevy::prelude::*;

use super::part::{FACE_WIDTH, Part};
use crate::config::Mood;
use crate::rules::Card;

/// A card's width in the units of its SVG.
pub(super) const CARD_WIDTH: f32 = 200.0;
/// A card's height over its width.
pub const CARD_ASPECT: f32 = 310.0 / CARD_WIDTH;
/// The room round a card for its shadow, in the same units.
pub(super) const CARD_MARGIN: f32 = 20.0;
pub const ROAD_SIZE: Vec2 = Vec2::new(1140.0, 690.0);
/// What a postcard shows of a room, in scene units.
pub(super) const POSTCARD: Rect =
    Rect { min: Vec2::new(-400.0, -30.0), max: Vec2::new(400.0, 500.0) };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Face(Card),
    /// The back that the player has chosen.
    Back,
    /// A ring of light round a card, to be tinted.
    Halo,
    /// A file of `assets/icons`.
    Icon(&'static str),
    /// A file of `assets/faces`.
    Portrait(&'static str, Mood),
    /// A part of the figure with this face. Its width is that of the face's whole drawing.
    Figure(&'static str, Part),
    TableEdge(TableEdge),
    Slate,
    /// The burst in which a call is shouted.
    Shout,
    Prop(Prop),
    /// The table in its café, as large as the window.
    Table,
    /// The same in the light of a late hour, which leaves the table itself as it is.
    LateTable,
    /// The middle of the room and the table of the theme at this place in `Themes`.
    TableOf(usize),
    /// A file of `assets/cards/backs`, or else the back in the colours of the player's theme.
    BackOf(Option<&'static str>),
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

/// The two pieces of the table that hide a figure's body. The right seat's mirrors the left's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TableEdge {
    Far,
    Left,
}

impl TableEdge {
    /// In the scene's units.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Far => Rect::new(-120.0, 248.0, 120.0, 296.0),
            // It starts below the chest, which is above the table when someone leans over it.
            Self::Left => Rect::new(-606.0, 398.0, -306.0, 660.0),
        }
    }
}

/// A file of `assets/props`, and the size at which it is drawn there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prop {
    pub id: &'static str,
    size: UVec2,
}

impl Prop {
    pub const fn new(id: &'static str, width: u32, height: u32) -> Self {
        Self { id, size: UVec2::new(width, height) }
    }

    pub fn size(self) -> Vec2 {
        self.size.as_vec2()
    }
}

impl Picture {
    /// The whole picture's size, when the thing in it is so wide.
    pub fn size(self, width: f32) -> Vec2 {
        let shape = match self {
            Self::Face(_) | Self::Back | Self::BackOf(_) | Self::Halo => {
                Vec2::new(1.0, CARD_ASPECT) + 2.0 * CARD_MARGIN / CARD_WIDTH
            }
            Self::Figure(_, part) => part.bounds().size() / FACE_WIDTH,
            Self::TableEdge(edge) => edge.bounds().size() / edge.bounds().width(),
            Self::Slate | Self::Shout => Vec2::new(1.0, 124.0 / 250.0),
            Self::Prop(prop) => prop.size() / prop.size().x,
            Self::TableOf(_) => POSTCARD.size() / POSTCARD.width(),
            Self::Cutout(Cutout { bounds, .. }) => bounds.size().as_vec2() / bounds.width() as f32,
            Self::Road => ROAD_SIZE / ROAD_SIZE.x,
            Self::Icon(_) | Self::Portrait(..) | Self::Table | Self::LateTable => Vec2::ONE,
        };
        width * shape
    }

    pub(super) fn follows_theme(self) -> bool {
        matches!(self, Self::Back | Self::BackOf(None) | Self::TableEdge(_)) || self.fills_window()
    }

    pub(super) fn fills_window(self) -> bool {
        matches!(self, Self::Table | Self::LateTable)
    }
}
