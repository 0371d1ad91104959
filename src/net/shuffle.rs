//! A shuffle that neither the host nor a guest can choose.
//!
//! Its steps are in `docs/network.md`, under "The shuffle".

use serde::{Deserialize, Serialize};

use super::bytes::Bytes32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    pub secret: Bytes32,
    /// A seed that the host has chosen, of which the guests are told that there is one.
    pub fixed: Option<u64>,
}

impl Shuffle {
    pub fn new(fixed: Option<u64>) -> Self {
        Self { secret: Bytes32::random(), fixed }
    }

    pub fn commitment(&self) -> Bytes32 {
        let mut hasher = blake3::Hasher::new_derive_key("ronda 1 commitment");
        hasher.update(self.secret.array());
        if let Some(seed) = self.fixed {
            hasher.update(&seed.to_le_bytes());
        }
        Bytes32(hasher.finalize())
    }

    pub fn seed(&self, shares: &[Bytes32]) -> u64 {
        if let Some(seed) = self.fixed {
            return seed;
        }
        let mut hasher = blake3::Hasher::new_derive_key("ronda 1 seed");
        hasher.update(self.secret.array());
        for share in shares {
            hasher.update(share.array());
        }
        let mut seed = [0; 8];
        hasher.finalize_xof().fill(&mut seed);
        u64::from_le_bytes(seed)
    }
}

/// What a guest shows of its share before it gives the share itself.
pub fn pledge(share: &Bytes32) -> Bytes32 {
    blake3::derive_key("ronda 1 pledge", share.array()).into()
}
