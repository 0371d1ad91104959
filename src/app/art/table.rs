//! The table in its room, as large as the window.

use bevy::prelude::*;
use resvg::tiny_skia::{self, BlendMode, Pixmap, PixmapPaint};

use super::beyond::{continue_upwards, mirror_at_sides};
use super::painter::Painter;
use super::picture::TableEdge;
use super::svg::{document, view_box};
use super::things::{Life, Thing, room_path};

/// What a room's drawing covers, in scene units.
const ROOM: Rect = Rect { min: Vec2::new(-1280.0, -360.0), max: Vec2::new(1280.0, 720.0) };
/// So much of a room's top is its ceiling or its sky, which goes on in a taller window.
const CEILING_HEIGHT: f32 = 110.0;

/// Where the origin of the scene's units is in a canvas of this size. The scene stands on the
/// middle of the window's lower edge.
pub fn scene_origin(canvas: Vec2) -> Vec2 {
    Vec2::new(canvas.x / 2.0, canvas.y - ROOM.max.y)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Light {
    Evening,
    /// Only the room differs: the table's own pixels are the same.
    Late,
}

pub(super) fn paint_table(painter: &Painter, pixels: UVec2, light: Light) -> Option<Pixmap> {
    let canvas = pixels.as_vec2() / painter.density;
    let corner = -scene_origin(canvas);
    let view_box = view_box(Rect::from_corners(corner, corner + canvas));
    let room = room_path(&painter.theme.scene);

    let mut picture = Pixmap::new(pixels.x, pixels.y)?;
    picture.fill(tiny_skia::Color::BLACK);
    // Each file is a document of its own, since two may use the same ids.
    painter.draw(&document(&view_box, &painter.content(&room)), &mut picture)?;
    if light == Light::Late {
        let lamps = painter.render(&document(&view_box, &late_light(painter, &room)), pixels)?;
        let hard_light = PixmapPaint { blend_mode: BlendMode::HardLight, ..default() };
        picture.draw_pixmap(0, 0, lamps.as_ref(), &hard_light, default(), None);
    }

    let uncovered = ((ROOM.min - corner) * painter.density).ceil().as_uvec2();
    mirror_at_sides(&mut picture, uncovered.x as usize);
    let ceiling = (CEILING_HEIGHT * painter.density).ceil();
    continue_upwards(&mut picture, uncovered.y as usize, ceiling as usize);

    painter.draw(&document(&view_box, &painter.content("table/table.svg")), &mut picture)?;
    add_grain(&mut picture);
    Some(picture)
}

/// A piece of the table alone, with nothing beyond the edge of its top.
pub(super) fn paint_edge(painter: &Painter, edge: TableEdge, pixels: UVec2) -> Option<Pixmap> {
    let table = painter.content("table/table.svg");
    let content = format!(
        "<clipPath id='on-top'><use href='#top'/></clipPath><g clip-path='url(#on-top)'>{table}</g>"
    );
    let mut picture = painter.render(&document(&view_box(edge.bounds()), &content), pixels)?;
    add_grain(&mut picture);
    Some(picture)
}

/// The dark of a late hour, with a lamp at each of the room's glows.
fn late_light(painter: &Painter, room: &str) -> String {
    let mut light = painter.content("table/late.svg");
    for thing in Thing::all_in(&painter.library, room) {
        if thing.life == Life::Glow {
            light += &format!("<use href='#lamp' x='{}' y='{}'/>", thing.at.x, thing.at.y);
        }
    }
    light
}

/// It hides the bands of a slow gradient, and makes the cloth look like felt.
fn add_grain(picture: &mut Pixmap) {
    const STEPS: [i8; 8] = [-2, -1, -1, 0, 0, 1, 1, 2];
    let mut noise = 1_u32;
    for [red, green, blue, alpha] in picture.data_mut().as_chunks_mut().0 {
        if *alpha < u8::MAX {
            continue;
        }
        // A linear congruential generator is noise enough, and quick.
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let step = STEPS[(noise >> 29) as usize];
        *red = red.saturating_add_signed(step);
        *green = green.saturating_add_signed(step);
        *blue = blue.saturating_add_signed(step);
    }
}
