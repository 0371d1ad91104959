//! The dialog that shows the last capture again.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Nav, Stage, at_table, in_dialog};
use crate::app::table::{Capture, Scene};
use crate::app::widgets::{self, El, SMALL_CARD, Sheet, TextStyle, Ui, main_button};
use crate::app::words::say;

pub fn plugin(app: &mut App) {
    let describe = describe.run_if(at_table).run_if(in_dialog(Dialog::LastCapture));
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut commands: Commands, mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>) {
    let Some(Capture { seat, cards }) = scene.last_capture else {
        // With friends the deck can end behind this dialog.
        commands.trigger(Nav::Close);
        return;
    };
    let card_width = if cards.len() > 8 { SMALL_CARD } else { 96.0 };
    let dialog_width = if cards.len() > 4 { 920.0 } else { 500.0 };

    let words = Wording::new(&ui, &rules);
    let taken_by = say!(words, "last-capture-by", name = words.seat(seat), count = cards.len());
    let names: Vec<String> = cards.iter().map(|card| words.card(card)).collect();
    let body = [
        El::prose(taken_by, TextStyle::Body).centred(),
        widgets::cards(cards.iter(), card_width).spoken(names.join(words.comma())),
    ];
    let back = main_button(say!(words, "back"), Nav::Close).key('v');
    Sheet::new(say!(words, "last-capture"), dialog_width, body).footer([back]).show(&mut ui);
}
