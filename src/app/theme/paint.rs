//! Pictures, painted from the SVG sources at the size at which they are shown.

use bevy::prelude::*;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg;

use crate::app::shell::Library;
use crate::rules::{Card, Suit};

/// A card's height over its width.
pub const CARD_ASPECT: f32 = 310.0 / 200.0;
/// The room round a card for its shadow, in the units of its SVG.
const CARD_MARGIN: f32 = 20.0;
/// The width of the zellige border, in layout units.
const BORDER: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Face(Card),
    Back,
    /// A ring of light round a card, to be tinted.
    Halo,
    /// The outline of an empty place for cards.
    Place,
    /// A file of `assets/icons`.
    Icon(&'static str),
    Ornament,
    /// The cloth and its border, as large as the window.
    Cloth,
}

impl Picture {
    /// The whole picture's size, when the thing in it is so wide.
    pub fn size(self, width: f32) -> Vec2 {
        width
            * match self {
                Self::Face(_) | Self::Back | Self::Halo | Self::Place => {
                    Vec2::new(1.0, CARD_ASPECT) + CARD_MARGIN / 100.0
                }
                Self::Ornament => Vec2::new(1.0, 0.06),
                Self::Icon(_) | Self::Cloth => Vec2::ONE,
            }
    }

    pub(super) fn follows_theme(self) -> bool {
        matches!(self, Self::Back | Self::Cloth)
    }
}

/// The colours of a cloth and a back; `assets/table/themes.ron` describes them.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Theme {
    pub id: String,
    pub cloth: String,
    cloth_edge: String,
    tile_ground: String,
    tile_star: String,
    tile_accent: String,
    tile_line: String,
    back_ground: String,
    back_star: String,
    back_accent: String,
}

impl Theme {
    fn colour(&self, svg: &str) -> String {
        let fields = [
            ("{tile_ground}", &self.tile_ground),
            ("{tile_star}", &self.tile_star),
            ("{tile_accent}", &self.tile_accent),
            ("{tile_line}", &self.tile_line),
            ("{back_ground}", &self.back_ground),
            ("{back_star}", &self.back_star),
            ("{back_accent}", &self.back_accent),
        ];
        fields.into_iter().fold(svg.to_owned(), |svg, (field, colour)| svg.replace(field, colour))
    }
}

#[derive(Resource, Deref)]
pub struct Themes(Vec<Theme>);

impl Themes {
    pub fn new(library: &Library) -> Self {
        Self(ron::from_str(library.text("table/themes.ron")).expect("a test reads the themes"))
    }

    /// The theme of this id, or else the first.
    pub fn get(&self, id: &str) -> &Theme {
        self.iter().find(|theme| theme.id == id).unwrap_or(&self[0])
    }
}

/// All that a picture is painted from, which can go to another thread.
pub struct Painter {
    pub library: Library,
    pub theme: Theme,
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
                card_document(&[inner("cards/shadow.svg"), inner("cards/back.svg")].concat())
            }
            Picture::Halo => card_document(inner("cards/halo.svg")),
            Picture::Place => card_document(inner("cards/place.svg")),
            Picture::Icon(name) => self.library.text(&format!("icons/{name}.svg")).to_owned(),
            Picture::Ornament => self.library.text("table/ornament.svg").to_owned(),
            Picture::Cloth => return self.cloth(pixels),
        };
        self.render(&svg, pixels)
    }

    fn render(&self, svg: &str, pixels: UVec2) -> Option<Pixmap> {
        let tree = usvg::Tree::from_str(&self.theme.colour(svg), &default(), &default()).ok()?;
        let mut pixmap = Pixmap::new(pixels.x, pixels.y)?;
        let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
        Some(pixmap)
    }

    fn cloth(&self, pixels: UVec2) -> Option<Pixmap> {
        let parts = inside(self.library.text("table/parts.svg"));
        let part = |id: &str, view_box: &str, pixels: UVec2| {
            self.render(&document(view_box, &format!("{parts}<use href='#{id}'/>")), pixels)
        };
        let mut cloth = self.felt(pixels)?;
        let Vec2 { x: width, y: height } = pixels.as_vec2();

        let side = (pixels.min_element() as f32 * 0.68) as u32;
        let medallion = part("medallion", "-505 -505 1010 1010", UVec2::splat(side))?;
        let corner = (pixels.as_ivec2() - side as i32) / 2;
        let faint = PixmapPaint { opacity: 0.055, ..default() };
        cloth.draw_pixmap(corner.x, corner.y, medallion.as_ref(), &faint, default(), None);

        // Each side holds a whole number of tiles, stretched a little to fit.
        let tile = (BORDER * self.density).round().max(1.0);
        let exact = PixmapPaint { quality: FilterQuality::Nearest, ..default() };
        let corner = part("border-corner", "0 0 100 100", UVec2::splat(tile as u32))?;
        for (length, across, turned) in [(width, height, false), (height, width, true)] {
            let count = ((length - 2.0 * tile) / tile).round().max(1.0);
            let edge = |place: f32| (tile + place * (length - 2.0 * tile) / count).round();
            let narrow = ((length - 2.0 * tile) / count).floor().max(1.0) as u32;
            let sized = |width| part("border-tile", "0 0 100 100", UVec2::new(width, tile as u32));
            let tiles = [sized(narrow)?, sized(narrow + 1)?];
            let flip = Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0);
            let transform = if turned { flip } else { default() };
            for y in [0, (across - tile) as i32] {
                for place in (0..count as u32).map(|place| place as f32) {
                    let tile =
                        &tiles[usize::from((edge(place + 1.0) - edge(place)) as u32 > narrow)];
                    cloth.draw_pixmap(
                        edge(place) as i32,
                        y,
                        tile.as_ref(),
                        &exact,
                        transform,
                        None,
                    );
                }
                for x in [0, (length - tile) as i32] {
                    cloth.draw_pixmap(x, y, corner.as_ref(), &exact, transform, None);
                }
            }
        }
        Some(cloth)
    }

    /// Lit from above the middle, shaded under the border, and grained, which also hides banding.
    fn felt(&self, pixels: UVec2) -> Option<Pixmap> {
        let colour = |hex: &str| Srgba::hex(hex).ok().map(|colour| colour.to_vec3() * 255.0);
        let (middle, rim) = (colour(&self.theme.cloth)?, colour(&self.theme.cloth_edge)?);
        let half = pixels.as_vec2() / 2.0;
        let mut felt = Pixmap::new(pixels.x, pixels.y)?;
        let mut grain = 1_u32;
        for (y, row) in felt.data_mut().chunks_exact_mut(4 * pixels.x as usize).enumerate() {
            for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
                grain = grain.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let offset = (Vec2::new(x as f32, y as f32) - half).abs();
                let inset = (half - offset).min_element() / self.density - BORDER;
                let shade = 1.0 - 0.5 * (1.0 - inset / 16.0).clamp(0.0, 1.0).powi(2);
                let lit = middle.lerp(rim, ((offset / half).length_squared() * 0.62).min(1.0));
                let colour = lit * shade * (0.965 + (grain >> 24) as f32 / 3600.0);
                pixel.copy_from_slice(&[colour.x as u8, colour.y as u8, colour.z as u8, 255]);
            }
        }
        Some(felt)
    }
}

/// The content of an SVG file, without its `<svg>` element.
fn inside(svg: &str) -> &str {
    let content = svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
    content.map_or("", |(content, _)| content)
}

fn document(view_box: &str, content: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}'>{content}</svg>")
}

fn card_document(content: &str) -> String {
    let Vec2 { x: width, y: height } = Picture::Back.size(200.0);
    document(&format!("-{CARD_MARGIN} -{CARD_MARGIN} {width} {height}"), content)
}
