//! The kinds of reason that the coach gives.

use serde::Serialize;

use super::forecast::Measure;

/// The ids are those of `ronda-cli coach`, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    OnlyChoice,
    WinsMatch,
    Equal,
    Darba,
    Missa,
    Takes,
    /// The other card is likelier to be hit.
    DarbaRisk,
    /// The other card makes a darba that may be raised.
    DarbaRaised,
    /// The card is bait, with an answer in hand.
    Bait,
    DarbaAhead,
    DarbaGiven,
    RunLeftOpen,
    MissaAhead,
    MissaGiven,
    Count,
    DealerWon,
    DealerLost,
    LastCapture,
    Announce,
    Contest,
    Hide,
    Catch,
    /// One of two pairs is hidden, and nothing tells which.
    Guess,
    NoProof,
    Other,
}

impl Why {
    /// What a reason of this kind gives the chances of.
    pub(super) fn measure(self) -> Option<Measure> {
        Some(match self {
            Self::DarbaRisk | Self::DarbaRaised | Self::Bait => Measure::Hit,
            Self::DarbaAhead => Measure::OurLaterDarba,
            Self::DarbaGiven => Measure::TheirLaterDarba,
            Self::RunLeftOpen => Measure::RunTaken,
            Self::MissaAhead => Measure::OurLaterMissa,
            Self::MissaGiven => Measure::TheirMissa,
            Self::DealerWon => Measure::OurFive,
            Self::DealerLost => Measure::TheirFive,
            Self::LastCapture => Measure::OurLastCapture,
            _ => return None,
        })
    }
}
