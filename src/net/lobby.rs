//! A table as its guests are told of it.

use serde::{Deserialize, Serialize};

use super::bytes::Bytes32;
use crate::config::{HouseRules, Name};
use crate::host::as_text;
use crate::notation::{Player, plain_name};
use crate::rules::{ByTeam, Mode, Seat};

pub const MOST_WATCHERS: usize = 8;
/// The tally remembers so many people.
pub const MOST_IN_TALLY: usize = 24;

/// Tells one connection from another. A later connection has a higher number.
pub type PeerId = u64;

/// The table as it stands, for the guest in `seat`. It is sent whenever it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// A watcher has none.
    pub seat: Option<Seat>,
    pub stage: TableStage,
    pub table: TableRules,
    pub places: Vec<Occupant>,
    /// The hash of the host's secret in the shuffle. Each match has its own.
    pub commitment: Bytes32,
    /// Whether the host has fixed the deals with a seed, so that no guest's share counts.
    pub fixed_deals: bool,
    /// It is there if both ends speak protocol 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evening: Option<Evening>,
}

impl Lobby {
    pub fn place(&self, seat: Seat) -> Option<&Occupant> {
        self.places.get(usize::from(seat.number()))
    }

    /// The seat from which the guest sees the table. A watcher looks over the first.
    pub fn viewer(&self) -> Seat {
        self.seat.unwrap_or(Seat::ALL[0])
    }

    /// Whether the table has watchers, breaks and a tally, which protocol 1 lacks.
    pub fn has_evening(&self) -> bool {
        self.evening.is_some()
    }

    /// The guest, if it is a watcher.
    pub fn own_watcher(&self) -> Option<&Watcher> {
        let own_id = self.evening.as_ref()?.own_watcher?;
        self.watchers().iter().find(|watcher| watcher.id == own_id)
    }

    /// Whether a match is waiting for its people to come back.
    pub fn is_adjourned(&self) -> bool {
        self.evening.as_ref().is_some_and(|evening| evening.is_adjourned)
    }

    pub fn watchers(&self) -> &[Watcher] {
        self.evening.as_ref().map_or(&[], |evening| &evening.watchers)
    }

    pub fn is_on_break(&self, seat: Seat) -> bool {
        self.evening.as_ref().is_some_and(|evening| evening.on_break.contains(&seat))
    }

    /// Whether it can be of a real table.
    pub(super) fn is_possible(&self) -> bool {
        let mode = self.table.mode;
        let fits = |evening: &Evening| {
            evening.watchers.len() <= MOST_WATCHERS
                && evening.tally.len() <= MOST_IN_TALLY
                && evening.not_ready.len() <= self.places.len()
                && evening.on_break.len() <= self.places.len()
        };
        self.places.len() == usize::from(mode.seat_count())
            && self.seat.map_or(self.has_evening(), |seat| mode.has(seat))
            && self.evening.as_ref().is_none_or(fits)
    }

    /// Bounds its free text, and takes out whatever could act on a terminal or a layout.
    pub(super) fn make_text_plain(&mut self) {
        let mut texts = Vec::new();
        for place in &mut self.places {
            texts.extend([&mut place.name, &mut place.portrait]);
        }
        if let Some(evening) = &mut self.evening {
            evening.invitation.retain(|letter| letter.is_ascii_alphanumeric());
            texts.push(&mut evening.host);
            texts.extend(evening.watchers.iter_mut().map(|watcher| &mut watcher.name));
            texts.extend(evening.tally.iter_mut().map(|line| &mut line.name));
        }
        for text in texts {
            *text = plain_name(text);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableStage {
    Gathering,
    Playing,
    Over,
}

/// What the host decides of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRules {
    #[serde(with = "as_text")]
    pub mode: Mode,
    pub rules: HouseRules,
    /// The level of each team's bots.
    pub levels: ByTeam<Name>,
    pub hints: bool,
    /// In seconds.
    pub turn_clock: Option<u16>,
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub player: Player,
    pub name: String,
    pub portrait: String,
    pub connected: bool,
    /// Whether a bot is playing for a person who is away or on a break.
    pub covered: bool,
}

/// What protocol 2 adds to a lobby.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    /// The one in force, for any guest to pass on.
    pub invitation: String,
    /// The inviter's name. It is empty at a table that has none.
    pub host: String,
    /// The seats whose people the next match waits for.
    pub not_ready: Vec<Seat>,
    pub on_break: Vec<Seat>,
    /// Whether the next match starts as soon as they are ready.
    pub is_starting: bool,
    pub is_adjourned: bool,
    pub watchers: Vec<Watcher>,
    /// Which of the watchers this guest is.
    pub own_watcher: Option<PeerId>,
    pub tally: Vec<TallyLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watcher {
    pub id: PeerId,
    pub name: String,
    /// Whether they take a bot's seat when the match is over.
    pub wants_seat: bool,
}

/// One person's results at a table, whatever seats they had.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TallyLine {
    pub name: String,
    pub tonight: Results,
    pub ever: Results,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub won: u32,
    pub played: u32,
}
