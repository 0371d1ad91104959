//! The place card of each chair, and the player's own place.

use bevy::prelude::*;

use super::choosing::{ChooseFor, Place};
use super::strength::Strengths;
use crate::app::art::{Mood, Picture, palette};
use crate::app::hud::{PORTRAITS, portrait};
use crate::app::play::Seated;
use crate::app::screens::shared_controls::{name_field, tea_of};
use crate::app::shell::Set;
use crate::app::widgets::{El, Look, TextStyle, Ui, control};
use crate::app::words::{Words, say};
use crate::rules::Seat;
use crate::store::{Chair, Change};

/// The room for words on a place card.
const TEXT_WIDTH: f32 = 132.0;
const PORTRAITS_IN_A_ROW: usize = 5;

/// The two ways to pick a chair.
pub struct PlaceCard {
    /// It lies over whoever sits there.
    pub figure: El,
    pub button: El,
}

/// A card on the cloth, which stands out while it is the chosen one.
pub fn chosen_look(is_chosen: bool) -> Look {
    if is_chosen { Look::Primary } else { Look::Paper }
}

pub fn place_card(
    words: &Words,
    seated: &Seated,
    strengths: &Strengths,
    is_picked: bool,
) -> PlaceCard {
    let choose = ChooseFor(Place::Chair(seated.chair));
    let is_partner = seated.chair == Chair::Partner;
    let role_key = if is_partner { "partner" } else { "opponent" };
    let role = say!(words, role_key, who = words.gender_of(seated.face));
    let role_ink = if is_partner { palette::GREEN_INK } else { palette::RED_INK };
    let rating = strengths.rating(&seated.profile);
    let (emblem, strength) = if seated.is_house_player() {
        let level = words.level(&seated.profile);
        let strength = rating.map_or(level.clone(), |rating| format!("{level} {rating}"));
        (tea_of(&seated.profile), strength)
    } else {
        let strength = rating.map_or_else(|| say!(words, "seat-unrated"), |it| it.to_string());
        (Picture::Portrait(seated.face, Mood::Calm), strength)
    };

    let line = |text, style| El::label(text, style).truncated(TEXT_WIDTH);
    let text = El::column(0.0).align(AlignItems::FlexStart).grow().with([
        line(role, TextStyle::Small).ink(if is_picked { palette::INK } else { role_ink }),
        line(words.name("name", seated.face), TextStyle::Strong),
        line(strength, TextStyle::Small),
    ]);
    let button = control(chosen_look(is_picked), choose)
        .checked(is_picked)
        .pad(6.0, 2.0)
        .style(|node| node.column_gap = px(4))
        .with([El::picture(emblem, 42.0), text]);
    PlaceCard { figure: El::row(0.0).on_click(choose), button }
}

/// The player's portrait, name and rating, at the table's near edge.
pub fn own_place(ui: &Ui, is_picked: bool, rating: Option<f32>) -> El {
    let face = portrait(&ui.preferences.portrait, Seat::ALL[0], Mood::Calm);
    let button = control(chosen_look(is_picked), ChooseFor(Place::Own))
        .size(62.0, 62.0)
        .checked(is_picked)
        .tip(say!(ui, "setup-portrait"))
        .with([El::picture(face, 54.0)]);
    let rating = rating.map(|rating| {
        let figure = El::label(rating.round(), TextStyle::Strong).ink(palette::PALE_SAFFRON);
        figure.spoken(say!(ui, "rated", rating = rating.round()))
    });
    El::row(8.0).with([button, name_field(ui, 200.0)]).with(rating)
}

/// What the player may sit behind, in two rows.
pub fn portraits(ui: &Ui) -> [El; 2] {
    let card = |index: usize| {
        let id = PORTRAITS[index];
        let is_chosen = ui.preferences.portrait == id;
        let mood = if is_chosen { Mood::Glad } else { Mood::Calm };
        control(chosen_look(is_chosen), Set(Change::Portrait(id.into())))
            .size(116.0, 128.0)
            .checked(is_chosen)
            .spoken(say!(ui, "spoken-portrait", number = index + 1))
            .with([El::picture(portrait(id, Seat::ALL[0], mood), 100.0)])
    };
    [0..PORTRAITS_IN_A_ROW, PORTRAITS_IN_A_ROW..PORTRAITS.len()]
        .map(|indices| El::row(12.0).with(indices.map(card)))
}
