//! Giving up a match, after being asked once more.

use bevy::prelude::*;

use crate::app::art::Prop;
use crate::app::play::Resign;
use crate::app::shell::{Dialog, Nav, Screen, Stage, in_dialog};
use crate::app::widgets::{El, Frame, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::say;

const CARDS_DOWN: Prop = Prop::new("cards-down", 220, 100);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GiveUp;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::GiveUp)).in_set(Stage::Describe))
        .add_observer(give_up);
}

fn describe(mut ui: Ui) {
    let body = [El::prose(say!(ui, "give-up-about"), TextStyle::Body).centred()];
    let buttons = [
        button(Look::Paper, say!(ui, "give-up"), GiveUp),
        main_button(say!(ui, "continue"), Nav::Close),
    ];
    Sheet::new(say!(ui, "give-up"), 520.0, body)
        .framed(Frame::Card(CARDS_DOWN))
        .footer(buttons)
        .show(&mut ui);
}

fn give_up(_: On<GiveUp>, mut commands: Commands) {
    commands.trigger(Resign);
    commands.trigger(Nav::Go(Screen::Table));
}
