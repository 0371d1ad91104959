//! The table as the player sees it. Cards and zones are entities, and a card lies in a zone.

mod backdrop;
mod card_moves;
mod cards;
mod curtain;
pub mod depth;
pub mod events;
mod flight;
mod grips;
pub mod impact;
mod layout;
#[cfg(test)]
mod layout_tests;
mod marks;
mod place;
mod pose;
mod row;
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
pub use flight::{Flight, curve, ease};
pub use grips::{Grip, Grips};
pub use layout::{Layout, Side};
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
use crate::rules::Seat;
use crate::store::Toggle;

/// The order within `Stage::Animate`. Whatever holds cards moves between the two.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableSystems {
    FindPlaces,
    MoveCards,
}

pub fn plugin(app: &mut App) {
    let find_places = (lay_out, place::find_places, marks::mark_cards).chain();
    let move_cards = (flight::fly, sprites::draw_cards, show_or_hide).chain();
    let sets = (TableSystems::FindPlaces, TableSystems::MoveCards);
    app.init_resource::<Scene>()
        .init_resource::<Layout>()
        .init_resource::<Marks>()
        .init_resource::<Grips>()
        .add_plugins((backdrop::plugin, curtain::plugin, zones::plugin, sprites::plugin))
        .configure_sets(Update, sets.chain().in_set(Stage::Animate))
        .add_systems(Update, find_places.in_set(TableSystems::FindPlaces))
        .add_systems(Update, move_cards.in_set(TableSystems::MoveCards));
}

fn lay_out(
    mut layout: ResMut<Layout>,
    canvas: Res<Canvas>,
    words: Res<Words>,
    preferences: Res<Preferences>,
    scene: Res<Scene>,
    kind: Res<TableKind>,
    cards: Cards,
) {
    let mut others = Seat::ALL.into_iter().filter(|&seat| seat != scene.viewer);
    let open_hands = others.any(|seat| !cards.hand(seat).is_empty());
    *layout = Layout {
        size: canvas.size,
        mode: scene.board.mode(),
        viewer: scene.viewer,
        mirrored: words.is_right_to_left(),
        replay: *kind == TableKind::Replay,
        large_text: preferences.is_on(Toggle::LargeText),
        open_hands,
    };
}

fn show_or_hide(
    mut table: Single<&mut Visibility, With<zones::Table>>,
    screen: Res<State<Screen>>,
) {
    table.set_if_neq(sprites::shown_if(at_table(screen)));
}
