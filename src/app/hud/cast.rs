//! Whose face each seat wears.

use bevy::prelude::*;

use crate::app::art::{Mood, Picture};
use crate::app::play::{Friends, Rules};
use crate::app::shell::{Preferences, Stage, asset_id};
use crate::host::Terms;
use crate::notation::Player;
use crate::rules::{BySeat, Seat};

/// The people of the neighbourhood café, by seat. They play at whatever level is asked of them.
pub const HOUSE: [&str; 4] = ["larbi", "hamid", "samira", "naima"];

/// What a person may sit behind.
pub const PORTRAITS: [&str; 10] = [
    "emblem-tea",
    "player-1",
    "player-2",
    "player-3",
    "player-4",
    "player-5",
    "player-6",
    "emblem-lantern",
    "emblem-teapot",
    "emblem-tagine",
];

#[derive(Resource, Default)]
pub struct Cast {
    /// The portrait that each person has picked.
    pub picked: BySeat<String>,
    pub moods: BySeat<Mood>,
    /// The key of what is said of a person who is not there.
    pub absences: BySeat<Option<&'static str>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Cast>().add_systems(Update, seat_people.in_set(Stage::Animate));
}

fn seat_people(
    mut cast: ResMut<Cast>,
    rules: Res<Rules>,
    (preferences, friends): (Res<Preferences>, Res<Friends>),
) {
    let lobby = friends.table.lobby.as_ref().filter(|_| rules.is_with_friends());
    for seat in Seat::ALL {
        let place = lobby.and_then(|lobby| lobby.places.get(usize::from(seat.number())));
        cast.picked[seat] = place.map(|place| place.portrait.clone()).unwrap_or_default();
        cast.absences[seat] = match place {
            Some(_) if seat == rules.seat() => {
                friends.table.is_reconnecting.then_some("reconnecting-short")
            }
            Some(place) if place.covered => Some("covered"),
            Some(place) if place.player == Player::Human && !place.connected => Some("away"),
            _ => None,
        };
    }
    cast.picked[rules.seat()].clone_from(&preferences.portrait);
}

/// The character who plays a seat, unless a person does.
pub fn character(terms: &Terms, viewer: Seat, seat: Seat) -> Option<&'static str> {
    let of_the_house = HOUSE[usize::from(seat.number())];
    match terms.player(seat) {
        _ if !terms.names[seat].is_empty() => None,
        Some(Player::Human) => None,
        Some(Player::Bot(profile)) => Some(regular(profile).unwrap_or(of_the_house)),
        None => (seat != viewer).then_some(of_the_house),
    }
}

/// The character whose own profile this is.
pub fn regular(profile: &str) -> Option<&'static str> {
    asset_id("faces", profile).filter(|id| !PORTRAITS.contains(id))
}

/// One of [`PORTRAITS`], or else the seat's own emblem, so that those who have not picked differ.
pub fn portrait(picked: &str, seat: Seat, mood: Mood) -> Picture {
    let emblem = PORTRAITS[[0, 7, 8, 9][usize::from(seat.number())]];
    let id = PORTRAITS.into_iter().skip(1).find(|&id| id == picked).unwrap_or(emblem);
    if id.starts_with("emblem") { Picture::Icon(id) } else { Picture::Portrait(id, mood) }
}

impl Cast {
    pub fn picture(&self, rules: &Rules, seat: Seat, mood: Mood) -> Picture {
        match character(rules.terms(), rules.seat(), seat) {
            Some(id) => Picture::Portrait(id, mood),
            None => portrait(&self.picked[seat], seat, mood),
        }
    }
}
