//! Line charts, drawn with thin boxes.

use bevy::prelude::*;

use super::element::El;
use crate::app::art::palette::EDGE;

/// The space between a chart's edge and its furthest points.
const MARGIN: f32 = 6.0;

/// A straight stroke between two points of its parent.
pub fn stroke(from: Vec2, to: Vec2, width: f32, colour: Color) -> El {
    // Each rounded end reaches half the width beyond its point.
    let size = Vec2::new(from.distance(to) + width, width);
    El::row(0.0)
        .at(Rect::from_center_size(from.midpoint(to), size))
        .filled(colour, width / 2.0)
        .turned((to - from).to_angle())
}

/// Where a point of a chart goes: both shares run from 0 to 1, the second upwards.
pub fn chart_point(size: Vec2, shares: Vec2) -> Vec2 {
    let from_top_left = Vec2::new(shares.x, 1.0 - shares.y);
    from_top_left * (size - 2.0 * MARGIN) + MARGIN
}

/// A line through these points of a chart, over a level line at half its height.
pub fn chart(size: Vec2, shares: impl IntoIterator<Item = Vec2>, colour: Color) -> El {
    let left = chart_point(size, Vec2::new(0.0, 0.5));
    let right = chart_point(size, Vec2::new(1.0, 0.5));
    let midline = stroke(left, right, 1.5, EDGE);

    let points: Vec<_> = shares.into_iter().map(|shares| chart_point(size, shares)).collect();
    let segments = points.windows(2).map(|ends| stroke(ends[0], ends[1], 3.0, colour));
    El::row(0.0).at(Rect::from_corners(Vec2::ZERO, size)).with([midline]).with(segments)
}
