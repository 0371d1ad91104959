//! The table in its café: the scene, the cloth, and its border of zellige.

use bevy::prelude::*;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::painter::Painter;
use super::svg::document;

/// The size of a file of `assets/scenes`, and how far down it the table starts.
const SCENE: Vec2 = Vec2::new(1680.0, 720.0);
const TABLE_TOP: f32 = 100.0;
const TABLE_WIDTH: f32 = 1060.0;
/// The width of the zellige border.
const BORDER: f32 = 20.0;
/// How far the border's shadow falls on the cloth.
const BORDER_SHADOW: f32 = 16.0;

/// The table's outer edges in a canvas of this size. Its near edge lies below the window.
pub fn table_edges(canvas: Vec2) -> Rect {
    let left = (canvas.x - TABLE_WIDTH) / 2.0;
    let top = TABLE_TOP * canvas.y / SCENE.y;
    Rect::new(left, top, left + TABLE_WIDTH, canvas.y + 3.0 * BORDER)
}

pub(super) fn paint_table(painter: &Painter, pixels: UVec2) -> Option<Pixmap> {
    let canvas = pixels.as_vec2() / painter.density;
    let edges = table_edges(canvas);
    let mut picture = painter.render(&scene(painter, canvas), pixels)?;

    let cloth_pixels = (edges.size() * painter.density).round().as_uvec2();
    let parts = Parts { painter, content: painter.content("table/parts.svg") };
    let mut cloth = felt(painter, cloth_pixels)?;
    draw_medallion(&mut cloth, &parts)?;
    draw_border(&mut cloth, &parts)?;

    let corner = (edges.min * painter.density).round().as_ivec2();
    picture.draw_pixmap(corner.x, corner.y, cloth.as_ref(), &default(), default(), None);
    Some(picture)
}

/// The café with the table's shadow. It covers the window from its top, and is cut at the sides
/// or at the foot.
fn scene(painter: &Painter, canvas: Vec2) -> String {
    let scale = (canvas / SCENE).max_element();
    let in_sight = canvas / scale;
    let left = (SCENE.x - in_sight.x) / 2.0;
    let mut content = painter.content(&format!("scenes/{}.svg", painter.theme.scene));
    // Faint rings one outside another make a soft shadow, and cost far less than a blur.
    for ring in 1..=5 {
        let shadow = table_edges(canvas).inflate(3.0 * ring as f32);
        let Vec2 { x, y } = shadow.min / scale + Vec2::X * left;
        let Vec2 { x: width, y: height } = shadow.size() / scale;
        content += &format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='14' opacity='0.11'/>"
        );
    }
    document(&format!("{left} 0 {} {}", in_sight.x, in_sight.y), &content)
}

/// The drawings of `table/parts.svg`.
struct Parts<'a> {
    painter: &'a Painter,
    content: String,
}

impl Parts<'_> {
    fn paint(&self, id: &str, view_box: &str, pixels: UVec2) -> Option<Pixmap> {
        let content = format!("{}<use href='#{id}'/>", self.content);
        self.painter.render(&document(view_box, &content), pixels)
    }
}

fn draw_medallion(cloth: &mut Pixmap, parts: &Parts) -> Option<()> {
    let pixels = UVec2::new(cloth.width(), cloth.height());
    let side = (pixels.min_element() as f32 * 0.72) as u32;
    let medallion = parts.paint("medallion", "-505 -505 1010 1010", UVec2::splat(side))?;
    // The cloth runs on below the window, so its middle looks higher than it is.
    let rise = (pixels.y as f32 * 0.08) as i32;
    let corner = (pixels.as_ivec2() - side as i32) / 2 - IVec2::Y * rise;
    let faint = PixmapPaint { opacity: 0.055, ..default() };
    cloth.draw_pixmap(corner.x, corner.y, medallion.as_ref(), &faint, default(), None);
    Some(())
}

fn draw_border(cloth: &mut Pixmap, parts: &Parts) -> Option<()> {
    let size = Vec2::new(cloth.width() as f32, cloth.height() as f32);
    draw_opposite_sides(cloth, parts, size, Transform::identity())?;
    let swap_axes = Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0);
    draw_opposite_sides(cloth, parts, size.yx(), swap_axes)
}

/// Draws the top and the bottom of a border of this size, with their corners.
fn draw_opposite_sides(
    cloth: &mut Pixmap,
    parts: &Parts,
    size: Vec2,
    transform: Transform,
) -> Option<()> {
    let tile = (BORDER * parts.painter.density).round().max(1.0);
    // A side holds a whole number of tiles, so some are a pixel wider than the others.
    let length = size.x - 2.0 * tile;
    let count = (length / tile).round().max(1.0);
    let left_of = |place: u32| (tile + place as f32 * length / count).round() as i32;
    let narrow_width = (length / count).floor().max(1.0) as u32;

    let part = |id, width| parts.paint(id, "0 0 100 100", UVec2::new(width, tile as u32));
    let corner = part("border-corner", tile as u32)?;
    let narrow = part("border-tile", narrow_width)?;
    let wide = part("border-tile", narrow_width + 1)?;

    let exact = PixmapPaint { quality: FilterQuality::Nearest, ..default() };
    for y in [0, (size.y - tile) as i32] {
        for place in 0..count as u32 {
            let width = left_of(place + 1) - left_of(place);
            let piece = if width > narrow_width as i32 { &wide } else { &narrow };
            cloth.draw_pixmap(left_of(place), y, piece.as_ref(), &exact, transform, None);
        }
        for x in [0, (size.x - tile) as i32] {
            cloth.draw_pixmap(x, y, corner.as_ref(), &exact, transform, None);
        }
    }
    Some(())
}

/// Lit from above the middle, shaded under the border, and grained, which also hides banding.
fn felt(painter: &Painter, pixels: UVec2) -> Option<Pixmap> {
    let colour = |hex: &str| Srgba::hex(hex).ok().map(|colour| colour.to_vec3() * 255.0);
    let middle = colour(&painter.theme.cloth)?;
    let rim = colour(&painter.theme.cloth_edge)?;
    let half = pixels.as_vec2() / 2.0;
    let mut felt = Pixmap::new(pixels.x, pixels.y)?;
    let mut noise = 1_u32;
    for (y, row) in felt.data_mut().chunks_exact_mut(4 * pixels.x as usize).enumerate() {
        for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
            let from_middle = (Vec2::new(x as f32, y as f32) - half).abs();
            let lit = middle.lerp(rim, ((from_middle / half).length_squared() * 0.62).min(1.0));

            let from_border = (half - from_middle).min_element() / painter.density - BORDER;
            let shade = 1.0 - 0.5 * (1.0 - from_border / BORDER_SHADOW).clamp(0.0, 1.0).powi(2);

            // A linear congruential generator is noise enough, and quick.
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let grain = 0.965 + (noise >> 24) as f32 / 3600.0;

            let colour = lit * shade * grain;
            pixel.copy_from_slice(&[colour.x as u8, colour.y as u8, colour.z as u8, 255]);
        }
    }
    Some(felt)
}
