//! What lies on the lobby's cloth, and at its near edge: the invitation, and what happens next.

use bevy::prelude::*;

use crate::app::art::{Mood, palette};
use crate::app::hud::{PORTRAITS, portrait};
use crate::app::play::{FriendsAction, FriendsTable};
use crate::app::screens::friends::invitation::{invitation_row, knock_row};
use crate::app::screens::friends::names::list_of;
use crate::app::screens::shared_controls::name_field;
use crate::app::shell::{Dialog, Nav, Set};
use crate::app::widgets::{
    El, Look, TextStyle, Ui, button, control, icon_button, main_button, slip, tag,
};
use crate::app::words::{Words, say};
use crate::net::{GuestRequest, InviterRequest, Lobby};
use crate::notation::Player;
use crate::store::Change;

pub fn cloth(words: &Words, table: &FriendsTable, lobby: &Lobby) -> El {
    let on_paper = |row: El| slip(El::column(0.0).pad(14.0, 8.0).width(600.0).with([row]));
    let line = |text, style| tag().pad(14.0, 2.0).with([El::prose(text, style).centred()]);
    let watchers = lobby.watchers().iter().map(|watcher| &watcher.name);
    let watching = (!lobby.watchers().is_empty()).then(|| {
        let names = El::label(list_of(words, watchers), TextStyle::Small).truncated(520.0);
        tag().grouped(say!(words, "status-watching")).with([El::icon("eye", 20.0), names])
    });
    // One knock at a time takes the invitation's place.
    let paper = table
        .knocks
        .first()
        .map(|knock| knock_row(words, knock))
        .or_else(|| invitation_row(words, table));
    El::column(10.0)
        .centred()
        .with([
            line(what_is_next(words, table, lobby), TextStyle::Strong).ink(palette::PALE_SAFFRON)
        ])
        .with(paper.map(on_paper))
        .with(lobby.fixed_deals.then(|| line(say!(words, "lobby-fixed-deals"), TextStyle::Small)))
        .with(watching)
}

fn what_is_next(words: &Words, table: &FriendsTable, lobby: &Lobby) -> String {
    let Some(evening) = &lobby.evening else { return say!(words, "lobby-waiting") };
    if evening.is_adjourned {
        let away = lobby.places.iter().filter(|it| it.player == Player::Human && !it.connected);
        return say!(words, "lobby-adjourned", names = list_of(words, away.map(|it| &it.name)));
    }
    let awaited = evening.not_ready.iter().filter_map(|&seat| lobby.place(seat));
    let is_own_turn = lobby.seat.is_some_and(|own| evening.not_ready.contains(&own));
    if is_own_turn {
        say!(words, "lobby-say-ready")
    } else if !evening.not_ready.is_empty() {
        say!(words, "lobby-not-ready", names = list_of(words, awaited.map(|it| &it.name)))
    } else if table.is_host {
        say!(words, "lobby-all-ready")
    } else {
        say!(words, "lobby-waiting")
    }
}

pub fn near_edge(ui: &Ui, table: &FriendsTable, lobby: &Lobby) -> El {
    let leave =
        button(Look::Plain, say!(ui, "leave"), Nav::Open(Dialog::Leave)).key(KeyCode::Escape);
    let tool = |icon, tip, dialog| {
        icon_button(Look::Plain, icon, Nav::Open(dialog)).size(48.0, 48.0).tip(say!(ui, tip))
    };
    let talk = lobby.seat.map(|_| tool("talk", "tip-phrases", Dialog::Phrases).key('t'));
    // A record has the names that its match began with.
    let can_rename = lobby.has_evening() && !lobby.is_adjourned();
    El::row(8.0)
        .with([El::row(0.0).width(164.0).with([leave])])
        .with(can_rename.then(|| own_place(ui, lobby)))
        .with(talk)
        .with([tool("friends", "people", Dialog::People), El::spacer()])
        .with(way_on(ui, table, lobby).map(|button| button.min_height(56.0)))
}

/// A press on the portrait goes on to the next.
fn own_place(ui: &Ui, lobby: &Lobby) -> El {
    let chosen = &ui.preferences.portrait;
    let place = PORTRAITS.iter().position(|id| id == chosen).unwrap_or(0);
    let next = PORTRAITS[(place + 1) % PORTRAITS.len()];
    let face = portrait(chosen, lobby.viewer(), Mood::Calm);
    let button = control(Look::Paper, Set(Change::Portrait(next.into())))
        .size(62.0, 62.0)
        .tip(say!(ui, "setup-portrait"))
        .with([El::picture(face, 54.0)]);
    El::row(8.0).with([button, name_field(ui, 200.0)])
}

fn way_on(words: &Words, table: &FriendsTable, lobby: &Lobby) -> Option<El> {
    let evening = lobby.evening.as_ref()?;
    if table.is_host {
        let (key, request) = if evening.is_adjourned {
            ("lobby-go-on", InviterRequest::Start)
        } else if evening.is_starting {
            ("lobby-postpone", InviterRequest::Postpone)
        } else if evening.not_ready.is_empty() {
            ("setup-start", InviterRequest::Start)
        } else {
            ("lobby-start-when-ready", InviterRequest::Start)
        };
        return Some(main_button(say!(words, key), FriendsAction::Inviter(request)));
    }
    let own = lobby.seat.filter(|_| !evening.is_adjourned)?;
    let ready = |is_on| FriendsAction::Guest(GuestRequest::Ready(is_on));
    Some(if lobby.is_on_break(own) {
        main_button(say!(words, "break-end"), ready(true))
    } else if evening.not_ready.contains(&own) {
        main_button(say!(words, "lobby-ready"), ready(true))
    } else {
        button(Look::Plain, say!(words, "lobby-wait-for-me"), ready(false))
    })
}
