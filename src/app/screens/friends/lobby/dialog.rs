//! Where each part of the lobby lies.

use bevy::prelude::*;

use super::chairs::{place_card, side_of};
use super::cloth::{cloth, near_edge};
use super::table_rules::rules_notice;
use super::talk::LobbyTalk;
use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::screens::friends::tally;
use crate::app::screens::table_top::scene_box;
use crate::app::shell::{Clock, Dialog, Nav, Stage, Tuning, in_dialog};
use crate::app::table::{Grips, Layout, Side};
use crate::app::widgets::{
    El, Frame, Intent, Look, Sheet, TextStyle, Ui, button, slate, unseen_title,
};
use crate::app::words::{Words, say};

/// In the scene's units, as they are in a language that runs from the left.
const SLATE: Rect = scene_box(-566.0, 4.0, -316.0, 158.0);
const NOTICE: Rect = scene_box(306.0, 20.0, 562.0, 146.0);
const CLOTH: Rect = scene_box(-360.0, 300.0, 360.0, 548.0);
const NEAR_EDGE: Rect = scene_box(-566.0, 650.0, 566.0, 714.0);

const fn card_place(side: Side) -> Rect {
    match side {
        Side::Bottom => scene_box(-96.0, 550.0, 96.0, 644.0),
        Side::Right => scene_box(376.0, 440.0, 568.0, 534.0),
        Side::Top => scene_box(112.0, 232.0, 304.0, 326.0),
        Side::Left => scene_box(-568.0, 440.0, -376.0, 534.0),
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Lobby)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    mut clock: ResMut<Clock>,
    friends: Res<Friends>,
    talk: Res<LobbyTalk>,
    layout: Res<Layout>,
    grips: Res<Grips>,
    tuning: Res<Tuning>,
) {
    let table = &friends.table;
    let Some(lobby) = table.lobby.as_ref().filter(|_| !table.is_reconnecting) else {
        connecting_sheet(&ui, table).asking().show(&mut ui);
        return;
    };
    let mut parts =
        vec![unseen_title(say!(ui, "friends")), cloth(&ui, table, lobby).at(layout.place(CLOTH))];
    for (seat, occupant) in lobby.table.mode.seats().zip(&lobby.places) {
        if lobby.seat != Some(seat) {
            let room = layout.place(card_place(side_of(lobby, seat)));
            parts.push(place_card(&ui, lobby, seat, occupant).at(room));
        }
    }
    if let Some(evening) = &lobby.evening {
        let tally = slate(tally::chalked(&ui, &evening.tally)).on_click(Nav::Open(Dialog::People));
        parts.push(tally.at(layout.place_mirrored(SLATE)));
    }
    parts.push(rules_notice(&ui, &tuning, &lobby.table).at(layout.place_mirrored(NOTICE)));
    parts.push(near_edge(&ui, table, lobby).at(layout.place(NEAR_EDGE)));
    parts.extend(talk.bubbles(&ui, &layout, &grips, &mut clock));

    let scene = El::column(0.0).size(ui.canvas.size.x, ui.canvas.size.y).with(parts);
    ui.lay_on_table(scene, Intent::NONE);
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
        .framed(Frame::Notebook)
        .footer([button(Look::Plain, say!(words, "cancel"), FriendsAction::Leave)])
        .leaving_by(FriendsAction::Leave)
}
