//! The bubbles in which people speak.

use bevy::prelude::*;

use super::{Speech, TableTalk};
use crate::app::art::palette;
use crate::app::shell::{Stage, at_match};
use crate::app::table::Layout;
use crate::app::widgets::{El, Panel, TextStyle, Ui};
use crate::app::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_match).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, talk: Res<TableTalk>, layout: Res<Layout>) {
    let mut bubbles = Vec::new();
    for seat in layout.mode.seats() {
        if let Some(Speech { key, .. }) = talk.speech(seat) {
            bubbles.push(speech_bubble(say!(ui, key)).at(layout.speech(seat)));
        }
    }
    ui.show(Panel::Seats, bubbles);
}

fn speech_bubble(text: String) -> El {
    let bubble = El::row(0.0)
        .pad(9.0, 2.0)
        .filled(palette::IVORY, 12.0)
        .ink(palette::NIGHT)
        .style(|node| node.max_width = percent(100))
        .with([El::prose(text, TextStyle::Small).centred()]);
    El::column(0.0).align(AlignItems::Center).with([bubble])
}
