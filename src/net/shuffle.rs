//! A shuffle that neither the host nor a guest can choose.
//!
//! The host publishes the hash of a secret, and each guest the hash of a random number. Only when
//! the host has listed those pledges do the guests give their numbers, so it can add none that
//! suits it. The seed is the hash of them all, and at the end the host gives the secret up.

use serde::{Deserialize, Serialize};

use super::wire::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    pub secret: Bytes,
    /// A seed that the host has chosen, of which the guests are told that there is one.
    pub fixed: Option<u64>,
}

impl Shuffle {
    pub fn new(fixed: Option<u64>) -> Self {
        Self { secret: Bytes::random(), fixed }
    }

    pub fn commitment(&self) -> Bytes {
        let mut hasher = blake3::Hasher::new_derive_key("ronda 1 commitment");
        hasher.update(self.secret.array());
        self.fixed.map(|seed| hasher.update(&seed.to_le_bytes()));
        Bytes(hasher.finalize())
    }

    pub fn seed(&self, shares: &[Bytes]) -> u64 {
        let mut hasher = blake3::Hasher::new_derive_key("ronda 1 seed");
        for part in [&self.secret].into_iter().chain(shares) {
            hasher.update(part.array());
        }
        let mut seed = [0; 8];
        hasher.finalize_xof().fill(&mut seed);
        self.fixed.unwrap_or(u64::from_le_bytes(seed))
    }
}

pub fn pledge(share: &Bytes) -> Bytes {
    blake3::derive_key("ronda 1 pledge", share.array()).into()
}
