//! The text that lets a friend find a table and sit down at it.

use std::fmt;
use std::net::SocketAddr;

use iroh_tickets::{ParseError, Ticket};
use serde::{Deserialize, Serialize};

use super::bytes::Bytes32;

const VERSION: u8 = 1;
/// No invitation is longer, in letters.
const LONGEST: usize = 800;
/// The most of a message that is searched, in bytes, and the most starts that are tried in it.
const SEARCHED: usize = 64 * 1024;
const MOST_STARTS: usize = 50;
/// A longer word that begins as an invitation does is taken for a damaged one.
const LONGEST_ORDINARY_WORD: usize = 20;
/// How decoding says that the checksum holds, but the version is not ours.
const NEWER: &str = "newer";

/// What shows that its bearer was invited.
pub type Pass = [u8; 12];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The table's public key.
    pub(super) table: [u8; 32],
    /// One for a table that was found nearby has none.
    pub(super) pass: Option<Pass>,
    pub(super) relay: Option<String>,
    pub(super) addresses: Vec<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInvitation {
    #[error("there is no invitation in that text")]
    Missing,
    #[error("the invitation is cut short or mistyped: copy the whole of it again")]
    Damaged,
    #[error("the invitation is from a newer version of Ronda: update yours")]
    Newer,
}

impl Invitation {
    /// Whether it can work beyond the host's own network.
    pub fn has_relay(&self) -> bool {
        self.relay.is_some()
    }

    pub(super) fn hashed_pass(&self) -> Option<Bytes32> {
        self.pass.map(hash_pass)
    }

    /// Finds the invitation in a message, even if that has wrapped it over several lines.
    pub fn find(message: &str) -> Result<Self, BadInvitation> {
        let text = message[..message.floor_char_boundary(SEARCHED)].to_ascii_lowercase();
        let mut fault = BadInvitation::Missing;
        for (start, _) in text.match_indices(Self::KIND).take(MOST_STARTS) {
            match Self::at_start_of(&text[start..]) {
                Ok(invitation) => return Ok(invitation),
                Err(BadInvitation::Newer) => return Err(BadInvitation::Newer),
                Err(BadInvitation::Damaged) => fault = BadInvitation::Damaged,
                Err(BadInvitation::Missing) => {}
            }
        }
        Err(fault)
    }

    fn at_start_of(text: &str) -> Result<Self, BadInvitation> {
        let unwrapped = text.chars().filter(|&c| !is_added_by_wrapping(c));
        let letters: String =
            unwrapped.take_while(char::is_ascii_alphanumeric).take(LONGEST).collect();
        // What follows it may look like more of it, and only the checksum tells where it ends.
        for length in Self::KIND.len()..=letters.len() {
            match Self::decode_string(&letters[..length]) {
                Ok(invitation) => return Ok(invitation),
                Err(ParseError::Verify { message: NEWER, .. }) => return Err(BadInvitation::Newer),
                Err(_) => {}
            }
        }
        let word_length = text.chars().take_while(char::is_ascii_alphanumeric).count();
        if word_length > LONGEST_ORDINARY_WORD {
            Err(BadInvitation::Damaged)
        } else {
            Err(BadInvitation::Missing)
        }
    }
}

/// A pass as it goes on the wire.
pub fn hash_pass(pass: Pass) -> Bytes32 {
    Bytes32(blake3::hash(&pass))
}

/// Space, a mail's quotation mark, a soft hyphen, or a mark of zero width.
fn is_added_by_wrapping(c: char) -> bool {
    c.is_whitespace() || matches!(c, '>' | '\u{AD}' | '\u{200B}'..='\u{200F}')
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let [a, b, c, d, ..] = *blake3::hash(bytes).as_bytes();
    [a, b, c, d]
}

impl Ticket for Invitation {
    const KIND: &'static str = "ronda";

    fn encode_bytes(&self) -> Vec<u8> {
        let mut bytes = postcard::to_stdvec(&(VERSION, self)).expect("a vector takes any length");
        bytes.extend(checksum(&bytes));
        bytes
    }

    fn decode_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        let body = match bytes.split_last_chunk() {
            Some((body, sum)) if checksum(body) == *sum => body,
            _ => return Err(ParseError::verification_failed("checksum")),
        };
        match body {
            [VERSION, fields @ ..] => Ok(postcard::from_bytes(fields)?),
            _ => Err(ParseError::verification_failed(NEWER)),
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.encode_string())
    }
}
