//! Line charts, drawn with thin boxes.

use bevy::prelude::*;

use super::element::{El, Type};
use crate::app::art::palette::{EDGE, RAISED};

/// A straight stroke between two points of its parent.
pub fn stroke(from: Vec2, to: Vec2, width: f32, colour: Color) -> El {
    let rect = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to), 0.0) + width);
    El::row(0.0).at(rect).filled(colour, width / 2.0).turned((to - from).to_angle())
}

/// Where a point of a chart goes: both shares run from 0 to 1, the second upwards.
pub fn chart_point(size: Vec2, shares: Vec2) -> Vec2 {
    const MARGIN: f32 = 6.0;
    Vec2::new(shares.x, 1.0 - shares.y) * (size - 2.0 * MARGIN) + MARGIN
}

/// A line through these points of a chart, over a rule at one half.
pub fn chart(size: Vec2, shares: impl IntoIterator<Item = Vec2>, colour: Color) -> El {
    let points: Vec<_> = shares.into_iter().map(|shares| chart_point(size, shares)).collect();
    let [from, to] = [0.0, 1.0].map(|x| chart_point(size, Vec2::new(x, 0.5)));
    let line = points.windows(2).map(|pair| stroke(pair[0], pair[1], 3.0, colour));
    let chart = El::row(0.0).at(Rect::from_corners(Vec2::ZERO, size));
    chart.with([stroke(from, to, 1.5, EDGE)]).with(line)
}

/// What a chart shows, and the values at the ends of its axes.
pub struct Axes {
    pub title: String,
    /// From the bottom.
    pub up: [String; 3],
    pub along: [String; 2],
}

impl Axes {
    /// The chart within its axes, which with its scale is of this size.
    pub fn round(self, size: Vec2, shares: impl IntoIterator<Item = Vec2>, colour: Color) -> El {
        const SCALE: f32 = 56.0;
        let small = |text| El::label(text, Type::Small).muted();
        let inner = size - Vec2::X * SCALE;
        let scale =
            El::column(0.0).size(SCALE, size.y).centred().justify(JustifyContent::SpaceBetween);
        let plot = El::row(0.0)
            .size(inner.x, inner.y)
            .filled(RAISED, 8.0)
            .with([chart(inner, shares, colour)]);
        let ends = El::row(0.0)
            .justify(JustifyContent::SpaceBetween)
            .style(|node| node.margin.left = px(SCALE));
        El::column(2.0).with([
            El::row(0.0).with([small(self.title)]),
            El::row(0.0)
                .unmirrored()
                .with([scale.with(self.up.into_iter().rev().map(small)), plot])
                .spoken(""),
            ends.unmirrored().with(self.along.map(small)).spoken(""),
        ])
    }
}
