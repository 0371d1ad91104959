//! Who may be holding a pair back, to announce it later.

use crate::rules::{Board, Seat, View};

/// The odds that a seat waits, before any of its announcements has been heard.
const ODDS_AT_FIRST: f32 = 0.25;
/// How much one announcement that was plainly early, or plainly late, changes those odds.
const EVIDENCE: f32 = 20.0;

/// The chance that a seat with a whole pair has yet to announce it, by when it has announced so far.
pub fn chance_to_wait(view: &View, seat: Seat) -> f32 {
    let rounds = view.past_rounds().chain([view.board()]);
    let mut odds = ODDS_AT_FIRST;
    for has_waited in rounds.filter_map(|round| has_waited(round, seat)) {
        odds *= if has_waited { EVIDENCE } else { 1.0 / EVIDENCE };
    }
    odds / (1.0 + odds)
}

/// `None` if the seat has not announced, or did so just before a first card that may be of the pair.
fn has_waited(round: &Board, seat: Seat) -> Option<bool> {
    let called_after = usize::from(round.last_called_after(seat)?);
    let first_turn = round.order().position(|other| other == seat)?;
    if called_after != first_turn {
        return Some(called_after > first_turn);
    }
    let (_, first_card) = round.plays().nth(first_turn)?;
    let is_of_no_pair =
        round.hand_size(seat) == 0 && round.played(seat).count(first_card.rank()) == 1;
    is_of_no_pair.then_some(false)
}
