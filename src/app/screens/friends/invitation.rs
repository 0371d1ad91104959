//! The invitation, who can reach the table by it, and those who knock without it.

use bevy::prelude::*;

use super::names::name_or_someone;
use crate::app::art::{Picture, Prop};
use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::shell::CopyText;
use crate::app::widgets::{El, Look, TextStyle, button};
use crate::app::words::{Words, say};
use crate::net::{InviterRequest, Knock, Reach};

pub const LETTER: Prop = Prop::new("letter", 130, 96);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyInvitation;

pub fn plugin(app: &mut App) {
    app.add_observer(copy);
}

fn copy(_: On<CopyInvitation>, mut commands: Commands, friends: Res<Friends>, words: Res<Words>) {
    if let Some(invitation) = &friends.table.invitation {
        let greeting = say!(words, "invitation-message");
        commands.trigger(CopyText(format!("{greeting}\n{invitation}")));
    }
}

/// Who can come, and the button that copies the invitation.
pub fn invitation_row(words: &Words, table: &FriendsTable) -> Option<El> {
    // A guest knows only what the invitation names.
    let named = if table.invitation.as_ref()?.has_relay() { Reach::Anywhere } else { Reach::Near };
    let key = match table.reach.unwrap_or(named) {
        Reach::Anywhere => "lobby-invite",
        Reach::NearForNow => "lobby-invite-no-relay-yet",
        Reach::Near => "lobby-invite-near",
    };
    let copy = button(Look::Plain, say!(words, "lobby-copy"), CopyInvitation);
    Some(El::row(12.0).with([
        El::picture(Picture::Prop(LETTER), 76.0),
        El::prose(say!(words, key), TextStyle::Small).grow(),
        copy,
    ]))
}

/// Someone nearby asks to be let in.
pub fn knock_row(words: &Words, knock: &Knock) -> El {
    let answer =
        |look, key, request| button(look, say!(words, key), FriendsAction::Inviter(request));
    let question = say!(words, "lobby-knock", name = name_or_someone(words, &knock.name));
    El::row(8.0).grouped(question.clone()).with([
        El::prose(question, TextStyle::Strong).grow(),
        answer(Look::Plain, "lobby-turn-away", InviterRequest::TurnAway(knock.peer)),
        answer(Look::Primary, "lobby-admit", InviterRequest::Admit(knock.peer)),
    ])
}
