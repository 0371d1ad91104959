//! A label that tells, while a match is played, that a win will not pay as usual.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::play::TableStakes;
use crate::app::shell::{Stage, at_match};
use crate::app::table::Layout;
use crate::app::widgets::{El, Panel, TextStyle, Ui, plate};
use crate::app::words::say;
use crate::cafe::Stakes;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_match).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, stakes: TableStakes, layout: Res<Layout>) {
    let (icon, key) = match stakes.get() {
        Stakes::Hinted => ("hint", "stakes-hinted"),
        Stakes::Retuned => ("gear", "stakes-retuned"),
        Stakes::RetunedMidway => ("gear", "stakes-retuned-midway"),
        Stakes::Rated | Stakes::Unrated => return,
    };
    let icon = El::icon(icon, 20.0).ink(palette::BRASS);
    let text = El::prose(say!(ui, key), TextStyle::Small).grow();
    let label = plate(El::row(8.0).pad(10.0, 4.0)).with([icon, text]);
    ui.show(Panel::Stakes, [El::column(0.0).at(layout.stakes()).with([label])]);
}
