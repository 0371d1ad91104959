//! The review of one seat's play. Each decision is judged from that seat's view at the time.

use rayon::prelude::*;
use serde::Serialize;

use super::reason::wins_the_match;
use super::{Coach, Reason, Why};
use crate::ai::chance::Prospect;
use crate::ai::search::prospect_of_the_cards;
use crate::notation::Record;
use crate::rules::{Action, Event, Game, Phase, Seat, View};

/// A right card that a greedy player would miss by so many points is praised.
const HARD_TO_FIND: f32 = 1.0;
/// A wrong challenge costs only the catches that it bars, and those are rare.
const COST_OF_A_BAR: f32 = 0.1;
/// A decision that costs this much, in points, is 1/e as accurate as the best.
const ACCURACY_SCALE: f32 = 0.6;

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

    fn of(cost: f32) -> Self {
        match cost {
            ..=0.0 => Self::Best,
            ..=Self::FAULT_FROM => Self::Good,
            ..=1.2 => Self::Inaccuracy,
            ..=3.0 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// How many of the record's actions came before.
    pub position: usize,
    /// The action that decided it, which for a missed catch is the settlement.
    pub made: Action,
    /// `None` where it was best to wait.
    pub advice: Option<Action>,
    pub reason: Reason,
    /// In points of lead.
    pub cost: f32,
    pub grade: Grade,
    pub is_praised: bool,
    /// The winning chance after a card.
    pub chance: Option<f32>,
}

impl Decision {
    pub fn is_a_choice(&self) -> bool {
        self.reason.why != Why::OnlyChoice
    }

    pub fn is_fault(&self) -> bool {
        self.grade >= Grade::Inaccuracy
    }
}

/// The round that did most to decide a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    pub deck: u16,
    pub round: u8,
    pub is_win: bool,
    /// The seat's winning chance before and after it.
    pub chances: [f32; 2],
    /// The share of that change which the deal would have brought with sound play all round.
    pub luck: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the order of play.
    pub decisions: Vec<Decision>,
    /// The seat's winning chance at each of its cards, and at the end of a finished match.
    pub chances: Vec<(usize, f32)>,
    pub turning_point: Option<TurningPoint>,
}

impl Review {
    /// From 0 to 100, over the decisions in which there was a choice.
    pub fn accuracy(&self) -> Option<f32> {
        let chosen = self.decisions.iter().filter(|it| it.is_a_choice());
        let (count, sum) = chosen.fold((0.0, 0.0), |(count, sum), decision| {
            (count + 1.0, sum + (-decision.cost / ACCURACY_SCALE).exp())
        });
        (count > 0.0).then(|| 100.0 * sum / count)
    }

    /// The costliest first.
    pub fn faults(&self) -> Vec<&Decision> {
        let mut faults: Vec<_> = self.decisions.iter().filter(|it| it.is_fault()).collect();
        faults.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        faults
    }
}

impl Coach {
    /// Judges on all cores. `go_on` is asked before each action; if it says no there is no review.
    pub fn review(
        &self,
        record: &Record,
        seat: Seat,
        go_on: impl Fn() -> bool + Sync,
    ) -> Option<Review> {
        let moments: Vec<_> = record.replay().map(|(game, made, events)| {
            let has_caught = |event: &Event| matches!(event, Event::Challenged { caught, .. } if !caught.is_empty());
            (game.view(seat), made, events.iter().any(has_caught))
        }).collect();
        let judged = moments.par_iter().enumerate().map(|(position, (view, made, has_caught))| {
            go_on().then(|| self.judge(position, view, *made, *has_caught))
        });
        let decisions = judged.collect::<Option<Vec<_>>>()?.concat();
        let mut chances: Vec<_> =
            decisions.iter().filter_map(|it| Some((it.position, it.chance?))).collect();
        let winner = record.game().board().winner();
        chances.extend(winner.map(|team| (record.actions().len(), f32::from(team == seat.team()))));
        Some(Review { decisions, chances, turning_point: turning_point(record, seat) })
    }

    fn judge(&self, position: usize, view: &View, made: Action, has_caught: bool) -> Vec<Decision> {
        let decision = |advice, reason, cost| Decision {
            position,
            made,
            advice,
            reason,
            cost,
            grade: Grade::of(cost),
            is_praised: false,
            chance: None,
        };
        let missed = |(advice, reason): (Action, Reason)| {
            decision(Some(advice), reason, if reason.why == Why::Guess { 0.5 } else { 1.0 })
        };
        let held = |rank| view.announceable().find(|held| held.rank == rank);
        match made {
            Action::Announce { seat, rank } if seat == view.seat() => {
                Vec::from_iter(held(rank).map(|held| {
                    let (reason, cost) = self.on_announcing(view, &held);
                    match reason.why {
                        Why::Hide => decision(self.advise(view).map(|it| it.action), reason, cost),
                        _ => decision(Some(made), reason, 0.0),
                    }
                }))
            }
            Action::Play { seat, card } if seat == view.seat() => {
                let hidden = held(card.rank()).filter(|_| !wins_the_match(view, card)).map(
                    |held| match self.on_announcing(view, &held) {
                        (reason, _) if reason.why == Why::Hide => decision(Some(made), reason, 0.0),
                        (reason, cost) => {
                            decision(Some(Action::Announce { seat, rank: held.rank }), reason, cost)
                        }
                    },
                );
                let played = self.analyse(view).and_then(|analysis| {
                    let (top, own) = (analysis.best(), analysis.of_card(card)?);
                    let is_top = own.card == top.card;
                    let reason = Reason::between(
                        view,
                        top,
                        if is_top { analysis.cards.get(1) } else { Some(own) },
                    );
                    let advice = if is_top { made } else { Action::Play { seat, card: top.card } };
                    Some(Decision {
                        grade: if own.is_as_good { Grade::Best } else { Grade::of(own.cost) },
                        is_praised: is_top && analysis.hidden_margin(view) >= Some(HARD_TO_FIND),
                        chance: own.chance,
                        ..decision(Some(advice), reason, own.cost)
                    })
                });
                hidden.into_iter().chain(played).collect()
            }
            Action::Challenge { seat, accused, rank } if seat == view.seat() => {
                let (catch, about) = (self.catch(view), |why| Reason {
                    seat: accused,
                    count: 1,
                    ..Reason::of_rank(why, view, rank)
                });
                vec![match catch {
                    Some((advice, reason)) if advice == made => decision(Some(made), reason, 0.0),
                    _ if has_caught => decision(Some(made), about(Why::Catch), 0.0),
                    Some((_, Reason { why: Why::Guess, seat, .. }))
                        if seat == accused && view.board().played(seat).pairs().contains(rank) =>
                    {
                        decision(Some(made), about(Why::Guess), 0.0)
                    }
                    Some(catch) => missed(catch),
                    None => {
                        let pass =
                            (view.board().phase() == Phase::Settle).then_some(Action::Settle);
                        let advice = pass.or_else(|| Some(self.advise(view)?.action));
                        Decision {
                            grade: Grade::Inaccuracy,
                            ..decision(advice, about(Why::NoProof), COST_OF_A_BAR)
                        }
                    }
                }]
            }
            Action::Settle => Vec::from_iter(self.catch(view).map(missed)),
            _ => Vec::new(),
        }
    }
}

fn turning_point(record: &Record, seat: Seat) -> Option<TurningPoint> {
    let (team, end) = (seat.team(), record.game());
    let is_win = end.board().winner()? == team;
    let chance = |game: &Game| Prospect::of(game.board(), team).chance;
    let deals: Vec<_> =
        record.replay().filter(|(game, ..)| game.board().phase() == Phase::Deal).collect();
    let afters = deals.iter().skip(1).map(|(game, ..)| game).chain([end]);
    let sign = if is_win { 1.0 } else { -1.0 };
    let rounds = deals.iter().zip(afters).map(|((before, deal, _), after)| {
        let chances = [chance(before), chance(after)];
        ((before, *deal, chances), sign * (chances[1] - chances[0]))
    });
    let (before, deal, chances) = crate::ai::position::best(rounds)?;
    let mut dealt = before.clone();
    dealt.apply(deal).ok()?;
    let by_the_cards = prospect_of_the_cards(&dealt, team).chance - chances[0];
    let luck = (by_the_cards / (chances[1] - chances[0])).clamp(0.0, 1.0);
    Some(TurningPoint {
        deck: dealt.board().deck(),
        round: dealt.board().round(),
        is_win,
        chances,
        luck,
    })
}
