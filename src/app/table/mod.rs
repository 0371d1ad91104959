//! The table as the player sees it. Cards and zones are entities, and a card lies in a zone.

mod backdrop;
mod card_moves;
mod cards;
mod curtain;
pub mod events;
mod flight;
pub mod impact;
mod layout;
mod marks;
mod place;
mod pose;
mod scene;
mod script;
mod sprites;
mod step;
mod zones;

pub use backdrop::Lateness;
use bevy::prelude::*;
pub use card_moves::{clear_table, perform};
pub use cards::Cards;
pub use curtain::Curtain;
pub use flight::{Flight, ease};
pub use layout::{Layout, PORTRAIT_SIZE, Side};
#[cfg(test)]
pub use marks::Mark;
pub use marks::Marks;
pub use place::Place;
pub use scene::{Capture, OpenCard, Scene};
pub use script::script;
pub use step::{DeckReport, Happening, Line, Step};
pub use zones::Zone;
#[cfg(test)]
pub use zones::{CardFace, Holds, LiesIn};

use super::shell::{Canvas, Preferences, Screen, Stage, TableKind, at_table};
use super::words::Words;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    let animate =
        (lay_out, place::find_places, marks::mark_cards, flight::fly, sprites::draw_cards).chain();
    app.init_resource::<Scene>()
        .init_resource::<Layout>()
        .init_resource::<Marks>()
        .add_plugins((backdrop::plugin, curtain::plugin, zones::plugin, sprites::plugin))
        .add_systems(Update, (animate, show_or_hide).in_set(Stage::Animate));
}

fn lay_out(
    mut layout: ResMut<Layout>,
    canvas: Res<Canvas>,
    words: Res<Words>,
    preferences: Res<Preferences>,
    scene: Res<Scene>,
    kind: Res<TableKind>,
) {
    *layout = Layout {
        size: canvas.size,
        mode: scene.board.mode(),
        viewer: scene.viewer,
        mirrored: words.is_right_to_left(),
        replay: *kind == TableKind::Replay,
        large_text: preferences.is_on(Toggle::LargeText),
    };
}

fn show_or_hide(
    mut table: Single<&mut Visibility, With<zones::Table>>,
    screen: Res<State<Screen>>,
) {
    table.set_if_neq(sprites::shown_if(at_table(screen)));
}
