//! Grading one action, from the seat's view at the time.

use serde::Serialize;

use super::advice::{challenge_reason, unannounced_pair};
use super::analysis::Worth;
use super::reason::wins_the_match;
use super::{Advice, Coach, Reason, Why};
use crate::notation::Record;
use crate::rules::{Action, Calls, Card, Event, Phase, Rank, Seat, View};

/// A right card that a greedy player would miss by so many points is praised.
const HARD_TO_FIND: f32 = 1.0;
/// A wrong challenge costs only the catches that it bars, and those are rare.
const COST_OF_A_BAR: f32 = 0.1;
const COST_OF_A_MISSED_CATCH: f32 = 1.0;
/// A guess between two pairs is right half the time.
const COST_OF_A_MISSED_GUESS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    #[cfg(feature = "gui")]
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The network itself errs by some tenths of a point, so nothing up to this is a fault.
    pub const FAULT_FROM: f32 = 0.5;
    const MISTAKE_FROM: f32 = 1.2;
    const BLUNDER_FROM: f32 = 3.0;

    fn of(cost: f32) -> Self {
        match cost {
            ..=0.0 => Self::Best,
            ..=Self::FAULT_FROM => Self::Good,
            ..=Self::MISTAKE_FROM => Self::Inaccuracy,
            ..=Self::BLUNDER_FROM => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

/// One choice of the seat's, graded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub seat: Seat,
    /// How many of the record's actions came before.
    pub position: usize,
    /// The action that decided it, which for a missed catch is the settlement.
    pub made: Action,
    /// `None` where it was best to wait.
    pub advice: Option<Action>,
    /// The next best card, where the best was played.
    pub runner_up: Option<Card>,
    pub reason: Reason,
    /// In points of lead.
    pub cost: f32,
    pub grade: Grade,
    pub is_praised: bool,
    /// The winning chance after a card.
    pub chance: Option<f32>,
    /// What a card did to that chance: it falls by a worse card, and rises by one that is praised.
    pub(super) chance_gained: Option<f32>,
}

impl Decision {
    pub fn is_a_choice(&self) -> bool {
        self.reason.why != Why::OnlyChoice
    }

    pub fn is_fault(&self) -> bool {
        self.grade >= Grade::Inaccuracy
    }
}

/// One action of a record, as the seat under review met it.
pub struct Situation {
    /// How many of the record's actions came before.
    pub position: usize,
    /// The seat's view before the action.
    pub view: View,
    pub made: Action,
    /// Whether the action is a challenge that caught a pair.
    pub has_caught: bool,
}

impl Situation {
    /// One for each action of a record.
    pub(super) fn all(record: &Record, seat: Seat) -> Vec<Self> {
        let is_catch =
            |event: &Event| matches!(event, Event::Challenged { caught, .. } if !caught.is_empty());
        let mut situations = Vec::new();
        for (position, (before, made, events)) in record.replay().enumerate() {
            // What a stand-in did is not the player's.
            if record.header.stood_in.contains(&(position + 1)) {
                continue;
            }
            let has_caught = events.iter().any(is_catch);
            situations.push(Self { position, view: before.view(seat), made, has_caught });
        }
        situations
    }

    /// The seat's decisions in this action. Playing one card of an unannounced pair is two: to
    /// hide the pair, and the card.
    pub fn judge(&self, coach: &Coach) -> Vec<Decision> {
        let own_seat = self.view.seat();
        let decisions = match self.made {
            Action::Announce { seat, rank } if seat == own_seat => {
                vec![self.judge_announcement(coach, rank)]
            }
            Action::Play { seat, card } if seat == own_seat => {
                vec![self.judge_hiding(coach, card), self.judge_card(coach, card)]
            }
            Action::Challenge { seat, accused, rank } if seat == own_seat => {
                vec![Some(self.judge_challenge(coach, accused, rank))]
            }
            Action::Settle => vec![self.judge_settlement(coach)],
            _ => Vec::new(),
        };
        decisions.into_iter().flatten().collect()
    }

    fn judge_announcement(&self, coach: &Coach, rank: Rank) -> Option<Decision> {
        let pair = unannounced_pair(&self.view, rank)?;
        let on_pair = coach.advise_on_pair(&self.view, &pair);
        if on_pair.reason.why != Why::Hide {
            return Some(self.right(on_pair.reason));
        }
        let better = coach.advise(&self.view).map(|advice| advice.action);
        Some(self.costing(on_pair.cost_otherwise, better, on_pair.reason))
    }

    /// `None` unless playing the card gave up an announcement that could have mattered.
    fn judge_hiding(&self, coach: &Coach, card: Card) -> Option<Decision> {
        let pair = match self.view.board().rules().calls {
            Calls::Late => unannounced_pair(&self.view, card.rank())?,
            Calls::Early => self.view.announceable().next()?,
        };
        if wins_the_match(&self.view, card) {
            return None;
        }
        let on_pair = coach.advise_on_pair(&self.view, &pair);
        if on_pair.reason.why == Why::Hide {
            return Some(self.right(on_pair.reason));
        }
        let better = Action::Announce { seat: pair.seat, rank: pair.rank };
        Some(self.costing(on_pair.cost_otherwise, Some(better), on_pair.reason))
    }

    fn judge_card(&self, coach: &Coach, card: Card) -> Option<Decision> {
        let view = &self.view;
        let analysis = coach.analyse(view)?;
        let best = analysis.best();
        let played = analysis.of_card(card)?;

        let mut decision = if played.card == best.card {
            let reason = Reason::between(view, best, analysis.second_best());
            let margin = analysis.hidden_margin(view);
            let is_praised = margin.is_some_and(|margin| margin >= HARD_TO_FIND);
            let runner_up = analysis.second_best().map(|second| second.card);
            Decision { is_praised, runner_up, ..self.costing(played.cost, Some(self.made), reason) }
        } else {
            let reason = Reason::between(view, best, Some(played));
            let better = Action::Play { seat: view.seat(), card: best.card };
            self.costing(played.cost, Some(better), reason)
        };
        decision.chance = played.chance;
        if played.is_as_good {
            decision.grade = Grade::Best;
        }
        let gain_over = |other: &Worth| Some(played.chance? - other.chance?);
        decision.chance_gained = if decision.is_praised {
            analysis.second_best().and_then(gain_over).map(|gain| gain.max(0.0))
        } else if played.is_as_good {
            Some(0.0)
        } else {
            gain_over(best).map(|gain| gain.min(0.0))
        };
        Some(decision)
    }

    fn judge_challenge(&self, coach: &Coach, accused: Seat, rank: Rank) -> Decision {
        let reason = |why| challenge_reason(why, &self.view, accused, rank);
        let is_a_played_pair = self.view.board().played(accused).pairs().contains(rank);
        let is_the_other_guess = |advice: &Advice| {
            advice.reason.why == Why::Guess && advice.reason.seat == accused && is_a_played_pair
        };
        match coach.advise_challenge(&self.view) {
            Some(advice) if advice.action == self.made => self.right(advice.reason),
            _ if self.has_caught => self.right(reason(Why::Catch)),
            Some(advice) if is_the_other_guess(&advice) => self.right(reason(Why::Guess)),
            Some(advice) => self.missed_challenge(&advice),
            None => self.groundless_challenge(coach, reason(Why::NoProof)),
        }
    }

    /// `None` unless the round was settled with a pair left to catch.
    fn judge_settlement(&self, coach: &Coach) -> Option<Decision> {
        let advice = coach.advise_challenge(&self.view)?;
        Some(self.missed_challenge(&advice))
    }

    fn missed_challenge(&self, advice: &Advice) -> Decision {
        let is_guess = advice.reason.why == Why::Guess;
        let cost = if is_guess { COST_OF_A_MISSED_GUESS } else { COST_OF_A_MISSED_CATCH };
        self.costing(cost, Some(advice.action), advice.reason)
    }

    fn groundless_challenge(&self, coach: &Coach, reason: Reason) -> Decision {
        let better = match self.view.board().phase() {
            Phase::Settle => Some(Action::Settle),
            _ => coach.advise(&self.view).map(|advice| advice.action),
        };
        Decision { grade: Grade::Inaccuracy, ..self.costing(COST_OF_A_BAR, better, reason) }
    }

    /// The action that was made is the one to advise.
    fn right(&self, reason: Reason) -> Decision {
        self.costing(0.0, Some(self.made), reason)
    }

    fn costing(&self, cost: f32, advice: Option<Action>, reason: Reason) -> Decision {
        Decision {
            seat: self.view.seat(),
            position: self.position,
            made: self.made,
            advice,
            runner_up: None,
            reason,
            cost,
            grade: Grade::of(cost),
            is_praised: false,
            chance: None,
            chance_gained: None,
        }
    }
}
