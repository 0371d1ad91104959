//! A deck's summary, on a slate among the players: the points by kind, which add up, and apart from them the counts of cards.

use bevy::prelude::*;

use super::auto_dialog::AutoDialog;
use super::points_table::points_table;
use super::table_top::table_top;
use crate::app::art::palette;
use crate::app::hud::{Scoreboard, Wording};
use crate::app::play::Rules;
use crate::app::shell::{
    Dialog, Nav, Stage, TableKind, Tuning, at_match, dialog_is_open, in_dialog,
};
use crate::app::table::events::DeckEnded;
use crate::app::table::{DeckReport, Scene};
use crate::app::widgets::{El, Slate, TextStyle, Ui, main_button};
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
fn open(_: On<DeckEnded>, mut dialog: AutoDialog) {
    dialog.open_if_alone(Dialog::Summary);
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
    let body = [points_table(words, scoreboard.score(), awards_of_this_deck), notes(words, &scene)];
    let title = say!(words, "summary", deck = scene.board.deck());
    let go_on = main_button(say!(words, "continue"), Nav::Close);
    let room = table_top(&ui, WIDTH);
    Slate::new(title, body)
        .footer([go_on])
        .leaving_by(Nav::Drop(Dialog::Summary))
        .show(&mut ui, room);
}

/// The sizes of the piles, who swept the table, and how the dealer did.
fn notes(words: Wording, scene: &Scene) -> El {
    let DeckReport { swept, piles, dealer } = scene.report;
    let [us, them] = scene.sides().map(|team| piles[team]);
    let mut notes = vec![say!(words, "summary-piles", us = us, them = them)];
    if let Some(sweep) = swept {
        notes.push(say!(
            words,
            "summary-swept",
            side = words.team(sweep.team),
            count = sweep.count
        ));
    }
    if let Some(dealer) = dealer {
        let name = words.seat(dealer.seat);
        let verdict = words.verdict(dealer.verdict);
        notes.push(say!(words, "summary-dealer", name = name, verdict = verdict));
    }
    let notes = notes.into_iter().map(|note| El::prose(note, TextStyle::Small));
    El::column(0.0).pad(10.0, 0.0).ink(palette::FAINT_CHALK).with(notes)
}
