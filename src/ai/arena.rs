//! Two sides play many matches, each sequence of deals twice with the seats swapped.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::{Bot, Lineup, bot_seed};
use crate::config::Profile;
use crate::rules::{Action, AwardKind, BySeat, Event, Game, Mode, RuleSet, Setup, Team};

/// What is to be played.
pub struct Contest<'a> {
    /// For sides A and B, the profiles of the team's first and second seat.
    pub sides: [[&'a Profile; 2]; 2],
    pub mode: Mode,
    pub rules: RuleSet,
    /// How many sequences of deals. Each makes two matches.
    pub pairs: u64,
    pub seed: u64,
}

/// What one side did.
#[derive(Clone, Debug, Default)]
pub struct Side {
    pub wins: u64,
    pub points: BTreeMap<&'static str, u64>,
    pub cards: u64,
    pub thinking: Duration,
}

/// The totals of a contest. All but the time is the same on any number of threads.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub sides: [Side; 2],
    /// In how many pairs side A won no match, one, and both.
    pub pairs: [u64; 3],
}

impl Contest<'_> {
    /// Plays on all cores, and calls `on_pair` after each pair of matches.
    pub fn run(&self, on_pair: impl Fn() + Sync) -> Tally {
        let pairs = (0..self.pairs).into_par_iter().map(|pair| {
            let mut seeds = ChaCha8Rng::seed_from_u64(self.seed);
            seeds.set_stream(pair);
            let setup = Setup { rules: self.rules, ..Setup::new(self.mode, seeds.next_u64()) };
            let mut tally = Tally::default();
            for team_of_a in Team::ALL {
                self.play(setup, team_of_a, &mut tally);
            }
            tally.pairs[tally.sides[0].wins as usize] += 1;
            on_pair();
            tally
        });
        pairs.reduce(Tally::default, Tally::merged)
    }

    fn play(&self, setup: Setup, team_of_a: Team, tally: &mut Tally) {
        let side = |team: Team| usize::from(team != team_of_a);
        let lineup = Lineup::new(BySeat::from_fn(|seat| {
            Bot::new(
                self.sides[side(seat.team())][usize::from(seat.number() / 2)],
                bot_seed(setup.seed),
            )
        }));
        let mut game = Game::new(setup).expect("a match from 0-0 can start");
        loop {
            let started = Instant::now();
            let Some(action) = lineup.next_action(&game) else { break };
            if let Action::Play { seat, .. } = action {
                tally.sides[side(seat.team())].cards += 1;
                tally.sides[side(seat.team())].thinking += started.elapsed();
            }
            let note = |event| match event {
                Event::Awarded(award) => {
                    *tally.sides[side(award.team)].points.entry(label(award.kind)).or_default() +=
                        u64::from(award.points)
                }
                Event::Won { team } => tally.sides[side(team)].wins += 1,
                _ => {}
            };
            game.apply_with(action, note).expect("bots make only legal moves");
        }
    }
}

const fn label(kind: AwardKind) -> &'static str {
    match kind {
        AwardKind::Darba { .. } => "darba",
        AwardKind::Missa => "missa",
        AwardKind::Ronda => "ronda",
        AwardKind::Tringla => "tringla",
        AwardKind::Tie | AwardKind::SharedTie => "tie",
        AwardKind::Challenge => "challenge",
        AwardKind::Count => "count",
        AwardKind::Dealer { .. } => "dealer",
    }
}

impl Tally {
    fn merged(mut self, other: Self) -> Self {
        for (mine, theirs) in self.sides.iter_mut().zip(other.sides) {
            mine.wins += theirs.wins;
            mine.cards += theirs.cards;
            mine.thinking += theirs.thinking;
            for (kind, points) in theirs.points {
                *mine.points.entry(kind).or_default() += points;
            }
        }
        self.pairs = std::array::from_fn(|wins| self.pairs[wins] + other.pairs[wins]);
        self
    }

    pub fn matches(&self) -> u64 {
        2 * self.pairs.iter().sum::<u64>()
    }

    /// Side A's share of the wins.
    pub fn share(&self) -> f64 {
        self.sides[0].wins as f64 / self.matches() as f64
    }

    /// By how much side A's Elo rating is the higher. Half an imagined win each keeps it finite.
    pub fn rating_gap(&self) -> f64 {
        let [a, b] = self.sides.each_ref().map(|side| side.wins as f64 + 0.5);
        400.0 * (a / b).log10()
    }

    /// The 95 % interval of that share. The two matches of a pair share their deals, so the pair
    /// is the unit. One imagined pair of each extreme keeps a small contest from looking certain.
    pub fn interval(&self) -> [f64; 2] {
        let [lost, split, won] = self.pairs.map(|count| count as f64);
        let count = lost + split + won + 2.0;
        let mean = (split / 2.0 + won + 1.0) / count;
        let variance = (split / 4.0 + won + 1.0) / count - mean * mean;
        let margin = 1.96 * (variance / count).sqrt();
        [(mean - margin).max(0.0), (mean + margin).min(1.0)]
    }
}
