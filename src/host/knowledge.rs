//! What one seat knows of a match: its terms, and all that the seat has seen.

use serde::{Deserialize, Serialize};

use crate::config::HouseRules;
use crate::notation::{Header, Occasion, Player};
use crate::rules::{Board, BySeat, ByTeam, Events, Game, Illegal, Impossible, Mode, Seat, Seen};
use crate::rules::{Setup, View};

/// What every seat is told of a match: its header, without the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "as_text")]
    pub mode: Mode,
    pub rules: HouseRules,
    pub dealer: Seat,
    pub score: ByTeam<u16>,
    /// Empty if the record does not say.
    pub players: Vec<Player>,
    pub names: BySeat<String>,
    #[serde(skip)]
    pub occasion: Option<Occasion>,
}

impl Terms {
    pub fn of(header: &Header) -> Self {
        let Setup { mode, rules, dealer, score, .. } = header.setup;
        Self {
            mode,
            rules: HouseRules(rules),
            dealer,
            score,
            players: header.seats.clone(),
            names: header.names.clone(),
            occasion: header.occasion.clone(),
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(usize::from(seat.number()))
    }
}

/// A value that is written as the notation writes it.
pub mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    terms: Terms,
    first: View,
    seen: Vec<Seen>,
    view: View,
}

impl Knowledge {
    /// Checks a snapshot against the rules, action by action.
    pub fn new(terms: Terms, seat: Seat, seen: &[Seen]) -> Result<Self, Impossible> {
        let Terms { mode, rules: HouseRules(rules), dealer, score, .. } = terms;
        if !mode.has(seat) {
            return Err(Illegal::NoSuchSeat(seat).into());
        }
        if ![0, mode.seat_count().into()].contains(&terms.players.len()) {
            return Err(Impossible::Untrue);
        }
        // No card is dealt from this game, so its seed does not matter.
        let view = Game::new(Setup { rules, dealer, score, ..Setup::new(mode, 0) })?.view(seat);
        let mut knowledge = Self { terms, first: view, seen: Vec::new(), view };
        seen.iter().try_for_each(|&seen| knowledge.learn(seen).map(drop))?;
        Ok(knowledge)
    }

    /// Takes in the next action, and tells what it caused.
    pub fn learn(&mut self, seen: Seen) -> Result<Events, Impossible> {
        let events = self.view.follow(seen)?;
        self.seen.push(seen);
        Ok(events)
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn seen(&self) -> &[Seen] {
        &self.seen
    }

    /// How many actions there have been.
    pub fn position(&self) -> usize {
        self.seen.len()
    }

    /// The board before the first deal.
    pub fn first_board(&self) -> &Board {
        self.first.board()
    }

    /// Each action in turn, with what it caused and the view after it.
    pub fn replay(&self) -> impl Iterator<Item = (Seen, Events, View)> + '_ {
        self.seen
            .iter()
            .scan(self.first, |view, &seen| Some((seen, view.follow(seen).ok()?, *view)))
    }
}
