//! Why one choice is better than another: what most sets them apart in the search, and its figure.

use serde::Serialize;

use super::analysis::Worth;
use super::forecast::Measure;
use crate::ai::position::best;
use crate::rules::{Card, Rank, Seat, View};

/// A difference of fewer points, or of a smaller chance, than this explains nothing.
const LEAST_POINTS: f32 = 0.04;
const LEAST_CHANCE: f32 = 0.05;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub why: Why,
    /// The rank that is advised, and the one that it is set against.
    pub ranks: [Rank; 2],
    /// The chance of what it speaks of, after each of them.
    pub chances: [f32; 2],
    /// The points or the cards that it speaks of.
    pub count: u16,
    /// The next player, or the accused.
    pub seat: Seat,
    pub has_announced: bool,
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

impl Reason {
    pub(super) fn of_rank(why: Why, view: &View, rank: Rank) -> Self {
        let seat = view.board().mode().after(view.seat(), 1);
        let has_announced = view.board().calls(seat).len() > 0;
        Self { why, ranks: [rank; 2], chances: [0.0; 2], count: 0, seat, has_announced }
    }

    /// Why `card` is better than `other`, of the same hand.
    pub fn between(view: &View, card: &Worth, other: Option<&Worth>) -> Self {
        let plain = |why| Self::of_rank(why, view, card.card.rank());
        let Some(other) = other else { return plain(Why::OnlyChoice) };
        let ranks = [card, other].map(|it| it.card.rank());
        let reason = |why: Why, count| {
            let chance = |it: &Worth| why.measure().map_or(0.0, |measure| it.forecast[measure]);
            Self { ranks, chances: [card, other].map(chance), count, ..plain(why) }
        };
        if wins_the_match(view, card.card) {
            return reason(Why::WinsMatch, 0);
        } else if other.is_as_good {
            return reason(Why::Equal, 0);
        }
        let causes = causes(view, card, other).into_iter();
        let causes = causes.filter(|&(.., points)| points >= LEAST_POINTS);
        best(causes.map(|(why, count, points)| (reason(why, count), points)))
            .unwrap_or(reason(Why::Other, 0))
    }

    /// The chances as a player is told them: in per cent, to the nearest five.
    pub fn percents(&self) -> [u8; 2] {
        self.chances.map(|chance| (chance * 20.0).round() as u8 * 5)
    }
}

pub(super) fn wins_the_match(view: &View, card: Card) -> bool {
    let mut after = *view.board();
    after.play(card, &mut |_| {});
    after.winner() == Some(view.seat().team())
}

/// All that is true of one card against another, each with its count and the points that it earns.
fn causes(view: &View, card: &Worth, other: &Worth) -> Vec<(Why, u16, f32)> {
    use Measure::*;
    let [own, others] = [card, other].map(|it| view.board().preview(it.card.rank()));
    let gain = |measure| card.forecast[measure] - other.forecast[measure];
    let (rises, falls) = (|it| gain(it) >= LEAST_CHANCE, |it| -gain(it) >= LEAST_CHANCE);
    let unseen = view.unseen().count(other.card.rank()).into();
    // The count makes half a point of a card. A darba's cards go with the darba.
    let haul = |it: crate::rules::Preview| {
        f32::from(it.takes.len() + 1) * f32::from(!it.takes.is_empty() && it.darba.is_none())
    };
    let (now, later) = (haul(own) - haul(others), gain(NextTakes) + gain(LaterCards));
    let darba = gain(FirstDarba);
    let is_bait = own.takes.is_empty() && card.forecast[FirstDarba] > 0.0 && rises(Hit);
    let all = [
        (own.darba.is_some(), Why::Darba, own.darba.map_or(0, |level| level.points()), darba),
        (others.darba.is_some() && falls(Hit), Why::DarbaRaised, unseen, darba + 0.01),
        (
            others.takes.is_empty() && falls(Hit),
            Why::DarbaRisk,
            unseen,
            darba.min(-other.forecast[FirstDarba]) - 0.01,
        ),
        (is_bait, Why::Bait, 0, darba),
        (own.missa && !others.missa, Why::Missa, 1, 1.0 + now.max(0.0) / 2.0),
        (now > 0.0, Why::Takes, own.takes.len().into(), (now + later.min(0.0)).max(0.2) / 2.0),
        (falls(RunTaken), Why::RunLeftOpen, 0, gain(NextTakes) / 2.0),
        (
            (now + later).round() >= 1.0 && now <= 0.0,
            Why::Count,
            (now + later).round() as u16,
            (now + later) / 2.0 - 0.01,
        ),
        (rises(OurLaterDarba), Why::DarbaAhead, 0, gain(LaterDarbas) + gain(OurLaterDarba) / 100.0),
        (
            falls(TheirLaterDarba),
            Why::DarbaGiven,
            0,
            gain(LaterDarbas) - gain(TheirLaterDarba) / 100.0,
        ),
        (rises(OurLaterMissa), Why::MissaAhead, 0, gain(LaterMissas) + gain(OurLaterMissa) / 100.0),
        (falls(TheirMissa), Why::MissaGiven, 0, gain(LaterMissas) - gain(TheirMissa) / 100.0),
        (rises(OurFive), Why::DealerWon, 5, 5.0 * gain(OurFive)),
        (falls(TheirFive), Why::DealerLost, 5, -5.0 * gain(TheirFive)),
        (
            view.board().rounds_left() == 0 && rises(OurLastCapture),
            Why::LastCapture,
            0,
            LEAST_POINTS,
        ),
    ];
    all.into_iter()
        .filter_map(|(holds, why, count, points)| holds.then_some((why, count, points)))
        .collect()
}
