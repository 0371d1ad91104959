//! Pictures, painted from the SVG sources at the size at which they are shown.

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::picture::{CARD_MARGIN, Picture};
use super::themes::Theme;
use crate::app::shell::Library;
use crate::rules::Suit;

/// All that a picture is painted from, which can go to another thread.
pub struct Painter {
    pub library: Library,
    pub theme: Theme,
    /// A file of `assets/cards/backs`, or else the back in the theme's colours.
    pub back: Option<&'static str>,
    /// Pixels in a layout unit.
    pub density: f32,
}

impl Painter {
    pub fn paint(&self, picture: Picture, pixels: UVec2) -> Option<Pixmap> {
        let inner = |path: &str| inside(self.library.text(path));
        let svg = match picture {
            Picture::Face(card) => {
                let suit = match card.suit() {
                    Suit::Coins => "coins",
                    Suit::Cups => "cups",
                    Suit::Swords => "swords",
                    Suit::Clubs => "clubs",
                };
                let parts = [
                    inner("cards/shadow.svg"),
                    inner("cards/common.svg"),
                    inner(&format!("cards/suits/{suit}.svg")),
                    inner(&format!("cards/ranks/{}.svg", card.rank())),
                ];
                card_document(&parts.concat())
            }
            Picture::Back => {
                let back =
                    self.back.map_or("cards/back.svg".into(), |id| format!("cards/backs/{id}.svg"));
                card_document(&[inner("cards/shadow.svg"), inner(&back)].concat())
            }
            Picture::Halo => card_document(inner("cards/halo.svg")),
            Picture::Place => card_document(inner("cards/place.svg")),
            Picture::Icon(name) => self.library.text(&format!("icons/{name}.svg")).to_owned(),
            Picture::Ornament => self.library.text("table/ornament.svg").to_owned(),
            Picture::Portrait(id, mood) => {
                let (face, mood) = (inner(&format!("faces/{id}.svg")), format!("{mood:?}"));
                document("0 0 200 200", &format!("{face}<use href='#{}'/>", mood.to_lowercase()))
            }
            Picture::Postcard(id) => document("200 0 1280 240", inner(&format!("scenes/{id}.svg"))),
            Picture::Road => self.library.text("scenes/road.svg").to_owned(),
            Picture::Table => return self.table(pixels),
        };
        self.render(&svg, pixels)
    }

    pub(super) fn render(&self, svg: &str, pixels: UVec2) -> Option<Pixmap> {
        let tree = usvg::Tree::from_str(&self.theme.colour(svg), &default(), &default()).ok()?;
        let mut pixmap = Pixmap::new(pixels.x, pixels.y)?;
        let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
        Some(pixmap)
    }
}

/// The content of an SVG file, without its `<svg>` element.
pub(super) fn inside(svg: &str) -> &str {
    let content = svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
    content.map_or("", |(content, _)| content)
}

pub(super) fn document(view_box: &str, content: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}'>{content}</svg>")
}

fn card_document(content: &str) -> String {
    let Vec2 { x: width, y: height } = Picture::Back.size(200.0);
    document(&format!("-{CARD_MARGIN} -{CARD_MARGIN} {width} {height}"), content)
}
