//! `ronda-cli mine`: puzzles from self-play.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use rayon::prelude::*;

use super::{Outcome, progress_bar};
use crate::ai::coach::Coach;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::cafe::mining::{Candidate, Kind, LEVELS, Lead, choose_set};
use crate::cafe::{Puzzle, Topic};
use crate::config::{AiConfig, Profile};
use crate::notation::Record;
use crate::rules::{Action, Mode, Seat, Setup};
use crate::store::{self, Trouble};

/// So many matches are searched at once, between two looks at what is still wanted.
const BATCH: u64 = 32;
/// So many candidates of one kind are enough, for each puzzle that a topic's level is to have.
const CANDIDATES_PER_PUZZLE: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Where the puzzles go
    folder: PathBuf,
    /// How many of each topic and level
    #[arg(long, default_value_t = 7)]
    each: usize,
    /// How many matches to search
    #[arg(long, default_value_t = 5000)]
    matches: u64,
    /// The first match's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let player = ai.profile(&ai.seating.autoplay)?;
        let candidates = self.find_candidates(&Coach::new(ai), player);
        let mut found = 0;
        for puzzles in choose_set(&candidates, self.each).values() {
            self.write_topic(puzzles)?;
            found += puzzles.len();
        }
        let wanted = self.each.saturating_mul(LEVELS * Topic::MINED.len());
        writeln!(out, "{found} of {wanted} puzzles found")?;
        Ok(())
    }

    fn find_candidates(&self, coach: &Coach, player: &Profile) -> Vec<Candidate> {
        let enough = self.each.saturating_mul(CANDIDATES_PER_PUZZLE);
        let bar = progress_bar(self.matches);
        let mut candidates = Vec::new();
        let mut counts = BTreeMap::<Kind, usize>::new();
        for first in (0..self.matches).step_by(BATCH as usize) {
            let batch = first..self.matches.min(first.saturating_add(BATCH));
            bar.set_position(first);
            let seeds = batch.into_par_iter().map(|number| self.seed.wrapping_add(number));
            let leads = seeds.flat_map_iter(|seed| leads_in_match(coach, player, seed));
            let wanted = leads.filter(|lead| counts.get(&lead.kind()).is_none_or(|&n| n < enough));
            let confirmed: Vec<_> = wanted.filter_map(|lead| lead.confirm(coach)).collect();
            for candidate in confirmed {
                *counts.entry(candidate.kind).or_default() += 1;
                candidates.push(candidate);
            }
        }
        bar.finish_and_clear();
        candidates
    }

    /// The game sets puzzles in the order of their names, and remembers those that are solved by
    /// name. So a name has a puzzle's number, and a hash that keeps it from passing to another.
    fn write_topic(&self, puzzles: &[Puzzle]) -> Result<(), Trouble> {
        let digits = puzzles.len().to_string().len();
        for (number, puzzle) in (1..).zip(puzzles) {
            let short_hash = puzzle.hash() as u32;
            let name = format!("{}-{number:0digits$}-{short_hash:08x}.ronda", puzzle.topic.id());
            store::write(&self.folder.join(name), &puzzle.to_string())?;
        }
        Ok(())
    }
}

/// Seat 0's likely puzzles in one match. Every third is of 1v1.
fn leads_in_match(coach: &Coach, player: &Profile, seed: u64) -> Vec<Lead> {
    let mode = if seed.is_multiple_of(3) { Mode::OneVsOne } else { Mode::TwoVsTwo };
    let lineup = Lineup::of(Bot::new(player, bot_seed(seed)));
    let Ok(mut record) = Record::new(Setup::new(mode, seed)) else { return Vec::new() };
    let mut leads = Vec::new();
    while let Some(action) = lineup.next_action(record.game()) {
        if matches!(action, Action::Play { seat, .. } if seat == Seat::ALL[0]) {
            leads.extend(Lead::at_end_of(&record, coach));
        }
        record.apply(action).expect("bots make only legal moves");
    }
    leads
}
