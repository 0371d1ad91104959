//! Who sits where in the lobby.

use bevy::prelude::*;

use crate::app::art::{Mood, Picture, palette};
use crate::app::hud::portrait;
use crate::app::play::{FriendsAction, HOUSE_PLAYERS};
use crate::app::widgets::{El, Look, TextStyle, icon_button};
use crate::app::words::{Words, say};
use crate::net::{InviterRequest, Lobby, Occupant};
use crate::notation::Player;
use crate::rules::{Seat, Team};

/// A name may be so many times as wide as it is high.
const NAME_WIDTH: f32 = 9.0;

/// How the occupant of a seat is shown.
struct NameCard {
    face: Picture,
    name: String,
    /// A bot's level, or whether a person is here.
    status: String,
}

/// As much of a name as can be drawn and fits, unless that is nothing.
pub fn short_name(words: &Words, name: &str) -> Option<String> {
    let drawable = words.letters.drawable(name);
    let short = words.letters.shortened(drawable.trim(), NAME_WIDTH);
    (!short.is_empty()).then_some(short)
}

/// The viewer's side, against the other.
pub fn teams(words: &Words, lobby: &Lobby, is_host: bool) -> El {
    let column = |team: Team| {
        let seats = lobby.table.mode.seats().filter(|seat| seat.team() == team);
        El::column(6.0).grow().with(seats.map(|seat| seat_row(words, lobby, seat, is_host)))
    };
    let ours = lobby.seat.team();
    let versus = El::label(say!(words, "lobby-versus"), TextStyle::Body).muted();
    El::row(10.0).with([column(ours), versus, column(!ours)])
}

fn seat_row(words: &Words, lobby: &Lobby, seat: Seat, is_host: bool) -> El {
    let occupant = &lobby.places[usize::from(seat.number())];
    let NameCard { face, name, status } = name_card(words, occupant, seat, lobby.seat);
    let colour = if seat.team() == lobby.seat.team() { palette::US } else { palette::THEM };
    let text = El::column(0.0).align(AlignItems::FlexStart).grow().with([
        El::label(&name, TextStyle::Strong).ink(colour),
        El::label(status, TextStyle::Small).muted(),
    ]);
    let row = El::row(8.0)
        .pad(8.0, 2.0)
        .filled(palette::RAISED, 10.0)
        .with([El::picture(face, 52.0), text]);
    if is_host && occupant.player == Player::Human {
        row.with(host_buttons(words, lobby, seat, &name))
    } else {
        row
    }
}

fn name_card(words: &Words, occupant: &Occupant, seat: Seat, viewer: Seat) -> NameCard {
    let number = usize::from(seat.number());
    if let Player::Bot(level) = &occupant.player {
        return NameCard {
            face: Picture::Portrait(HOUSE_PLAYERS[number], Mood::Calm),
            name: words.name("name", HOUSE_PLAYERS[number]),
            status: say!(words, "lobby-bot", level = words.name("level", level)),
        };
    }
    let status_key = if seat == viewer {
        "you"
    } else if occupant.connected {
        "lobby-here"
    } else {
        "away"
    };
    let gender = words.gender_of(&occupant.portrait);
    let unnamed = || say!(words, "player-number", number = number + 1, who = gender);
    NameCard {
        face: portrait(&occupant.portrait, seat, Mood::Calm),
        name: short_name(words, &occupant.name).unwrap_or_else(unnamed),
        status: say!(words, status_key),
    }
}

/// The host can move any person to the next seat, and remove a guest.
fn host_buttons(words: &Words, lobby: &Lobby, seat: Seat, name: &str) -> Vec<El> {
    let command_button = |icon, tip_key, command| {
        let tip = say!(words, tip_key, name = name);
        icon_button(Look::Plain, icon, FriendsAction::Inviter(command)).tip(tip)
    };
    let next_seat = lobby.table.mode.after(seat, 1);
    let mut buttons =
        vec![command_button("swap", "lobby-move", InviterRequest::Swap(seat, next_seat))];
    if seat != lobby.seat {
        buttons.push(command_button("close", "lobby-remove", InviterRequest::Remove(seat)));
    }
    buttons
}
