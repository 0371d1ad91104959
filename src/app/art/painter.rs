//! Turns drawings into pixels, in the colours of a theme.

use std::cell::RefCell;
use std::collections::BTreeSet;

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};

use super::picture::{CARD_MARGIN, CARD_WIDTH, Picture};
use super::svg::{self, document, largest_tile};
use super::themes::Theme;
use crate::app::shell::{CardPicture, Library};
use crate::rules::{Card, Suit};

/// In pixels a side. A tile is painted whole, however little of it shows.
const LARGEST_TILE: f32 = 4096.0;

/// All that a picture is painted from, which can go to another thread.
pub struct Painter {
    pub library: Library,
    pub theme: Theme,
    /// A file of `assets/cards/backs`, or else the back in the theme's colours.
    pub back: Option<&'static str>,
    /// Pixels in a layout unit.
    pub density: f32,
    /// The paths of the files that it has looked for.
    pub sources: RefCell<BTreeSet<String>>,
}

impl Painter {
    pub(super) fn text(&self, path: &str) -> &str {
        self.sources.borrow_mut().insert(path.to_owned());
        self.library.text(path)
    }

    /// `path` has no extension.
    pub(super) fn card_picture(&self, path: &str) -> Option<CardPicture<'_>> {
        self.sources.borrow_mut().extend([format!("{path}.png"), format!("{path}.svg")]);
        self.library.card_picture(path)
    }

    pub(super) fn card_face(&self, card: Card) -> String {
        let suit = match card.suit() {
            Suit::Coins => "coins",
            Suit::Cups => "cups",
            Suit::Swords => "swords",
            Suit::Clubs => "clubs",
        };
        self.card(&[
            "cards/shadow.svg",
            "cards/common.svg",
            &format!("cards/suits/{suit}.svg"),
            &format!("cards/ranks/{}.svg", card.rank()),
        ])
    }

    pub(super) fn card_back(&self, id: Option<&str>) -> String {
        let back = match id {
            Some(id) => format!("cards/backs/{id}.svg"),
            None => "cards/back.svg".to_owned(),
        };
        self.card(&["cards/shadow.svg", &back])
    }

    /// A document of a card's size, with these files drawn one over another.
    pub(super) fn card(&self, layers: &[&str]) -> String {
        let content: String = layers.iter().map(|path| self.content(path)).collect();
        let Vec2 { x: width, y: height } = Picture::Back.size(CARD_WIDTH);
        document(&format!("-{CARD_MARGIN} -{CARD_MARGIN} {width} {height}"), &content)
    }

    pub(super) fn content(&self, path: &str) -> String {
        svg::content(self.text(path))
    }

    pub(super) fn render(&self, svg: &str, pixels: UVec2) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(pixels.x, pixels.y)?;
        self.draw(svg, &mut pixmap)?;
        Some(pixmap)
    }

    /// Draws a document over the whole of a picture.
    pub(super) fn draw(&self, svg: &str, pixmap: &mut Pixmap) -> Option<()> {
        let tree = match svg::tree_of(&self.theme.colour(svg)) {
            Ok(tree) => tree,
            Err(error) => {
                warn!("a drawing could not be painted: {error}");
                return None;
            }
        };
        let pixels = UVec2::new(pixmap.width(), pixmap.height());
        let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        if largest_tile(tree.root(), scale.max_element()) > LARGEST_TILE {
            warn!("a drawing could not be painted: a pattern's tile is too large");
            return None;
        }
        resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
        Some(())
    }
}
