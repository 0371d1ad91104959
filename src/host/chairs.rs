//! What the host knows of each seat: who plays it, and whether the table must wait for it.

use std::ops::{Index, IndexMut};

use super::seating::Sitter;
use crate::ai::Bot;
use crate::rules::{BySeat, Seat};

#[derive(Default)]
pub struct Chair {
    /// A scripted table has none.
    pub sitter: Option<Sitter>,
    /// The position that its screen has shown, if it has a screen.
    pub shown: Option<usize>,
    /// A screen that has missed a deadline is not waited for until it catches up.
    pub is_lagging: bool,
    /// Whether it has let this round's challenge window go by.
    pub has_passed: bool,
    /// Whether its player is picking a rank, for which the bots and the clocks wait.
    pub is_holding: bool,
}

impl Chair {
    /// Whether the table waits for its screen to show this position.
    pub fn is_awaited(&self, position: usize) -> bool {
        !self.is_lagging && self.shown.is_some_and(|shown| shown < position)
    }

    /// The bot that plays the seat, unless a person does.
    pub fn bot(&self) -> Option<&Bot> {
        match &self.sitter {
            Some(Sitter::Bot(bot)) => Some(bot),
            Some(Sitter::Person { .. }) | None => None,
        }
    }

    /// The bot that plays the seat, or that would for a person who has run out of time.
    pub fn bot_or_stand_in(&self) -> Option<&Bot> {
        let (Sitter::Bot(bot) | Sitter::Person { stand_in: bot }) = self.sitter.as_ref()?;
        Some(bot)
    }
}

#[derive(Default)]
pub struct Chairs(BySeat<Chair>);

impl Chairs {
    pub fn is_table_held(&self) -> bool {
        Seat::ALL.into_iter().any(|seat| self[seat].is_holding)
    }

    pub fn have_shown(&self, position: usize) -> bool {
        !Seat::ALL.into_iter().any(|seat| self[seat].is_awaited(position))
    }

    /// Whether nobody holds the table and no screen is behind, so that play can go on.
    pub fn are_ready(&self, position: usize) -> bool {
        !self.is_table_held() && self.have_shown(position)
    }
}

impl Index<Seat> for Chairs {
    type Output = Chair;

    fn index(&self, seat: Seat) -> &Chair {
        &self.0[seat]
    }
}

impl IndexMut<Seat> for Chairs {
    fn index_mut(&mut self, seat: Seat) -> &mut Chair {
        &mut self.0[seat]
    }
}
