//! How the people at a table with friends are named and pictured.

use crate::app::art::{Mood, Picture};
use crate::app::hud::portrait;
use crate::app::play::HOUSE_PLAYERS;
use crate::app::words::{Words, say};
use crate::net::{Lobby, Occupant, TableStage};
use crate::notation::Player;
use crate::rules::Seat;

/// A name may be so many times as wide as it is high.
const NAME_WIDTH: f32 = 9.0;

/// As much of a name as can be drawn and fits, unless that is nothing.
pub fn short_name(words: &Words, name: &str) -> Option<String> {
    Some(words.letters.shortened(&words.letters.visible_name(name)?, NAME_WIDTH))
}

pub fn name_or_someone(words: &Words, name: &str) -> String {
    short_name(words, name).unwrap_or_else(|| say!(words, "lobby-someone"))
}

pub fn list_of<'a>(words: &Words, names: impl IntoIterator<Item = &'a String>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| name_or_someone(words, name)).collect();
    names.join(words.comma())
}

/// How the occupant of a seat is shown.
pub struct NameCard {
    pub face: Picture,
    pub name: String,
    /// A bot's level, or whether a person is here and ready.
    pub status: String,
    pub is_awaited: bool,
}

impl NameCard {
    pub fn of(words: &Words, lobby: &Lobby, seat: Seat, occupant: &Occupant) -> Self {
        let face = face_of(seat, occupant);
        let number = usize::from(seat.number());
        if let Player::Bot(level) = &occupant.player {
            let name = words.name("name", HOUSE_PLAYERS[number]);
            let status = say!(words, "lobby-bot", level = words.level(level));
            return Self { face, name, status, is_awaited: false };
        }
        let is_unready = lobby.evening.as_ref().is_some_and(|it| it.not_ready.contains(&seat));
        let status_key = if lobby.is_on_break(seat) {
            "status-on-break"
        } else if !occupant.connected {
            "away"
        } else if lobby.stage != TableStage::Gathering {
            "lobby-here"
        } else if is_unready {
            "status-not-ready"
        } else {
            "status-ready"
        };
        let who = words.gender_of(&occupant.portrait);
        let unnamed = || say!(words, "player-number", number = number + 1, who = who);
        Self {
            face,
            name: short_name(words, &occupant.name).unwrap_or_else(unnamed),
            status: say!(words, status_key, who = who),
            is_awaited: matches!(status_key, "away" | "status-not-ready"),
        }
    }
}

pub fn face_of(seat: Seat, occupant: &Occupant) -> Picture {
    match occupant.player {
        Player::Bot(_) => Picture::Portrait(HOUSE_PLAYERS[usize::from(seat.number())], Mood::Calm),
        _ => portrait(&occupant.portrait, seat, Mood::Calm),
    }
}
