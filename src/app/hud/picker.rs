//! The rank picker of a challenge. Every rank looks the same, so it gives nothing away.

use bevy::prelude::*;

use super::wording::seat_name;
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, Intent, Stage};
use crate::app::theme::widgets::{button, control, dialog, footer, key_cap};
use crate::app::theme::{El, Key, Look, Panel, Type, Ui, say};
use crate::rules::Rank;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, dialogs: Res<Dialogs>, rules: Res<Rules>) {
    let Some(Dialog::Picker(accused)) = dialogs.top() else { return };
    let ranks = Rank::all().map(|rank| {
        // The ten ranks lie on the keyboard's ten digits, from 1 to 0.
        let digit = (rank.index() as u8 + 1) % 10;
        let button = control(Look::Plain, Intent::Challenge(accused, rank)).size(62.0, 84.0);
        let face = El::column(0.0).centred().with([El::label(rank, Type::Title), key_cap(digit)]);
        button.key(Key::Digit(digit)).with([face])
    });
    let title = say!(ui, "picker-title", name = seat_name(&ui, &rules, accused));
    let body = [
        El::prose(say!(ui, "picker-about"), Type::Body).centred(),
        El::row(8.0).centred().unmirrored().with(ranks),
        footer([button(Look::Plain, say!(ui, "cancel"), Intent::Close).default_focus(true)]),
    ];
    ui.show(Panel::Dialog, [dialog(title, 760.0, Intent::Close, body)]);
}
