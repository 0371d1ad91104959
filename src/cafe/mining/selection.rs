//! Choosing a set from the candidates, one puzzle at a time, so that it is varied from its start.

use std::collections::BTreeMap;

use super::candidate::Candidate;
use super::rules_of_thumb::RuleOfThumb;
use crate::cafe::puzzle::{Puzzle, Topic};

pub const LEVELS: usize = 3;

/// What counts against a candidate, in puzzles solved by the best rule of thumb, for each earlier
/// one of its topic that has its point, and for each that has its mode.
const SAME_POINT: f32 = 0.12;
const SAME_MODE: f32 = 0.04;
/// How much the rules of thumb count within a topic, beside their score over the whole set.
const WITHIN_TOPIC: f32 = 0.5;

/// Up to `each` puzzles of every topic and level. Those of a topic are in their order of play.
pub fn choose_set(candidates: &[Candidate], each: usize) -> BTreeMap<Topic, Vec<Puzzle>> {
    let mut topics = Topic::MINED.map(|topic| TopicSet::new(topic, candidates));
    let mut overall = Scores::default();
    for level in 0..LEVELS {
        for _ in 0..each.min(candidates.len()) {
            for topic in &mut topics {
                if let Some(puzzle) = topic.add_one(level, overall) {
                    overall = overall.with(puzzle);
                }
            }
        }
    }
    let puzzles = |chosen: Vec<Candidate>| chosen.into_iter().map(|it| it.puzzle).collect();
    topics.into_iter().map(|set| (set.topic, puzzles(set.chosen))).collect()
}

/// How many puzzles each rule of thumb would solve.
#[derive(Clone, Copy, Default)]
pub(super) struct Scores(pub [f32; RuleOfThumb::ALL.len()]);

impl Scores {
    pub fn with(mut self, puzzle: &Puzzle) -> Self {
        let view = puzzle.view();
        for (score, rule) in self.0.iter_mut().zip(RuleOfThumb::ALL) {
            *score += rule.chance_to_find(&view, puzzle.best.rank());
        }
        self
    }

    /// The highest score, smoothed so that those close behind it count too.
    fn soft_maximum(self) -> f32 {
        let highest = self.0.into_iter().fold(0.0, f32::max);
        highest + self.0.iter().map(|score| (score - highest).exp()).sum::<f32>().ln()
    }
}

/// One topic's part of the set.
struct TopicSet {
    topic: Topic,
    /// The candidates that are left for each level. The clearer its best card, the easier a puzzle.
    by_level: [Vec<Candidate>; LEVELS],
    chosen: Vec<Candidate>,
    scores: Scores,
}

impl TopicSet {
    fn new(topic: Topic, candidates: &[Candidate]) -> Self {
        let mut own: Vec<_> = candidates.iter().filter(|it| it.puzzle.topic == topic).collect();
        own.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        let mut by_level = [const { Vec::new() }; LEVELS];
        for (place, &candidate) in own.iter().enumerate() {
            by_level[place * LEVELS / own.len()].push(candidate.clone());
        }
        Self { topic, by_level, chosen: Vec::new(), scores: Scores::default() }
    }

    /// `None` if no candidate is left that differs from the last puzzle. Levels count from 0 here.
    fn add_one(&mut self, level: usize, overall: Scores) -> Option<&Puzzle> {
        let fitting = self.by_level[level].iter().enumerate().filter(|(_, it)| self.may_follow(it));
        let weighed = fitting.map(|(place, candidate)| (place, self.sameness(candidate, overall)));
        let (place, _) = weighed.min_by(|(_, a), (_, b)| a.total_cmp(b))?;

        let mut candidate = self.by_level[level].remove(place);
        candidate.puzzle.level = level as u8 + 1;
        self.scores = self.scores.with(&candidate.puzzle);
        self.chosen.push(candidate);
        self.chosen.last().map(|chosen| &chosen.puzzle)
    }

    fn may_follow(&self, candidate: &Candidate) -> bool {
        self.chosen.last().is_none_or(|last| {
            last.kind.point != candidate.kind.point
                && !last.puzzle.is_solved_by(candidate.puzzle.best)
        })
    }

    /// How predictable the set would be with this candidate.
    fn sameness(&self, candidate: &Candidate, overall: Scores) -> f32 {
        let mode = |it: &Candidate| it.puzzle.record.game().board().mode();
        let same_point =
            self.chosen.iter().filter(|it| it.kind.point == candidate.kind.point).count();
        let same_mode = self.chosen.iter().filter(|it| mode(it) == mode(candidate)).count();
        overall.with(&candidate.puzzle).soft_maximum()
            + WITHIN_TOPIC * self.scores.with(&candidate.puzzle).soft_maximum()
            + SAME_POINT * same_point as f32
            + SAME_MODE * same_mode as f32
    }
}
