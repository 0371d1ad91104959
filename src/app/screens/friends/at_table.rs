//! What the evening adds to a match: who watches or knocks, and the way back from a break.

use bevy::prelude::*;

use super::names::name_or_someone;
use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::shell::{Dialog, Nav, Stage, TableKind, at_table};
use crate::app::table::Layout;
use crate::app::widgets::{El, Look, Panel, TextStyle, Ui, control, tag};
use crate::app::words::{Words, say};
use crate::net::{GuestRequest, Lobby};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, friends: Res<Friends>, kind: Res<TableKind>, layout: Res<Layout>) {
    let table = &friends.table;
    let is_on = kind.is_with_friends() && table.is_in_mid_match() && friends.is_at_a_table();
    let Some(lobby) = table.lobby.as_ref().filter(|_| is_on) else { return };
    let on_the_wall = El::column(4.0).centred().with(door_note(&ui, table, lobby));
    ui.show(Panel::Stakes, [on_the_wall.at(layout.stakes())]);
    let by_the_hand =
        El::column(4.0).justify(JustifyContent::End).with(own_controls(&ui, table, lobby));
    ui.show(Panel::Hand, [by_the_hand.at(layout.hand_buttons())]);
}

/// Who is at the door, or else how many are watching.
fn door_note(words: &Words, table: &FriendsTable, lobby: &Lobby) -> Option<El> {
    let open = Nav::Open(Dialog::People);
    if let Some(knock) = table.knocks.first() {
        let text = say!(words, "lobby-knock", name = name_or_someone(words, &knock.name));
        return Some(
            control(Look::Primary, open)
                .pad(8.0, 2.0)
                .with([El::prose(text, TextStyle::Small).centred()]),
        );
    }
    let count = lobby.watchers().len();
    let note =
        tag().min_height(28.0).with([El::icon("eye", 20.0), El::label(count, TextStyle::Small)]);
    (count > 0)
        .then(|| note.on_press(Look::Bare, open).tip(say!(words, "watchers-count", count = count)))
}

fn own_controls(words: &Words, table: &FriendsTable, lobby: &Lobby) -> Vec<El> {
    let ask = |look, key, request| {
        let label = El::prose(say!(words, key), TextStyle::Strong).centred();
        control(look, FriendsAction::Guest(request)).pad(6.0, 2.0).min_height(48.0).with([label])
    };
    if table.is_on_break() {
        return vec![ask(Look::Primary, "break-end", GuestRequest::Break(false)).key('i')];
    }
    let Some(watcher) = lobby.own_watcher() else {
        return Vec::new();
    };
    let note =
        |key| tag().centred().with([El::prose(say!(words, key), TextStyle::Small).centred()]);
    if watcher.wants_seat {
        vec![
            note("watching-until-a-seat"),
            ask(Look::Chalk, "lobby-stand-up", GuestRequest::Sit(None)),
        ]
    } else {
        vec![
            note("watching"),
            ask(Look::Chalk, "watching-ask-seat", GuestRequest::Sit(Some(Seat::ALL[0]))),
        ]
    }
}
