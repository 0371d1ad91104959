//! The table in its café: the scene, the cloth, and its border of zellige.

use bevy::prelude::*;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::paint::{Painter, document, inside};

/// The size of a file of `assets/scenes`, and how far down it the table starts.
const SCENE: Vec2 = Vec2::new(1680.0, 720.0);
const TABLE_TOP: f32 = 100.0;
const TABLE_WIDTH: f32 = 1060.0;
/// The width of the zellige border.
const BORDER: f32 = 20.0;

/// The table's outer edges in a canvas of this size. Its near edge lies below the window.
pub fn table_edges(canvas: Vec2) -> Rect {
    let (middle, half) = (canvas.x / 2.0, TABLE_WIDTH / 2.0);
    Rect::new(middle - half, TABLE_TOP * canvas.y / SCENE.y, middle + half, canvas.y + 3.0 * BORDER)
}

impl Painter {
    pub(super) fn table(&self, pixels: UVec2) -> Option<Pixmap> {
        let canvas = pixels.as_vec2() / self.density;
        let edges = table_edges(canvas);
        // The scene covers the window from its top, and is cut at the sides or at the foot.
        let scale = (canvas / SCENE).max_element();
        let (left, seen) = ((SCENE.x - canvas.x / scale) / 2.0, canvas / scale);
        let shadow = (1..=5).map(|step| {
            let Rect { min, max } = edges.inflate(3.0 * step as f32);
            let (corner, size) = (min / scale + Vec2::X * left, (max - min) / scale);
            format!(
                "<rect x='{}' y='{}' width='{}' height='{}' rx='14' opacity='0.11'/>",
                corner.x, corner.y, size.x, size.y
            )
        });
        let scene = inside(self.library.text(&format!("scenes/{}.svg", self.theme.scene)));
        let scene = format!("{scene}{}", shadow.collect::<String>());
        let view_box = format!("{left} 0 {} {}", seen.x, seen.y);
        let mut picture = self.render(&document(&view_box, &scene), pixels)?;

        let cloth = self.cloth((edges.size() * self.density).round().as_uvec2())?;
        let corner = (edges.min * self.density).round().as_ivec2();
        picture.draw_pixmap(corner.x, corner.y, cloth.as_ref(), &default(), default(), None);
        Some(picture)
    }

    fn cloth(&self, pixels: UVec2) -> Option<Pixmap> {
        let parts = inside(self.library.text("table/parts.svg"));
        let part = |id: &str, view_box: &str, pixels: UVec2| {
            self.render(&document(view_box, &format!("{parts}<use href='#{id}'/>")), pixels)
        };
        let mut cloth = self.felt(pixels)?;
        let Vec2 { x: width, y: height } = pixels.as_vec2();

        let side = (pixels.min_element() as f32 * 0.72) as u32;
        let medallion = part("medallion", "-505 -505 1010 1010", UVec2::splat(side))?;
        let corner = (pixels.as_ivec2() - side as i32) / 2 - IVec2::Y * (height * 0.08) as i32;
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
