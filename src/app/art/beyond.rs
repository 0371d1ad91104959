//! Fills what a very wide or tall window shows beyond a room's drawing. Lengths are in pixels.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

type Pixel = [u8; 4];

/// Over so many of its own heights, a ceiling's pattern fades by two thirds.
const FADING_LENGTH: f32 = 3.0;
/// How bright it is far up, as a share of its mean colour.
const FAR_BRIGHTNESS: f32 = 0.6;

/// Fills a margin at each side with the mirror image of what lies between them.
pub(super) fn mirror_at_sides(picture: &mut Pixmap, margin: usize) {
    let width = picture.width() as usize;
    let drawn = width - 2 * margin;
    for row in pixels_of(picture).chunks_exact_mut(width) {
        for distance in 0..margin {
            let source = margin + mirrored(distance, drawn);
            let target = margin - 1 - distance;
            row[target] = row[source];
            row[width - 1 - target] = row[width - 1 - source];
        }
    }
}

/// Fills a margin at the top with the `ceiling` rows under it, to and fro, fading into the dark.
pub(super) fn continue_upwards(picture: &mut Pixmap, margin: usize, ceiling: usize) {
    if margin == 0 {
        return;
    }
    let width = picture.width() as usize;
    let (above, drawn) = pixels_of(picture).split_at_mut(margin * width);
    let top_row: Vec3 = drawn[..width].iter().map(colour_of).sum();
    let far_colour = FAR_BRIGHTNESS * top_row / width as f32;

    for (distance, row) in above.chunks_exact_mut(width).rev().enumerate() {
        let source = &drawn[mirrored(distance, ceiling) * width..];
        let kept = (-(distance as f32) / (FADING_LENGTH * ceiling as f32)).exp();
        for (pixel, source) in row.iter_mut().zip(source) {
            let colour = far_colour.lerp(colour_of(source), kept).round();
            *pixel = colour.as_u8vec3().extend(u8::MAX).to_array();
        }
    }
}

/// Which of so many rows or columns is seen at this distance behind a mirror, with another mirror
/// facing it.
fn mirrored(distance: usize, count: usize) -> usize {
    let place = distance % (2 * count);
    place.min(2 * count - 1 - place)
}

fn pixels_of(picture: &mut Pixmap) -> &mut [Pixel] {
    picture.data_mut().as_chunks_mut().0
}

fn colour_of(&[red, green, blue, _]: &Pixel) -> Vec3 {
    Vec3::new(red.into(), green.into(), blue.into())
}
