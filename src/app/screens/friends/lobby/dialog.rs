//! The lobby's dialog, from which the host invites friends and lets them in.

use bevy::prelude::*;

use super::seats::{short_name, teams};
use super::table_rules::{rules_for_guest, rules_for_host};
use crate::app::art::palette;
use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::shell::{CopyText, Dialog, Nav, Stage, Tuning, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, button, main_button, setting};
use crate::app::words::{Words, say};
use crate::net::{Invitation, InviterRequest, Knock, Lobby};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyInvitation;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Lobby)).in_set(Stage::Describe))
        .add_observer(copy_invitation);
}

fn copy_invitation(
    _: On<CopyInvitation>,
    mut commands: Commands,
    friends: Res<Friends>,
    words: Res<Words>,
) {
    if let Some(invitation) = &friends.table.invitation {
        let greeting = say!(words, "invitation-message");
        commands.trigger(CopyText(format!("{greeting}\n{invitation}")));
    }
}

fn describe(mut ui: Ui, friends: Res<Friends>, tuning: Res<Tuning>) {
    let table = &friends.table;
    let sheet = match &table.lobby {
        Some(lobby) if !table.is_reconnecting => lobby_sheet(&ui, table, lobby, &tuning),
        _ => connecting_sheet(&ui, table),
    };
    sheet.asking().show(&mut ui);
}

fn connecting_sheet(words: &Words, table: &FriendsTable) -> Sheet {
    let key = if table.is_host {
        "lobby-opening"
    } else if table.is_reconnecting {
        "reconnecting"
    } else if table.has_knocked {
        "lobby-knocked"
    } else {
        "lobby-reaching"
    };
    let body = [El::prose(say!(words, key), TextStyle::Body).centred()];
    Sheet::new(say!(words, "friends"), 520.0, body)
        .footer([button(Look::Plain, say!(words, "cancel"), FriendsAction::Leave)])
        .leaving_by(FriendsAction::Leave)
}

fn lobby_sheet(ui: &Ui, table: &FriendsTable, lobby: &Lobby, tuning: &Tuning) -> Sheet {
    let mut body = Vec::new();
    if let Some(invitation) = &table.invitation {
        body.push(invitation_row(ui, invitation));
    }
    body.extend(table.knocks.iter().map(|knock| knock_row(ui, knock)));
    body.push(teams(ui, lobby, table.is_host));

    let leave = Nav::Open(Dialog::Leave);
    let mut footer = vec![button(Look::Plain, say!(ui, "leave-table"), leave)];
    if table.is_host {
        body.push(rules_for_host(ui, tuning, lobby));
        footer.push(main_button(
            say!(ui, "setup-start"),
            FriendsAction::Inviter(InviterRequest::Start),
        ));
    } else {
        body.extend(rules_for_guest(ui, lobby));
        footer.push(El::label(say!(ui, "lobby-waiting"), TextStyle::Body).muted());
    }
    Sheet::new(say!(ui, "friends"), 860.0, body).footer(footer).leaving_by(leave)
}

fn invitation_row(words: &Words, invitation: &Invitation) -> El {
    let key = if invitation.has_relay() { "lobby-invite" } else { "lobby-invite-near" };
    setting(say!(words, key), button(Look::Primary, say!(words, "lobby-copy"), CopyInvitation))
}

/// Someone nearby asks to be let in.
fn knock_row(words: &Words, knock: &Knock) -> El {
    let answer =
        |look, key, command| button(look, say!(words, key), FriendsAction::Inviter(command));
    let answers = El::row(8.0).with([
        answer(Look::Plain, "lobby-turn-away", InviterRequest::TurnAway(knock.peer)),
        answer(Look::Primary, "lobby-admit", InviterRequest::Admit(knock.peer)),
    ]);
    let name = short_name(words, &knock.name).unwrap_or_else(|| say!(words, "lobby-someone"));
    setting(say!(words, "lobby-knock", name = name), answers).ink(palette::SAFFRON)
}
