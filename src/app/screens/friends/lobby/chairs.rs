//! Who sits in each chair of the lobby, and the place card by which a chair is taken.

use bevy::prelude::*;

use crate::app::art::{Picture, palette};
use crate::app::figures::{Cast, Perform};
use crate::app::play::{Friends, FriendsAction};
use crate::app::screens::friends::names::{NameCard, face_of};
use crate::app::shell::{Dialog, Stage, dialog_is_open};
use crate::app::table::{Layout, Side};
use crate::app::widgets::{El, Look, TextStyle, control, slip};
use crate::app::words::{Words, say};
use crate::config::Gesture;
use crate::net::{GuestRequest, Lobby, Occupant, TableStage};
use crate::notation::Player;
use crate::rules::{BySeat, Seat};

const TEXT_WIDTH: f32 = 128.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, seat_people.run_if(dialog_is_open(Dialog::Lobby)).in_set(Stage::Act));
}

/// A watcher stands behind the first seat.
pub fn side_of(lobby: &Lobby, seat: Seat) -> Side {
    let viewer = lobby.viewer();
    Layout { mode: lobby.table.mode, viewer, ..default() }.side(seat)
}

/// Whoever has just come greets the table. The chair of someone who is away stands empty.
fn seat_people(
    mut commands: Commands,
    mut cast: ResMut<Cast>,
    mut were_here: Local<BySeat<bool>>,
    friends: Res<Friends>,
) {
    let Some(lobby) = &friends.table.lobby else {
        *were_here = BySeat::default();
        return;
    };
    for (seat, occupant) in lobby.table.mode.seats().zip(&lobby.places) {
        let side = side_of(lobby, seat);
        let is_away = occupant.player == Player::Human && !occupant.connected;
        if side != Side::Bottom && !is_away {
            let face =
                if let Picture::Portrait(id, _) = face_of(seat, occupant) { id } else { "plain" };
            cast.seat(side, face);
        }
        if occupant.connected && !were_here[seat] {
            commands.trigger(Perform { side, gesture: Gesture::Greet });
        }
        were_here[seat] = occupant.connected;
    }
}

/// A press on it takes the chair. Whoever has it gets the player's own, so a watcher can have only a bot's.
pub fn place_card(words: &Words, lobby: &Lobby, seat: Seat, occupant: &Occupant) -> El {
    let NameCard { face, name, status, is_awaited } = NameCard::of(words, lobby, seat, occupant);
    let is_a_bots = occupant.player != Player::Human;
    let is_open = lobby.stage == TableStage::Gathering && lobby.has_evening();
    let can_take = is_open && (is_a_bots || lobby.seat.is_some());

    let line = |text, style| El::label(text, style).truncated(TEXT_WIDTH);
    let status_ink = if is_awaited { palette::RED_INK } else { palette::GREEN_INK };
    let offer_key = if is_a_bots { "lobby-sit-here" } else { "lobby-swap" };
    let offer =
        can_take.then(|| line(say!(words, offer_key), TextStyle::Small).ink(palette::FADED_INK));
    let text = El::column(0.0)
        .align(AlignItems::FlexStart)
        .grow()
        .with([line(name, TextStyle::Strong), line(status, TextStyle::Small).ink(status_ink)])
        .with(offer);
    let card = if can_take {
        control(Look::Paper, FriendsAction::Guest(GuestRequest::Sit(Some(seat))))
    } else {
        slip(El::row(0.0))
    };
    card.pad(6.0, 2.0).style(|node| node.column_gap = px(4)).with([El::picture(face, 42.0), text])
}
