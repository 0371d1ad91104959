//! Whose face each seat wears.

use bevy::prelude::*;

use crate::app::art::{Mood, Picture};
use crate::app::play::Rules;
use crate::app::shell::{Preferences, Stage, asset_id};
use crate::host::Terms;
use crate::notation::Player;
use crate::rules::{BySeat, Seat};

/// The people of the neighbourhood café, by seat. They play at whatever level is asked of them.
const HOUSE: [&str; 4] = ["larbi", "hamid", "samira", "naima"];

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
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Cast>().add_systems(Update, seat_viewer.in_set(Stage::Animate));
}

fn seat_viewer(mut cast: ResMut<Cast>, rules: Res<Rules>, preferences: Res<Preferences>) {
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

/// One of [`PORTRAITS`], or the first if this is none of them.
pub fn portrait(picked: &str, mood: Mood) -> Picture {
    let id = PORTRAITS.into_iter().find(|&id| id == picked).unwrap_or(PORTRAITS[0]);
    if id.starts_with("emblem") { Picture::Icon(id) } else { Picture::Portrait(id, mood) }
}

impl Cast {
    pub fn picture(&self, rules: &Rules, seat: Seat, mood: Mood) -> Picture {
        match character(rules.terms(), rules.seat(), seat) {
            Some(id) => Picture::Portrait(id, mood),
            None if self.picked[seat].is_empty() => {
                portrait(PORTRAITS[1 + usize::from(seat.number())], mood)
            }
            None => portrait(&self.picked[seat], mood),
        }
    }
}
