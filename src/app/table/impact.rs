//! How hard the moments that come in several strengths strike the table.

use crate::config::{AnimationConfig, Impact};
use crate::rules::{Call, DarbaLevel, DealerVerdict};

pub fn of_darba(level: DarbaLevel, config: &AnimationConfig) -> &Impact {
    match level {
        DarbaLevel::One => &config.impacts.darba,
        DarbaLevel::Five => &config.impacts.darba_five,
        DarbaLevel::Ten => &config.impacts.darba_ten,
    }
}

pub fn of_call(call: Call, config: &AnimationConfig) -> &Impact {
    match call {
        Call::Ronda => &config.impacts.ronda,
        Call::Tringla => &config.impacts.tringla,
    }
}

pub fn of_dealer_capture(verdict: DealerVerdict, config: &AnimationConfig) -> &Impact {
    match verdict {
        DealerVerdict::King => &config.impacts.dealer_king,
        _ => &config.impacts.dealer_ace,
    }
}
