//! The protocol: each message is one line of JSON.

use serde::{Deserialize, Serialize};

use crate::config::{HouseRules, Name};
use crate::host::{Phrase, Refusal, Terms, Wait, as_text};
use crate::notation::{Player, plain_name};
use crate::rules::{Mode, Seat, Seen};

/// Raised by any change that a peer of the last version could not follow.
pub const PROTOCOL: u32 = 1;
/// The longest line that each side reads, in bytes.
pub const LONGEST_TO_HOST: usize = 2 * 1024;
pub const LONGEST_TO_GUEST: usize = 512 * 1024;
/// No real match has a tenth as many actions.
pub const MOST_ACTIONS: usize = 10_000;
/// The most of a typed line that is sent, and of a refusal's words that is kept, in characters.
pub const LONGEST_TEXT: usize = 200;

/// A key, a secret or a hash, written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bytes32(pub blake3::Hash);

impl Bytes32 {
    pub fn random() -> Self {
        Self::from(rand::random::<[u8; 32]>())
    }

    pub fn array(&self) -> &[u8; 32] {
        self.0.as_bytes()
    }
}

impl From<[u8; 32]> for Bytes32 {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes.into())
    }
}

impl TryFrom<String> for Bytes32 {
    type Error = blake3::HexError;
    fn try_from(hex: String) -> Result<Self, Self::Error> {
        blake3::Hash::from_hex(hex).map(Self)
    }
}

impl From<Bytes32> for String {
    fn from(bytes: Bytes32) -> Self {
        bytes.0.to_hex().to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToHost {
    /// Always first. Without the invitation's `pass`, the guest waits to be admitted.
    Hello {
        protocol: u32,
        pass: Option<Bytes32>,
        name: String,
        portrait: String,
        seat: Option<Seat>,
    },
    /// The hash of the guest's share in the shuffle that the host has committed to.
    Pledge {
        commitment: Bytes32,
        pledge: Bytes32,
    },
    /// The share itself, in answer to `Draw`.
    Share {
        share: Bytes32,
    },
    /// A line of the notation.
    Move {
        position: usize,
        line: String,
    },
    Pass {
        position: usize,
    },
    Hold {
        on: bool,
    },
    Shown {
        position: usize,
    },
    Say {
        phrase: Phrase,
    },
    /// The guest has the finished record.
    Done,
    Leave,
}

/// What every version's first message holds.
#[derive(Deserialize)]
pub struct Versioned {
    pub protocol: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToGuest {
    /// How many actions there have been.
    pub position: usize,
    #[serde(flatten)]
    pub body: Body,
}

/// What a message to a guest says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Body {
    /// The host has been asked to admit the guest.
    Knocked,
    Lobby(Lobby),
    /// The shares that will count, and no others, by their hashes.
    Draw {
        pledges: Vec<Bytes32>,
    },
    Snapshot {
        seat: Seat,
        terms: Terms,
        shares: Vec<Bytes32>,
        seen: Vec<Seen>,
    },
    Applied {
        seen: Seen,
    },
    Waiting {
        wait: Wait,
    },
    /// `ok` is always false, as in the referee's refusals.
    Refused {
        ok: bool,
        error: String,
        reason: Refusal,
    },
    Said {
        seat: Seat,
        phrase: Phrase,
    },
    Finished {
        record: String,
        secret: Bytes32,
    },
    /// Always last.
    Closed {
        reason: Dismissal,
        protocol: u32,
    },
}

impl Body {
    pub fn refused(reason: Refusal, error: String) -> Self {
        Self::Refused { ok: false, error, reason }
    }

    /// Bounds its free text, and takes out whatever could act on a terminal or a layout.
    pub fn make_text_plain(&mut self) {
        match self {
            Self::Lobby(lobby) => {
                for place in &mut lobby.places {
                    place.name = plain_name(&place.name);
                    place.portrait = plain_name(&place.portrait);
                }
            }
            Self::Snapshot { terms, .. } => {
                for name in &mut terms.names.0 {
                    *name = plain_name(name);
                }
            }
            Self::Refused { error, .. } => {
                *error = error.chars().filter(|c| !c.is_control()).take(LONGEST_TEXT).collect();
            }
            _ => {}
        }
    }
}

/// The table as it stands, for the guest in `seat`. It is sent whenever it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub seat: Seat,
    pub stage: TableStage,
    pub table: TableRules,
    pub places: Vec<Occupant>,
    /// The hash of the host's secret in the shuffle. Each match has its own.
    pub commitment: Bytes32,
    /// Whether the host has fixed the deals with a seed, so that no guest's share counts.
    pub fixed_deals: bool,
}

impl Lobby {
    /// A person whose connection is lost, and for whom the table still waits.
    pub fn awaited(&self) -> Option<&Occupant> {
        self.places
            .iter()
            .find(|place| place.player == Player::Human && !place.connected && !place.covered)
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
    /// The levels of the bots of seat 0's team, and of the other.
    pub levels: [Name; 2],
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
    /// Whether a bot is playing for a person who is away.
    pub covered: bool,
}

/// Why the host has closed a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dismissal {
    HostLeft,
    Removed,
    Full,
    NotInvited,
    /// The same player has connected again.
    Replaced,
    /// The guest broke a limit, or sent nonsense.
    Misbehaved,
    Version,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("every message has a JSON form")
}
