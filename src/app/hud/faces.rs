//! Whose face each seat wears.

use bevy::prelude::*;

use crate::app::art::{Mood, Picture};
use crate::app::play::{Friends, HOUSE_PLAYERS, Rules, house_player};
use crate::app::shell::{Preferences, Stage, TableKind};
use crate::app::words::Words;
use crate::host::Terms;
use crate::notation::Player;
use crate::rules::{BySeat, Seat};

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

/// The emblem of someone who has not picked a portrait, by seat, so that they differ.
const DEFAULT_EMBLEMS: BySeat<&str> =
    BySeat(["emblem-tea", "emblem-lantern", "emblem-teapot", "emblem-tagine"]);

#[derive(Resource, Default)]
pub struct Faces {
    /// The character in each seat that a person does not play.
    characters: BySeat<Option<&'static str>>,
    /// The portrait that each person has picked.
    picked: BySeat<String>,
    /// The key of what is said of a person who is not there.
    pub absences: BySeat<Option<&'static str>>,
}

impl Faces {
    /// The round portrait, or the emblem that a person has chosen in its place.
    pub fn picture(&self, seat: Seat, mood: Mood) -> Picture {
        match self.characters[seat] {
            Some(id) => Picture::Portrait(id, mood),
            None => portrait(&self.picked[seat], seat, mood),
        }
    }

    /// The file of `assets/faces` that sits in a seat. An emblem's owner is a plain figure.
    pub fn figure(&self, seat: Seat) -> &'static str {
        match self.picture(seat, Mood::Calm) {
            Picture::Portrait(id, _) => id,
            _ => "plain",
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Faces>().add_systems(Update, follow_people.in_set(Stage::Animate));
}

/// Keeps up with who sits where, with their portraits, and with whether they are there.
fn follow_people(
    mut faces: ResMut<Faces>,
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    friends: Res<Friends>,
    kind: Res<TableKind>,
    words: Res<Words>,
) {
    let places = if kind.is_with_friends() { &friends.table.places_in_match[..] } else { &[] };
    for seat in Seat::ALL {
        faces.characters[seat] = character(&words, rules.terms(), rules.seat(), seat);
        let place = places.get(usize::from(seat.number()));
        faces.picked[seat] = place.map(|place| place.portrait.clone()).unwrap_or_default();
        faces.absences[seat] = match place {
            Some(_) if seat == rules.seat() && friends.table.is_reconnecting => {
                Some("reconnecting-short")
            }
            Some(place) if place.covered => Some("covered"),
            Some(place) if place.player == Player::Human && !place.connected => Some("away"),
            _ => None,
        };
    }
    if let Some(own) = rules.view().own_seat() {
        faces.picked[own].clone_from(&preferences.portrait);
    }
}

/// The id of the character who plays a seat, unless a person does.
pub fn character(words: &Words, terms: &Terms, viewer: Seat, seat: Seat) -> Option<&'static str> {
    let has_own_name = !terms.names[seat].is_empty();
    if has_own_name {
        return None;
    }
    let usual = HOUSE_PLAYERS[usize::from(seat.number())];
    let chosen = house_player(&terms.faces[seat]);
    match terms.player(seat) {
        Some(Player::Human) => None,
        Some(Player::Bot(profile)) => chosen.or(words.regular(profile)).or(Some(usual)),
        None if seat == viewer => None,
        None => Some(usual),
    }
}

/// One of [`PORTRAITS`], or else the seat's default emblem.
pub fn portrait(picked: &str, seat: Seat, mood: Mood) -> Picture {
    // The first is what everyone has until they pick, so it counts as no choice.
    let [_, choices @ ..] = PORTRAITS;
    let id = choices.into_iter().find(|&id| id == picked).unwrap_or(DEFAULT_EMBLEMS[seat]);
    if id.starts_with("emblem") { Picture::Icon(id) } else { Picture::Portrait(id, mood) }
}
