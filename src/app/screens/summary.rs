//! A deck's summary, on a slate among the players: the points by kind, which add up, and apart
//! from them the counts of cards.

use bevy::prelude::*;

use super::auto_dialog::AutoDialog;
use super::daily::daily_date;
use super::points_table::{deck_notes, points_table};
use super::table_top::table_top;
use crate::app::hud::{Scoreboard, Wording};
use crate::app::play::Rules;
use crate::app::shell::{
    Dialog, Nav, Stage, TableKind, Tuning, at_match, dialog_is_open, in_dialog,
};
use crate::app::table::Scene;
use crate::app::table::events::DeckEnded;
use crate::app::widgets::{Slate, Ui, main_button};
use crate::app::words::say;

/// A player among friends has so many times as long to read it as one who only watches.
const PLAYERS_EXTRA_TIME: f32 = 2.0;
const WIDTH: f32 = 540.0;

pub fn plugin(app: &mut App) {
    let close_in_time = close_in_time.run_if(dialog_is_open(Dialog::Summary));
    app.add_systems(Update, close_in_time.in_set(Stage::Act))
        .add_systems(Update, describe.run_if(in_dialog(Dialog::Summary)).in_set(Stage::Describe))
        .add_observer(open.run_if(at_match));
}

/// A player who is in a menu is not pulled out of it, and the others do not wait for them.
/// A daily deck has a sheet of its own.
fn open(_: On<DeckEnded>, mut dialog: AutoDialog, rules: Res<Rules>) {
    if daily_date(&rules).is_none() {
        dialog.open_if_alone(Dialog::Summary);
    }
}

/// Only a player who is alone may read it for as long as they like.
fn close_in_time(mut dialog: AutoDialog, kind: Res<TableKind>, tuning: Res<Tuning>) {
    if kind.is_playing() && kind.pauses_for_dialogs() {
        return;
    }
    let mut seconds = tuning.animation.pauses.summary.0;
    if kind.is_playing() {
        seconds *= PLAYERS_EXTRA_TIME;
    }
    dialog.leave_after(seconds, Nav::Drop(Dialog::Summary));
}

fn describe(mut ui: Ui, scene: Res<Scene>, scoreboard: Res<Scoreboard>, rules: Res<Rules>) {
    let words = Wording::new(&ui, &rules);
    let awards_of_this_deck = &scene.awards[scene.earlier_awards..];
    let body =
        [points_table(words, scoreboard.score(), awards_of_this_deck), deck_notes(words, &scene)];
    let title = say!(words, "summary", deck = scene.board.deck());
    let go_on = main_button(say!(words, "continue"), Nav::Close);
    let room = table_top(&ui, WIDTH);
    Slate::new(title, body)
        .footer([go_on])
        .leaving_by(Nav::Drop(Dialog::Summary))
        .show(&mut ui, room);
}
