//! What follows a card in the rest of its round, for the side that plays it.

use std::ops::{Index, IndexMut};

use crate::rules::{
    Action, Award, AwardKind, Board, CardSet, Darba, DarbaLevel, DealerVerdict, Event, Game, Rank,
    Team,
};

/// The first five are points or cards: the side's own less the other's. The rest are 1 if they
/// happen and 0 if not, so their means are chances.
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
    /// The dealer's 5 points go to the side.
    OurFive,
    TheirFive,
    /// The dealer makes the deck's last capture, and not with a 1.
    DealersCapture,
    /// The side makes the round's last capture.
    OurLastCapture,
}

const MEASURES: usize = Measure::OurLastCapture as usize + 1;

/// Each measure, for one way that the round goes or as a mean over many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    totals: [f32; MEASURES],
    /// The part of each that comes of playing a card of each rank.
    by_rank: [[f32; Rank::COUNT]; MEASURES],
}

impl Index<Measure> for Forecast {
    type Output = f32;
    fn index(&self, measure: Measure) -> &f32 {
        &self.totals[measure as usize]
    }
}

impl IndexMut<Measure> for Forecast {
    fn index_mut(&mut self, measure: Measure) -> &mut f32 {
        &mut self.totals[measure as usize]
    }
}

impl Forecast {
    /// What happens as a game goes on to `end`, a later board of the same round.
    pub fn of(game: &Game, end: &Board) -> Self {
        let mut observer = RoundObserver {
            team: game.board().next_to_play().team(),
            turn: 0,
            is_first_darba: false,
            last_taking: None,
            forecast: Self::default(),
        };
        let mut played_on = game.clone();
        for action in actions_up_to(game, end) {
            // Refused only once the match is over.
            played_on.apply_with(action, |event| observer.observe(event)).ok();
            observer.turn += 1;
        }
        observer.forecast
    }

    pub fn add(&mut self, other: &Self, weight: f32) {
        let sums = self.totals.iter_mut().chain(self.by_rank.as_flattened_mut());
        let values = other.totals.iter().chain(other.by_rank.as_flattened());
        for (sum, value) in sums.zip(values) {
            *sum += weight * value;
        }
    }

    /// The part of a measure that comes of a card of this rank taking others.
    pub fn by_rank(&self, measure: Measure, rank: Rank) -> f32 {
        self.by_rank[measure as usize][rank.index()]
    }
}

/// The actions that lead from a game to `end`, a later board of the same round, and settle it.
pub fn actions_up_to(game: &Game, end: &Board) -> impl Iterator<Item = Action> {
    let already_played = game.board().plays().count();
    let plays = end.plays().skip(already_played).map(|(seat, card)| Action::Play { seat, card });
    plays.chain([Action::Settle])
}

/// The turn of the card that is judged.
const OWN_TURN: usize = 0;
/// The turn of the next player.
const NEXT_TURN: usize = 1;

/// Fills in a forecast from the events of one round.
struct RoundObserver {
    /// The side that plays the card.
    team: Team,
    turn: usize,
    /// Whether the latest darba is one that the card made, or that hit it.
    is_first_darba: bool,
    /// The rank of the latest card to take others.
    last_taking: Option<Rank>,
    forecast: Forecast,
}

impl RoundObserver {
    fn observe(&mut self, event: Event) {
        match event {
            Event::Captured { seat, card, taken } => {
                self.last_taking = Some(card.rank());
                self.on_capture(seat.team(), taken);
            }
            Event::DarbaCalled { darba, taken, .. } => {
                self.last_taking = Some(darba.rank);
                self.on_darba(darba, taken);
            }
            Event::DarbaClosed { darba } => {
                // The count makes half a point of a card.
                let points = f32::from(darba.cards.len()) / 2.0;
                self.credit(self.darba_measure(), darba.seat.team(), points);
            }
            Event::Swept { team, cards } => {
                self.credit(Measure::LaterCards, team, cards.len().into());
            }
            Event::Awarded(award) => self.on_award(award),
            Event::DeckEnded {
                verdict: Some(DealerVerdict::King | DealerVerdict::Plain), ..
            } => {
                self.mark(Measure::DealersCapture);
            }
            _ => {}
        }
    }

    fn on_capture(&mut self, team: Team, taken: CardSet) {
        // The card that captures goes to the pile too.
        let cards = f32::from(taken.len() + 1);
        match self.turn {
            OWN_TURN => {}
            NEXT_TURN => self.credit(Measure::NextTakes, team, cards),
            _ => self.credit(Measure::LaterCards, team, cards),
        }
        self.on_any_taking(team, taken);
    }

    fn on_darba(&mut self, darba: Darba, taken: CardSet) {
        let team = darba.seat.team();
        let raises_the_first = self.is_first_darba && darba.level != DarbaLevel::One;
        self.is_first_darba = self.turn <= NEXT_TURN || raises_the_first;
        if self.turn == NEXT_TURN {
            self.mark(Measure::Hit);
        }
        if !self.is_first_darba {
            self.mark_for(team, Measure::OurLaterDarba, Measure::TheirLaterDarba);
        }
        self.on_any_taking(team, taken);
    }

    fn on_any_taking(&mut self, team: Team, taken: CardSet) {
        if self.turn == NEXT_TURN && taken.len() > 1 {
            self.mark(Measure::RunTaken);
        }
        self.forget(Measure::OurLastCapture);
        if team == self.team {
            self.mark(Measure::OurLastCapture);
        }
    }

    fn on_award(&mut self, award: Award) {
        let points = f32::from(award.points);
        match award.kind {
            AwardKind::Darba { .. } | AwardKind::Tie => {
                self.credit(self.darba_measure(), award.team, points);
            }
            AwardKind::Missa if self.turn != OWN_TURN => {
                self.credit(Measure::LaterMissas, award.team, points);
                self.mark_for(award.team, Measure::OurLaterMissa, Measure::TheirMissa);
            }
            AwardKind::Dealer { .. } => {
                self.mark_for(award.team, Measure::OurFive, Measure::TheirFive);
            }
            _ => {}
        }
    }

    fn darba_measure(&self) -> Measure {
        if self.is_first_darba { Measure::FirstDarba } else { Measure::LaterDarbas }
    }

    /// Adds what our side gains, or takes off what the other does.
    fn credit(&mut self, measure: Measure, team: Team, amount: f32) {
        let gain = if team == self.team { amount } else { -amount };
        self.forecast[measure] += gain;
        if let Some(rank) = self.last_taking {
            self.forecast.by_rank[measure as usize][rank.index()] += gain;
        }
    }

    /// Notes that something has happened.
    fn mark(&mut self, measure: Measure) {
        self.forecast[measure] = 1.0;
        if let Some(rank) = self.last_taking {
            self.forecast.by_rank[measure as usize][rank.index()] = 1.0;
        }
    }

    fn forget(&mut self, measure: Measure) {
        self.forecast[measure] = 0.0;
        self.forecast.by_rank[measure as usize].fill(0.0);
    }

    fn mark_for(&mut self, team: Team, ours: Measure, theirs: Measure) {
        self.mark(if team == self.team { ours } else { theirs });
    }
}
