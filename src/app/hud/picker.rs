//! The rank picker of a challenge. Every rank looks the same, so it gives nothing away.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::play::{Challenge, Rules};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog_with};
use crate::app::widgets::{El, Key, Look, Sheet, TextStyle, Ui, button, control};
use crate::app::words::say;
use crate::rules::{Rank, Seat};

pub fn plugin(app: &mut App) {
    let describe = in_dialog_with(Dialog::picker_seat).pipe(describe);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(In(accused): In<Seat>, mut ui: Ui, mut commands: Commands, rules: Res<Rules>) {
    // With others at the table the round may end while the player is still picking.
    if !rules.board().is_in_round() {
        commands.trigger(Nav::Close);
    }
    let title = say!(ui, "picker-title", name = Wording::new(&ui, &rules).seat(accused));
    let ranks = Rank::all().map(|rank| rank_button(&ui, accused, rank));
    let body = [
        El::prose(say!(ui, "picker-about"), TextStyle::Body).centred(),
        El::row(8.0).centred().unmirrored().with(ranks),
    ];
    let cancel = button(Look::Plain, say!(ui, "cancel"), Nav::Close).default_focus(true);
    Sheet::new(title, 760.0, body).footer([cancel]).asking().show(&mut ui);
}

/// The ten ranks lie on the keyboard's ten digits, from 1 to 0.
fn rank_button(ui: &Ui, accused: Seat, rank: Rank) -> El {
    let digit = (rank.index() as u8 + 1) % 10;
    control(Look::Plain, Challenge(accused, rank))
        .size(ui.scaled_with_text(62.0), 84.0)
        .key(Key::Digit(digit))
        .with([El::label(rank, TextStyle::Title)])
}
