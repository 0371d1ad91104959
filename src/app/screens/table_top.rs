//! Places in the scene, for the screens that stand in it.

use bevy::prelude::*;

use crate::app::widgets::Ui;

/// From under the bubbles in which people speak to the window's bottom.
const HEIGHT: f32 = 478.0;
/// Between the faces of those who sit at the sides.
const GREATEST_WIDTH: f32 = 720.0;
const BOTTOM_MARGIN: f32 = 6.0;

/// A box in the scene's units, for `Layout::place`.
pub const fn scene_box(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
}

/// The room on the table in which a slate hides nobody's face. Its width grows with the text.
pub fn table_top(ui: &Ui, width: f32) -> Rect {
    let size = Vec2::new(ui.scaled_with_text(width).min(GREATEST_WIDTH), HEIGHT);
    let window = ui.canvas.size;
    let middle = Vec2::new(window.x / 2.0, window.y - BOTTOM_MARGIN - HEIGHT / 2.0);
    Rect::from_center_size(middle, size)
}
