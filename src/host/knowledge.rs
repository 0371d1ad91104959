//! What one seat knows of a match: its terms, and all that the seat has seen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::as_text;
use crate::config::HouseRules;
use crate::notation::{Header, Occasion, Player};
use crate::rules::{
    Board, BySeat, ByTeam, Events, Game, Illegal, Impossible, Mode, Seat, Seen, Setup, View,
};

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
    /// The actions that a stand-in has made, each by the position that it led to.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub stood_in: BTreeSet<usize>,
    #[serde(skip)]
    pub faces: BySeat<String>,
    #[serde(skip)]
    pub occasion: Option<Occasion>,
}

impl Terms {
    pub fn is_daily(&self) -> bool {
        matches!(self.occasion, Some(Occasion::Daily(_)))
    }

    pub fn of(header: &Header) -> Self {
        let Setup { mode, rules, dealer, score, .. } = header.setup;
        Self {
            mode,
            rules: HouseRules(rules),
            dealer,
            score,
            players: header.seats.clone(),
            names: header.names.clone(),
            stood_in: header.stood_in.clone(),
            faces: header.faces.clone(),
            occasion: header.occasion.clone(),
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(usize::from(seat.number()))
    }
}

/// One seat's side of a match, built only from what it has seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    terms: Terms,
    /// The view before the first deal.
    first: View,
    seen: Vec<Seen>,
    view: View,
}

impl Knowledge {
    /// Checks a snapshot against the rules, action by action. With no seat it is a watcher's.
    pub fn new(terms: Terms, seat: Option<Seat>, seen: &[Seen]) -> Result<Self, Impossible> {
        let Terms { mode, rules: HouseRules(rules), dealer, score, .. } = terms;
        if let Some(seat) = seat.filter(|&seat| !mode.has(seat)) {
            return Err(Illegal::NoSuchSeat(seat).into());
        }
        let names_every_player = terms.players.len() == usize::from(mode.seat_count());
        if !terms.players.is_empty() && !names_every_player {
            return Err(Impossible::Untrue);
        }
        // No card is dealt from this game, so its seed does not matter.
        let setup = Setup { rules, dealer, score, ..Setup::new(mode, 0) };
        let game = Game::new(setup)?;
        let view = seat.map_or_else(|| game.watchers_view(), |seat| game.view(seat));
        let mut knowledge = Self { terms, first: view, seen: Vec::new(), view };
        for &action in seen {
            knowledge.learn(action)?;
        }
        Ok(knowledge)
    }

    /// Takes in the next action, and tells what it caused.
    pub fn learn(&mut self, seen: Seen) -> Result<Events, Impossible> {
        let events = self.view.follow(seen)?;
        self.seen.push(seen);
        Ok(events)
    }

    /// Notes that a stand-in made the last action.
    pub fn note_stand_in(&mut self) {
        self.terms.stood_in.insert(self.seen.len());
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
        self.seen.iter().scan(self.first, |view, &seen| {
            let events = view.follow(seen).ok()?;
            Some((seen, events, *view))
        })
    }
}
