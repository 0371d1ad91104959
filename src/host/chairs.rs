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
    /// Whether its person is away or on a break.
    pub is_covered: bool,
    /// Whether its person's time for this turn has run out.
    pub is_out_of_time: bool,
    /// How many turns in a row they have run out of time for.
    pub missed_turns: u8,
}

impl Chair {
    /// Whether the table waits for its screen to show this position.
    pub fn is_awaited(&self, position: usize) -> bool {
        !self.is_lagging && self.shown.is_some_and(|shown| shown < position)
    }

    /// The bot that plays the seat just now, unless a person does.
    pub fn bot(&self) -> Option<&Bot> {
        match self.sitter.as_ref()? {
            Sitter::Bot(bot) => Some(bot),
            Sitter::Person { stand_in } => self.has_stand_in().then_some(stand_in),
        }
    }

    /// Whether a bot is playing for its person.
    pub fn has_stand_in(&self) -> bool {
        let is_a_persons = matches!(self.sitter, Some(Sitter::Person { .. }));
        is_a_persons && (self.is_covered || self.is_out_of_time)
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
