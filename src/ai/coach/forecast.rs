//! What follows a card in the rest of its round, for the side that plays it.

use crate::rules::{Action, AwardKind, Board, Event, Game};

/// Points and cards are the side's own less the other's. The rest are chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Points from the darba that the card makes, or that hits it.
    FirstDarba,
    LaterDarbas,
    LaterMissas,
    /// Cards that the next player takes.
    NextTakes,
    /// Cards that are taken after that.
    LaterCards,
    /// The next player hits the card, or raises its darba.
    Hit,
    /// The next player takes two cards or more from the table.
    RunTaken,
    OurLaterDarba,
    TheirLaterDarba,
    OurLaterMissa,
    TheirMissa,
    OurFive,
    TheirFive,
    /// The side makes the round's last capture.
    OurLastCapture,
}

/// Each measure, for one way that the round goes or as a mean over many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast([f32; Measure::OurLastCapture as usize + 1]);

impl std::ops::Index<Measure> for Forecast {
    type Output = f32;
    fn index(&self, measure: Measure) -> &f32 {
        &self.0[measure as usize]
    }
}

impl Forecast {
    /// What happens as a game goes on to `end`, a later board of the same round.
    pub fn of(game: &Game, end: &Board) -> Self {
        use Measure::*;
        let (team, known) = (game.board().next_to_play().team(), game.board().plays().count());
        let plays = end.plays().skip(known).map(|(seat, card)| Action::Play { seat, card });
        let (mut game, mut found) = (game.clone(), Self::default());
        let (mut is_first_darba, mut captured_last) = (false, false);
        for (turn, action) in plays.chain([Action::Settle]).enumerate() {
            let mut add = |measure: Measure, value: f32| found.0[measure as usize] += value;
            let sign = |side| if side == team { 1.0 } else { -1.0 };
            let either = |side, ours, theirs| if side == team { ours } else { theirs };
            let note = |event| match event {
                Event::Captured { seat, taken, .. } => {
                    let cards = sign(seat.team()) * f32::from(taken.len() + 1);
                    if turn > 0 {
                        add(if turn == 1 { NextTakes } else { LaterCards }, cards);
                    }
                    add(RunTaken, f32::from(turn == 1 && taken.len() > 1));
                    captured_last = seat.team() == team;
                }
                Event::DarbaCalled { darba, taken, .. } => {
                    let is_new = darba.level.points() == 1;
                    is_first_darba = turn <= 1 || is_first_darba && !is_new;
                    add(Hit, f32::from(turn == 1));
                    add(RunTaken, f32::from(turn == 1 && taken.len() > 1));
                    add(
                        either(darba.seat.team(), OurLaterDarba, TheirLaterDarba),
                        f32::from(!is_first_darba),
                    );
                    captured_last = darba.seat.team() == team;
                }
                Event::DarbaClosed { darba } => {
                    let points = sign(darba.seat.team()) * f32::from(darba.cards.len()) / 2.0;
                    add(if is_first_darba { FirstDarba } else { LaterDarbas }, points);
                }
                Event::Swept { team: side, cards } => {
                    add(LaterCards, sign(side) * f32::from(cards.len()))
                }
                Event::Awarded(award) => {
                    let points = sign(award.team) * f32::from(award.points);
                    match award.kind {
                        AwardKind::Darba { .. } | AwardKind::Tie => {
                            add(if is_first_darba { FirstDarba } else { LaterDarbas }, points);
                        }
                        AwardKind::Missa if turn > 0 => {
                            add(LaterMissas, points);
                            add(either(award.team, OurLaterMissa, TheirMissa), 1.0);
                        }
                        AwardKind::Dealer { .. } => {
                            add(either(award.team, OurFive, TheirFive), 1.0)
                        }
                        _ => {}
                    }
                }
                _ => {}
            };
            // Refused only once the match is over.
            game.apply_with(action, note).ok();
        }
        found.0[OurLastCapture as usize] = f32::from(captured_last);
        found.0[Hit as usize..].iter_mut().for_each(|times| *times = times.min(1.0));
        found
    }

    pub fn add(&mut self, other: &Self, weight: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, value)| *sum += weight * value);
    }
}
