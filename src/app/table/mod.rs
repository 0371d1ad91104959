//! The table as the player sees it. Cards and zones are entities, and a card lies in a zone.

mod backdrop;
mod flight;
mod layout;
mod marks;
mod moves;
mod place;
mod scene;
mod script;
mod sprites;
mod step;
mod zones;

use bevy::prelude::*;
#[cfg(test)]
pub use flight::Flight;
pub use flight::ease;
pub use layout::{Layout, PORTRAIT, Side};
#[cfg(test)]
pub use marks::Mark;
pub use marks::Marks;
pub use moves::{clear_table, perform};
pub use place::Place;
pub use scene::Scene;
pub use script::script;
pub use step::{DeckReport, Happening, Line, Step};
#[cfg(test)]
pub use zones::{CardFace, Holds, LiesIn};
pub use zones::{Cards, Zone};

use super::shell::{Canvas, Preferences, Screen, Stage};
use super::words::Words;
use crate::store::Toggle;

/// Whether the screen is one with cards on the table.
pub fn at_table(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Match | Screen::Lesson | Screen::Puzzle | Screen::Replay)
}

pub fn plugin(app: &mut App) {
    let animate = (place::find_places, marks::mark_cards, flight::fly, sprites::draw_cards).chain();
    app.init_resource::<Scene>()
        .init_resource::<Layout>()
        .init_resource::<Marks>()
        .add_plugins((backdrop::plugin, zones::plugin, sprites::plugin))
        .add_systems(Update, (lay_out, animate).chain().in_set(Stage::Animate));
}

fn lay_out(
    mut layout: ResMut<Layout>,
    (canvas, words, preferences): (Res<Canvas>, Res<Words>, Res<Preferences>),
    (scene, screen): (Res<Scene>, Res<State<Screen>>),
) {
    *layout = Layout {
        size: canvas.size,
        mode: scene.board.mode(),
        viewer: scene.viewer,
        mirrored: words.is_right_to_left(),
        replay: *screen == Screen::Replay,
        large_text: preferences.is_on(Toggle::LargeText),
    };
}
