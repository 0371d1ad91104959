//! The text that lets a friend find a table and sit down at it.

use std::fmt;
use std::net::SocketAddr;

use iroh_tickets::{ParseError, Ticket};
use serde::{Deserialize, Serialize};

use super::wire::Bytes;

const VERSION: u8 = 1;
/// No invitation is longer, in letters.
const LONGEST: usize = 800;
/// The most of a message that is searched, in bytes, and the most starts that are tried in it.
const SEARCHED: usize = 64 * 1024;
const MOST_STARTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The table's public key.
    pub(super) table: [u8; 32],
    /// What shows that its bearer was invited. One for a table that was found nearby has none.
    pub(super) pass: Option<[u8; 12]>,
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

    /// The pass as it goes on the wire.
    pub(super) fn proof(&self) -> Option<Bytes> {
        self.pass.map(|pass| Bytes(blake3::hash(&pass)))
    }

    /// Finds the invitation in a message, even if that has wrapped it over several lines.
    pub fn find(message: &str) -> Result<Self, BadInvitation> {
        let text = message[..message.floor_char_boundary(SEARCHED)].to_ascii_lowercase();
        let mut fault = BadInvitation::Missing;
        for (start, _) in text.match_indices(Self::KIND).take(MOST_STARTS) {
            let is_filler = |c: &char| {
                c.is_whitespace() || matches!(c, '>' | '\u{AD}' | '\u{200B}'..='\u{200F}')
            };
            let letters = text[start..].chars().filter(|c| !is_filler(c));
            let run: String =
                letters.take_while(char::is_ascii_alphanumeric).take(LONGEST).collect();
            // What follows it may look like more of it, and only the checksum tells where it ends.
            for length in Self::KIND.len()..=run.len() {
                match Self::decode_string(&run[..length]) {
                    Ok(invitation) => return Ok(invitation),
                    Err(ParseError::Verify { message: "newer", .. }) => {
                        return Err(BadInvitation::Newer);
                    }
                    Err(_) => {}
                }
            }
            if text[start..].chars().take_while(char::is_ascii_alphanumeric).count() > 20 {
                fault = BadInvitation::Damaged;
            }
        }
        Err(fault)
    }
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
        match bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum) {
            Some(([VERSION, body @ ..], _)) => Ok(postcard::from_bytes(body)?),
            Some(_) => Err(ParseError::verification_failed("newer")),
            None => Err(ParseError::verification_failed("checksum")),
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.encode_string())
    }
}
