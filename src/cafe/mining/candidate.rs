//! Whether a position makes a puzzle. Each test costs more than the last, and fewer reach it.

use super::rules_of_thumb::RuleOfThumb;
use crate::ai::coach::{Coach, Fact, Reason, Why};
use crate::cafe::puzzle::{Puzzle, Topic, deck_up_to, most_tempting};
use crate::notation::Record;
use crate::rules::{Card, Mode, View};

/// With fewer ranks in hand, to doubt the tempting card is to know the answer.
const LEAST_CHOICES: u8 = 3;
/// By so many points the best card beats every other: to the network, and then in each search.
const CLEAR_AT_A_GLANCE: f32 = 0.6;
const CLEAR: f32 = 0.8;
/// Within so many points of the target a card's worth turns on the score, which no reason tells.
const ENDGAME: u16 = 6;

/// What the best card does at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Lays,
    Captures,
    Darba,
}

/// What a puzzle teaches. Neighbours in a set differ in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub why: Why,
    pub effect: Effect,
}

impl Point {
    pub fn of(view: &View, reason: &Reason) -> Self {
        let preview = view.board().preview(reason.rank);
        let effect = match preview.darba {
            Some(_) => Effect::Darba,
            None if preview.takes.is_empty() => Effect::Lays,
            None => Effect::Captures,
        };
        Self { why: reason.why, effect }
    }
}

/// Puzzles of one kind are alike, so a few of each are enough to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    topic: Topic,
    pub(super) point: Point,
    choices: u8,
    is_duel: bool,
    rewards_caution: bool,
}

/// A position that a hasty search takes for a puzzle.
pub struct Lead {
    record: Record,
    finding: Finding,
}

/// A puzzle that may go into a set, which will give it its level.
#[derive(Clone)]
pub struct Candidate {
    pub puzzle: Puzzle,
    pub kind: Kind,
    /// By how many points its best card beats every other.
    pub(super) margin: f32,
}

impl Lead {
    /// At a record's end, for the seat to play.
    pub fn at_end_of(record: &Record, coach: &Coach) -> Option<Self> {
        let view = record.game().view(record.game().board().turn()?);
        if !is_worth_a_search(&view) {
            return None;
        }
        let finding = Finding::of(&coach.clone().hasty(), &view)?;
        Some(Self { record: deck_up_to(record, record.actions().len())?, finding })
    }

    pub fn kind(&self) -> Kind {
        self.finding.kind
    }

    /// The puzzle, if two full searches agree on its card and its point, and a deal shows the
    /// point against every other card.
    pub fn confirm(self, coach: &Coach) -> Option<Candidate> {
        let Self { record, finding: Finding { best, kind, .. } } = self;
        let puzzle = Puzzle { record, topic: kind.topic, level: 1, best };
        let view = puzzle.view();
        let margin_by = |coach: &Coach| {
            let finding = Finding::of(coach, &view)?;
            (finding.best == best && finding.kind == kind).then_some(finding.margin)
        };
        let margin = margin_by(coach)?.min(margin_by(&coach.clone().with_seed(1))?);

        let is_shown_against = |card| {
            let Some(solution) = puzzle.solution(coach, card) else { return false };
            let is_shown = solution.demonstration.is_some_and(|it| it.shows_the_point);
            is_shown && solution.reason.why != Why::Other
        };
        let mut wrong_cards = view.hand().iter().filter(|&card| !puzzle.is_solved_by(card));
        let is_shown = wrong_cards.all(is_shown_against);
        is_shown.then_some(Candidate { puzzle, kind, margin })
    }
}

fn is_worth_a_search(view: &View) -> bool {
    let board = view.board();
    let is_endgame = board.score().0.iter().any(|score| score + ENDGAME > board.target());
    let may_announce = view.announceable().next().is_some();
    view.hand().ranks().len() >= LEAST_CHOICES
        && !is_endgame
        && !may_announce
        && Coach::margin_at_a_glance(view) >= Some(CLEAR_AT_A_GLANCE)
}

/// A card that one search puts clearly ahead.
struct Finding {
    best: Card,
    margin: f32,
    kind: Kind,
}

impl Finding {
    /// `None` too if both greed and caution lead to the card, which is then no puzzle.
    fn of(coach: &Coach, view: &View) -> Option<Self> {
        let analysis = coach.analyse(view)?;
        let best = analysis.best().card;
        let second = analysis.second_best()?;
        let chance_by = |rule: RuleOfThumb| rule.chance_to_find(view, best.rank());
        let rewards_caution = chance_by(RuleOfThumb::CAUTIOUS) > 0.0;
        let is_obvious = rewards_caution && chance_by(RuleOfThumb::GREEDY) == 1.0;
        if second.is_as_good || second.cost < CLEAR || is_obvious {
            return None;
        }

        let tempting = most_tempting(view, &analysis, best)?;
        let reason = Reason::between(view, analysis.best(), analysis.of_card(tempting));
        let kind = Kind {
            topic: topic_of(&reason)?,
            point: Point::of(view, &reason),
            choices: view.hand().ranks().len(),
            is_duel: view.board().mode() == Mode::OneVsOne,
            rewards_caution,
        };
        Some(Self { best, margin: second.cost, kind })
    }
}

fn topic_of(reason: &Reason) -> Option<Topic> {
    let is_about_a_call = |fact| {
        matches!(fact, Fact::OutBeforeCaller { .. } | Fact::HalfShown { .. } | Fact::Called { .. })
    };
    Some(match reason.why {
        Why::DealerWon | Why::DealerLost => Topic::Dealer,
        Why::RunLeftOpen | Why::Missa | Why::MissaGiven | Why::MissaAhead => Topic::Run,
        Why::Takes if reason.count > 1 => Topic::Run,
        _ if reason.facts().any(is_about_a_call) => Topic::Announcement,
        Why::Darba | Why::DarbaRaised | Why::DarbaRisk => Topic::Darba,
        Why::Bait | Why::DarbaAhead | Why::DarbaGiven => Topic::Darba,
        Why::Count | Why::LastCapture | Why::Takes => Topic::Count,
        _ => return None,
    })
}
