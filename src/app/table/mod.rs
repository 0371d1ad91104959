//! The table as the player sees it: where each card is, and the entities that show it.

mod cards;
mod flight;
mod layout;
mod place;
mod scene;
mod step;

use bevy::prelude::*;
#[cfg(test)]
pub use cards::Face;
pub use cards::{Holds, Marks};
#[cfg(test)]
pub use flight::Flight;
pub use flight::ease;
pub use layout::{Layout, Side};
pub use place::Place;
pub use scene::{Scene, Zone};
pub use step::{DeckReport, Sight, Step, script};

use super::shell::{Canvas, Screen, Stage};
use super::theme::{Art, Picture, Words};
use crate::rules::Seat;

/// The seat at the bottom of the screen.
pub const PLAYER: Seat = Seat::ALL[0];

#[derive(Component)]
struct Cloth;

/// Whether the screen is one with cards on the table.
pub fn at_table(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Match | Screen::Lesson | Screen::Replay)
}

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Cloth, Sprite::from_color(Color::NONE, Vec2::ONE)));
    app.init_resource::<Scene>()
        .init_resource::<Layout>()
        .add_systems(Update, lay_out.in_set(Stage::Act))
        .add_systems(Update, spread_cloth.in_set(Stage::Animate))
        .add_plugins((cards::plugin, flight::plugin));
}

fn lay_out(
    mut layout: ResMut<Layout>,
    (canvas, words): (Res<Canvas>, Res<Words>),
    (scene, screen): (Res<Scene>, Res<State<Screen>>),
) {
    *layout = Layout {
        size: canvas.size,
        mode: scene.board.mode(),
        mirrored: words.is_right_to_left(),
        replay: *screen == Screen::Replay,
    };
}

fn spread_cloth(
    mut cloth: Single<&mut Sprite, With<Cloth>>,
    mut art: ResMut<Art>,
    canvas: Res<Canvas>,
) {
    if let Some(image) = art.get(Picture::Cloth, 0.0) {
        **cloth = Sprite { image, custom_size: Some(canvas.size), ..default() };
    }
}
