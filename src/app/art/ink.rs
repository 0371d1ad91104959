//! The part of a picture that is not clear. A software renderer pays for clear pixels too.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

/// A box round all of a picture's ink.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ink {
    pub pixels: Rect,
    /// The same, as shares of the picture's size.
    pub shares: Rect,
}

impl Ink {
    pub(super) fn of(pixmap: &Pixmap) -> Self {
        let size = UVec2::new(pixmap.width(), pixmap.height()).as_vec2();
        let mut inked = Rect::EMPTY;
        for (y, row) in pixmap.pixels().chunks_exact(pixmap.width() as usize).enumerate() {
            let first = row.iter().position(|pixel| pixel.alpha() > 0);
            let last = row.iter().rposition(|pixel| pixel.alpha() > 0);
            if let (Some(first), Some(last)) = (first, last) {
                let y = y as f32;
                inked = inked.union(Rect::new(first as f32, y, last as f32 + 1.0, y + 1.0));
            }
        }
        if inked.is_empty() {
            return Self::default();
        }
        // A clear rim keeps the edges smooth when the picture is turned.
        let pixels = inked.inflate(1.0).intersect(Rect::from_corners(Vec2::ZERO, size));
        Self { pixels, shares: Rect::from_corners(pixels.min / size, pixels.max / size) }
    }
}

/// Gives each clear pixel the colour of an inked neighbour. Filtering mixes the two, and black
/// would leave a dark seam where a sleeve lies on its shoulder.
pub(super) fn bleed(rgba: &mut [u8], width: usize) {
    let (pixels, _) = rgba.as_chunks_mut::<4>();
    for index in 0..pixels.len() {
        let [.., alpha] = pixels[index];
        if alpha > 0 {
            continue;
        }
        let neighbours =
            [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width];
        let inked =
            neighbours.into_iter().filter_map(|at| pixels.get(at)).find(|[.., alpha]| *alpha > 0);
        if let Some(&[red, green, blue, _]) = inked {
            pixels[index] = [red, green, blue, 0];
        }
    }
}
