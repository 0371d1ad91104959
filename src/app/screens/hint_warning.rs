//! The question before a rated match's first hint.

use bevy::prelude::*;

use crate::app::play::AcceptHint;
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::say;

pub fn plugin(app: &mut App) {
    let describe = describe.run_if(in_dialog(Dialog::HintWarning));
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui) {
    let body = [El::prose(say!(ui, "hint-warning-about"), TextStyle::Body).centred()];
    let buttons = [
        button(Look::Plain, say!(ui, "hint-warning-accept"), AcceptHint).key('h'),
        main_button(say!(ui, "hint-warning-decline"), Nav::Close),
    ];
    Sheet::new(say!(ui, "hint-warning"), 560.0, body).footer(buttons).show(&mut ui);
}
