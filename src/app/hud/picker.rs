//! The rank picker of a challenge. Every rank looks the same, so it gives nothing away.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::play::{Challenge, Rules};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog_with};
use crate::app::widgets::{El, Key, Look, Sheet, Type, Ui, button, control};
use crate::app::words::say;
use crate::rules::{Phase, Rank, Seat};

pub fn plugin(app: &mut App) {
    let describe = in_dialog_with(Dialog::picker_seat).pipe(describe);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(In(accused): In<Seat>, mut ui: Ui, mut commands: Commands, rules: Res<Rules>) {
    // With others at the table the round may end while the player is still picking.
    if !matches!(rules.board().phase(), Phase::Play | Phase::Settle) {
        commands.trigger(Nav::Close);
    }
    let ranks = Rank::all().map(|rank| {
        // The ten ranks lie on the keyboard's ten digits, from 1 to 0.
        let digit = Key::Digit((rank.index() as u8 + 1) % 10);
        let button = control(Look::Plain, Challenge(accused, rank)).size(ui.grown(62.0), 84.0);
        button.key(digit).with([El::label(rank, Type::Title)])
    });
    let title = say!(ui, "picker-title", name = Wording::new(&ui, &rules).seat(accused));
    let body = [
        El::prose(say!(ui, "picker-about"), Type::Body).centred(),
        El::row(8.0).centred().unmirrored().with(ranks),
    ];
    let cancel = button(Look::Plain, say!(ui, "cancel"), Nav::Close).default_focus(true);
    Sheet::new(title, 760.0, body).footer([cancel]).asking().show(&mut ui);
}
