//! Two sides play many matches, each sequence of deals twice with the seats swapped.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::{Bot, Lineup, bot_seed};
use crate::config::Profile;
use crate::rules::{Action, AwardKind, BySeat, ByTeam, Event, Game, Mode, RuleSet, Setup, Team};

/// A 95 % interval reaches so many standard errors to each side.
const Z_95: f64 = 1.96;

/// What is to be played.
pub struct Contest<'a> {
    /// The profiles of side A's first and second seat.
    pub a: [&'a Profile; 2],
    pub b: [&'a Profile; 2],
    pub mode: Mode,
    pub rules: RuleSet,
    /// How many sequences of deals. Each makes two matches.
    pub pairs: u64,
    pub seed: u64,
}

/// What one side did.
#[derive(Clone, Debug, Default)]
pub struct SideTotals {
    pub wins: u64,
    /// By the kind of award.
    pub points: BTreeMap<&'static str, u64>,
    pub cards: u64,
    pub thinking: Duration,
}

/// The totals of a contest. All but the time is the same on any number of threads.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub a: SideTotals,
    pub b: SideTotals,
    /// The pairs of which side A won no match, one, and both.
    pairs_lost: u64,
    pairs_split: u64,
    pairs_won: u64,
}

impl Contest<'_> {
    /// Plays on all cores, and calls `on_pair` after each pair of matches.
    pub fn run(&self, on_pair: impl Fn() + Sync) -> Tally {
        let pairs = (0..self.pairs).into_par_iter().map(|pair| {
            let tally = self.play_pair(pair);
            on_pair();
            tally
        });
        pairs.reduce(Tally::default, Tally::merged)
    }

    pub fn play_pair(&self, pair: u64) -> Tally {
        let mut seeds = ChaCha8Rng::seed_from_u64(self.seed);
        seeds.set_stream(pair);
        let setup = Setup { rules: self.rules, ..Setup::new(self.mode, seeds.next_u64()) };

        let mut tally = Tally::default();
        for team_of_a in Team::ALL {
            let sides = self.play_match(setup, team_of_a);
            tally.a.add(&sides[team_of_a]);
            tally.b.add(&sides[!team_of_a]);
        }
        match tally.a.wins {
            0 => tally.pairs_lost = 1,
            1 => tally.pairs_split = 1,
            _ => tally.pairs_won = 1,
        }
        tally
    }

    fn play_match(&self, setup: Setup, team_of_a: Team) -> ByTeam<SideTotals> {
        let lineup = Lineup::new(BySeat::from_fn(|seat| {
            let profiles = if seat.team() == team_of_a { self.a } else { self.b };
            let place_in_team = usize::from(seat.number() / 2);
            Bot::new(profiles[place_in_team], bot_seed(setup.seed))
        }));
        let mut game = Game::new(setup).expect("a match from 0-0 can start");
        let mut sides = ByTeam::<SideTotals>::default();
        loop {
            let started = Instant::now();
            let Some(action) = lineup.next_action(&game) else { return sides };
            // A bot that announces late has chosen its card first.
            if let Action::Play { seat, .. } | Action::Announce { seat, .. } = action {
                sides[seat.team()].cards += u64::from(matches!(action, Action::Play { .. }));
                sides[seat.team()].thinking += started.elapsed();
            }
            let count = |event| match event {
                Event::Awarded(award) => {
                    sides[award.team].add_points(label(award.kind), award.points.into());
                }
                Event::Won { team } => sides[team].wins += 1,
                _ => {}
            };
            game.apply_with(action, count).expect("bots make only legal moves");
        }
    }
}

impl SideTotals {
    fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.cards += other.cards;
        self.thinking += other.thinking;
        for (kind, &points) in &other.points {
            self.add_points(kind, points);
        }
    }

    fn add_points(&mut self, kind: &'static str, points: u64) {
        *self.points.entry(kind).or_default() += points;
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
    pub fn merged(mut self, other: Self) -> Self {
        self.a.add(&other.a);
        self.b.add(&other.b);
        self.pairs_lost += other.pairs_lost;
        self.pairs_split += other.pairs_split;
        self.pairs_won += other.pairs_won;
        self
    }

    pub fn matches(&self) -> u64 {
        2 * (self.pairs_lost + self.pairs_split + self.pairs_won)
    }

    /// Side A's share of the wins.
    pub fn share(&self) -> f64 {
        self.a.wins as f64 / self.matches() as f64
    }

    /// By how much side A's Elo rating is the higher. Half an imagined win each keeps it finite.
    pub fn rating_gap(&self) -> f64 {
        let odds = (self.a.wins as f64 + 0.5) / (self.b.wins as f64 + 0.5);
        400.0 * odds.log10()
    }

    /// The 95 % interval of that share. The two matches of a pair share their deals, so the pair
    /// is the unit. One imagined pair of each extreme keeps a small contest from looking certain.
    pub fn interval(&self) -> [f64; 2] {
        let lost = self.pairs_lost as f64 + 1.0;
        let split = self.pairs_split as f64;
        let won = self.pairs_won as f64 + 1.0;
        let count = lost + split + won;
        let mean = (split / 2.0 + won) / count;
        let variance = (split / 4.0 + won) / count - mean * mean;
        let margin = Z_95 * (variance / count).sqrt();
        [(mean - margin).max(0.0), (mean + margin).min(1.0)]
    }
}
