//! What an action caused. Every event is public knowledge: a seat learns its own cards from its
//! [`View`](super::View), so there is nothing to redact and no way to forget to.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{ByTeam, Call, Card, CardSet, Darba, DarbaLevel, Rank, Seat, Team};

/// Something that everyone at the table sees happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// Each seat was dealt `cards_each`, and `table` was turned face up.
    #[non_exhaustive]
    Dealt { cards_each: u8, table: CardSet },
    /// `seat` called a ronda or a tringla, without its rank.
    #[non_exhaustive]
    Announced { seat: Seat, call: Call },
    /// A tie arose on `rank` or, with `None`, was lifted.
    #[non_exhaustive]
    Tie { rank: Option<Rank> },
    /// `seat` showed `card`. What the card does follows, after any darba that it closes.
    #[non_exhaustive]
    Played { seat: Seat, card: Card },
    /// `card` stays on the table.
    #[non_exhaustive]
    Laid { card: Card },
    /// `seat` took its own `card` and the run `taken` into its team's pile.
    #[non_exhaustive]
    Captured { seat: Seat, card: Card, taken: CardSet },
    /// `card` made or raised `darba`, and took the run `taken` off the table.
    #[non_exhaustive]
    DarbaCalled { card: Card, taken: CardSet, darba: Darba },
    /// The cards of `darba` went to its last player's pile.
    #[non_exhaustive]
    DarbaClosed { darba: Darba },
    /// `seat` said that `accused` hid a pair of `rank`. The cards `caught` prove it, if any.
    #[non_exhaustive]
    Challenged { seat: Seat, accused: Seat, rank: Rank, caught: CardSet },
    /// At the round's end `seat` showed the `cards` behind its `call`.
    #[non_exhaustive]
    Revealed { seat: Seat, call: Call, cards: CardSet },
    /// The `cards` left on the table went to `team`, which captured last.
    #[non_exhaustive]
    Swept { team: Team, cards: CardSet },
    /// Both `piles` were counted.
    #[non_exhaustive]
    Counted { piles: ByTeam<u8> },
    /// Points landed.
    Awarded(Award),
    /// The deck is over, with this `verdict` on its `dealer` if the dealer's 5 is played.
    #[non_exhaustive]
    DeckEnded { dealer: Seat, verdict: Option<DealerVerdict> },
    /// `team` reached the target.
    #[non_exhaustive]
    Won { team: Team },
}

/// Points for one team, which land whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Award {
    /// Who scores.
    pub team: Team,
    /// The player who earned it, where one did.
    pub seat: Option<Seat>,
    /// What for.
    #[serde(flatten)]
    pub kind: AwardKind,
    /// The points added to the score.
    pub points: u16,
    /// The points cut because ronda points never end a match.
    pub withheld: u16,
}

/// What points are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AwardKind {
    /// A darba that has closed.
    Darba {
        /// How far it grew.
        level: DarbaLevel,
        /// Whether a missa's point comes with it.
        missa: bool,
    },
    /// A capture that emptied the table.
    Missa,
    /// A settlement whose strongest announcement is a ronda.
    Ronda,
    /// A settlement whose strongest announcement is a tringla.
    Tringla,
    /// The other team's darba on a tied rank.
    Tie,
    /// A team's share of tied announcements.
    SharedTie,
    /// A hidden pair that was caught.
    Challenge,
    /// The cards above 20 in a pile.
    Count,
    /// The dealer's 5.
    Dealer {
        /// Why it went where it did.
        verdict: DealerVerdict,
    },
}

/// What the deck's last capture means for the dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealerVerdict {
    /// Someone else made it: 5 to the other team.
    Missed,
    /// The dealer made it with a 12: 5 to the dealer's team.
    King,
    /// The dealer made it with a 1: 5 to the other team.
    Ace,
    /// The dealer made it with another card: nobody scores.
    Plain,
}

/// The events of one action, in order. It never allocates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events(
    // The longest is a last settlement: eight reveals, two shares, and six for the deck's end. With
    // early calls, the first two come with a card and its own events instead. The rest is margin.
    pub(super) ArrayVec<Event, 20>,
);

impl std::ops::Deref for Events {
    type Target = [Event];
    fn deref(&self) -> &[Event] {
        &self.0
    }
}
