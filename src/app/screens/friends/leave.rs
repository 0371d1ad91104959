//! The question of whether to leave a table with friends.

use bevy::prelude::*;

use crate::app::play::{Friends, FriendsAction};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Leave)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, friends: Res<Friends>) {
    let key = if friends.table.is_host { "leave-host" } else { "leave-guest" };
    let body = [El::prose(say!(ui, key), TextStyle::Body).centred()];
    let buttons = [
        button(Look::Plain, say!(ui, "leave"), FriendsAction::Leave),
        main_button(say!(ui, "stay"), Nav::Close),
    ];
    Sheet::new(say!(ui, "leave-table"), 520.0, body).footer(buttons).show(&mut ui);
}
