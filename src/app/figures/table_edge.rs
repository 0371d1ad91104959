//! The table is part of the backdrop, so the pieces of it that hide a body are drawn again over it.

use bevy::prelude::*;

use super::cast::Figure;
use super::chair::Chair;
use crate::app::art::{Art, Picture, TableEdge};
use crate::app::shell::Canvas;
use crate::app::table::{Layout, Side, depth};

#[derive(Component)]
#[require(Sprite = Sprite::from_color(Color::NONE, Vec2::ONE))]
pub struct EdgeBefore(Side);

pub fn spawn(mut commands: Commands) {
    commands.spawn_batch([Side::Left, Side::Top, Side::Right].map(EdgeBefore));
}

pub fn draw(
    mut edges: Query<(&EdgeBefore, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut art: ResMut<Art>,
    figures: Query<(&Chair, &Figure)>,
    layout: Res<Layout>,
    canvas: Res<Canvas>,
) {
    for (&EdgeBefore(side), mut sprite, mut transform, mut visibility) in &mut edges {
        let is_taken =
            figures.iter().any(|(chair, figure)| chair.0 == side && figure.face.is_some());
        visibility.set_if_neq(if is_taken { Visibility::Inherited } else { Visibility::Hidden });

        let edge = if side == Side::Top { TableEdge::Far } else { TableEdge::Left };
        let bounds = edge.bounds();
        let Some(image) = art.get(Picture::TableEdge(edge), bounds.width()) else { continue };
        let flip_x = side == Side::Right;
        *sprite = Sprite { image, flip_x, custom_size: Some(bounds.size()), ..default() };
        let middle = bounds.center() * Vec2::new(Chair(side).handedness(), 1.0);
        transform.translation = canvas.world(layout.scene(middle), depth::TABLE_EDGE);
    }
}
