//! Everyone who is at the table, what the host can do about them, and their results.

use bevy::prelude::*;

use super::invitation::{invitation_row, knock_row};
use super::names::{NameCard, name_or_someone};
use super::tally;
use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{
    El, Frame, Look, Sheet, TextStyle, Ui, aside, button, icon_button, main_button, ruled_line,
};
use crate::app::words::{Words, say};
use crate::net::{GuestRequest, InviterRequest, Lobby, Occupant, TableStage, Watcher};
use crate::notation::Player;
use crate::rules::Seat;

const FACE_SIZE: f32 = 42.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::People)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, friends: Res<Friends>) {
    let table = &friends.table;
    let mut rows: Vec<_> = table.knocks.iter().map(|knock| knock_row(&ui, knock)).collect();
    let mut footer = Vec::new();
    if let Some(lobby) = &table.lobby {
        let seated = lobby
            .table
            .mode
            .seats()
            .zip(&lobby.places)
            .filter(|(_, it)| it.player == Player::Human);
        rows.extend(seated.map(|(seat, occupant)| seat_row(&ui, table, lobby, seat, occupant)));
        rows.extend(lobby.watchers().iter().map(|watcher| watcher_row(&ui, table, lobby, watcher)));
        if let Some(evening) = &lobby.evening {
            rows.extend(tally::written(&ui, &evening.tally));
            if lobby.seat.is_some() && lobby.stage == TableStage::Gathering {
                let stand_up = FriendsAction::Guest(GuestRequest::Sit(None));
                footer.push(button(Look::Plain, say!(ui, "lobby-stand-up"), stand_up));
            }
        }
    }
    rows.push(ruled_line());
    rows.extend(invitation_row(&ui, table));
    if table.is_host {
        footer.push(button(Look::Plain, say!(ui, "lobby-renew"), FriendsAction::RenewInvitation));
    }
    footer.push(main_button(say!(ui, "back"), Nav::Close));
    let body = [El::column(4.0).with(rows)];
    Sheet::new(say!(ui, "people"), 680.0, body)
        .framed(Frame::Notebook)
        .footer(footer)
        .show(&mut ui);
}

fn person_row(picture: El, name: &str, status: String) -> El {
    let text = El::row(10.0).grow().with([El::label(name, TextStyle::Strong), aside(status)]);
    El::row(8.0).min_height(FACE_SIZE).with([picture, text])
}

fn host_button(
    words: &Words,
    icon: &'static str,
    tip_key: &str,
    name: &str,
    request: InviterRequest,
) -> El {
    icon_button(Look::Ink, icon, FriendsAction::Inviter(request)).tip(say!(
        words,
        tip_key,
        name = name
    ))
}

fn seat_row(
    words: &Words,
    table: &FriendsTable,
    lobby: &Lobby,
    seat: Seat,
    occupant: &Occupant,
) -> El {
    let NameCard { face, name, status, .. } = NameCard::of(words, lobby, seat, occupant);
    let row = person_row(El::picture(face, FACE_SIZE), &name, status);
    if !table.is_host || lobby.seat == Some(seat) {
        return row;
    }
    let action = |icon, tip_key, request| host_button(words, icon, tip_key, &name, request);
    let next_seat = lobby.table.mode.after(seat, 1);
    let moving = (lobby.stage == TableStage::Gathering)
        .then(|| action("swap", "lobby-move", InviterRequest::Swap(seat, next_seat)));
    let resting = if lobby.is_on_break(seat) {
        Some(action("play", "break-end-for", InviterRequest::Break(seat, false)))
    } else {
        (!occupant.covered)
            .then(|| action("stand-in", "break-give", InviterRequest::Break(seat, true)))
    };
    row.with(moving).with(resting).with([action(
        "close",
        "lobby-remove",
        InviterRequest::Remove(seat),
    )])
}

fn watcher_row(words: &Words, table: &FriendsTable, lobby: &Lobby, watcher: &Watcher) -> El {
    let name = name_or_someone(words, &watcher.name);
    let status =
        say!(words, if watcher.wants_seat { "status-wants-seat" } else { "status-watching" });
    let eye = El::row(0.0).centred().width(FACE_SIZE).with([El::icon("eye", 26.0)]);
    let is_own = lobby.own_watcher() == Some(watcher);
    let remove = InviterRequest::RemoveWatcher(watcher.id);
    let removal = (table.is_host && !is_own)
        .then(|| host_button(words, "close", "lobby-remove", &name, remove));
    person_row(eye, &name, status).with(removal)
}
