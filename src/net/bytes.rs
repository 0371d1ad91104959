//! Keys, secrets and hashes.

use serde::{Deserialize, Serialize};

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
