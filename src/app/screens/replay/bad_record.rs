//! The dialog that names a record's bad line, and offers the match up to it.

use bevy::prelude::*;

use super::opening::{BadRecord, OpenReplay};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::say;

pub fn plugin(app: &mut App) {
    let describe =
        describe.run_if(in_dialog(Dialog::BadRecord)).run_if(resource_exists::<BadRecord>);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, bad: Res<BadRecord>) {
    let cancel = button(Look::Plain, say!(ui, "cancel"), Nav::Close);
    let buttons = if bad.good_part.is_some() {
        vec![cancel, main_button(say!(ui, "bad-record-open"), OpenReplay::GoodPart)]
    } else {
        vec![cancel.default_focus(true)]
    };
    let title = say!(ui, "bad-record", line = bad.line);
    let body = [El::prose(ui.letters.drawable(&bad.detail), TextStyle::Body).muted().unmirrored()];
    Sheet::new(title, 700.0, body).footer(buttons).asking().show(&mut ui);
}
