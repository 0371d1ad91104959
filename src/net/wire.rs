//! The protocol: each message is one line of JSON.

use serde::{Deserialize, Serialize};

use super::bytes::Bytes32;
use super::lobby::Lobby;
use crate::host::{Phrase, Refusal, Terms, Wait};
use crate::notation::plain_name;
use crate::rules::{Seat, Seen};

/// Raised by any change that a peer of the last version could not follow. Every version down to
/// the oldest is still spoken.
pub const PROTOCOL: u32 = 2;
pub const OLDEST_PROTOCOL: u32 = 1;

/// The longest line that each side reads, in bytes.
pub const LONGEST_TO_HOST: usize = 2 * 1024;
pub const LONGEST_TO_GUEST: usize = 512 * 1024;
/// No real match has a tenth as many actions.
pub const MOST_ACTIONS: usize = 10_000;
/// The most of a typed line that is sent, and of a refusal's words that is kept, in characters.
pub const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToHost {
    /// Always first. Without the invitation's `pass`, the guest waits to be admitted.
    Hello(Hello),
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
    /// This and all that follow need protocol 2. With no seat, the guest would rather watch.
    Sit {
        seat: Option<Seat>,
    },
    Ready {
        on: bool,
    },
    Break {
        on: bool,
    },
    Introduce {
        name: String,
        portrait: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// The oldest that the guest can do with. A host of version 1 takes nothing but 1.
    pub protocol: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub newest: Option<u32>,
    pub pass: Option<Bytes32>,
    pub name: String,
    pub portrait: String,
    pub seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wish: Option<Wish>,
}

impl Hello {
    /// The newest that both ends speak.
    pub fn agreed_protocol(&self) -> u32 {
        self.newest.unwrap_or(self.protocol).clamp(OLDEST_PROTOCOL, PROTOCOL)
    }
}

/// What a guest has come for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// A seat. Until one is free they watch.
    Play,
    Watch,
    /// A seat, and to hear of no match but their own. With none to be had they are turned away.
    #[default]
    Wait,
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
    Lobby(Box<Lobby>),
    /// The shares that will count, and no others, by their hashes.
    Draw {
        pledges: Vec<Bytes32>,
    },
    Snapshot {
        /// A watcher has none.
        seat: Option<Seat>,
        terms: Box<Terms>,
        shares: Vec<Bytes32>,
        seen: Vec<Seen>,
    },
    Applied {
        seen: Seen,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_stand_in: bool,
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
    /// The host has ended the match for good. It needs protocol 2.
    Abandoned {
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

    /// The same message as protocol 1 has it, if it has it at all.
    pub fn in_protocol_1(mut self) -> Option<Self> {
        match &mut self {
            Self::Lobby(lobby) => lobby.evening = None,
            Self::Snapshot { terms, .. } => terms.stood_in.clear(),
            Self::Applied { by_stand_in, .. } => *by_stand_in = false,
            Self::Abandoned { .. } => return None,
            Self::Closed { reason: reason @ Dismissal::Adjourned, .. } => {
                *reason = Dismissal::HostLeft;
            }
            _ => {}
        }
        Some(self)
    }

    /// Bounds its free text, and takes out whatever could act on a terminal or a layout.
    pub fn make_text_plain(&mut self) {
        match self {
            Self::Lobby(lobby) => lobby.make_text_plain(),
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
    /// The table is closed for now, and keeps the guest's seat. It needs protocol 2.
    Adjourned,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("every message has a JSON form")
}
