//! How many cards of each rank have been seen in this deck.

use bevy::prelude::*;

use super::hand_controls::{HandControls, is_playing};
use crate::app::art::palette;
use crate::app::shell::{Stage, TableKind, at_table};
use crate::app::table::{Layout, Scene};
use crate::app::widgets::{El, Panel, TextStyle, Ui, plate};
use crate::app::words::{Words, say};
use crate::rules::Rank;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    // They share a panel, in which the order must not change from frame to frame.
    let describe = describe.after(HandControls).run_if(at_table).run_if(is_playing);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, scene: Res<Scene>, layout: Res<Layout>, kind: Res<TableKind>) {
    // A puzzle's slate has a count of its own.
    let is_wanted = ui.preferences.is_on(Toggle::RankCounter) && *kind != TableKind::Puzzle;
    if !is_wanted {
        return;
    }
    let seen = scene.board.seen();
    let counter = plate(El::row(0.0).pad(4.0, 0.0))
        .justify(JustifyContent::SpaceAround)
        .unmirrored()
        .at(layout.rank_counter())
        .with(Rank::all().map(|rank| rank_column(&ui, rank, seen.count(rank))));
    ui.show(Panel::Hand, [counter]);
}

/// A rank over four dots, two by two, with one lit for each card that has been seen.
fn rank_column(words: &Words, rank: Rank, seen: u8) -> El {
    let dots = |indices: [u8; 2]| El::row(0.0).with(indices.map(|index| dot(index < seen)));
    El::column(0.0)
        .centred()
        .with([El::label(rank, TextStyle::Small), dots([0, 1]), dots([2, 3])])
        .spoken(say!(words, "spoken-seen", rank = rank.number(), count = seen))
}

fn dot(is_lit: bool) -> El {
    let dot = if is_lit {
        El::row(0.0).size(6.0, 6.0).filled(palette::SAFFRON, 4.0)
    } else {
        El::row(0.0).size(3.0, 3.0).filled(palette::EDGE, 4.0)
    };
    El::row(0.0).centred().size(7.0, 7.0).with([dot])
}
