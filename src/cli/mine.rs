//! `ronda-cli mine`: puzzles from self-play.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use rayon::prelude::*;

use super::{Outcome, progress_bar};
use crate::ai::coach::Coach;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::cafe::{Puzzle, Topic};
use crate::config::{AiConfig, Profile};
use crate::notation::Record;
use crate::rules::{Action, Mode, Seat, Setup};
use crate::store;

const LEVELS: usize = 3;
/// So many matches are searched at once, between two looks at what is still wanted.
const BATCH: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// Where the puzzles go
    folder: PathBuf,
    /// How many of each topic and level
    #[arg(long, default_value_t = 7)]
    each: usize,
    /// The most matches to search
    #[arg(long, default_value_t = 5000)]
    matches: u64,
    /// The first match's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let (coach, player) = (Coach::new(ai), ai.profile(&ai.seating.autoplay)?);
        let wanted = self.each.saturating_mul(LEVELS * Topic::MINED.len());
        let (bar, mut found) = (progress_bar(wanted as u64), BTreeMap::<_, usize>::new());
        for first in (0..self.matches).step_by(BATCH) {
            let seeds =
                (first..self.matches.min(first.saturating_add(BATCH as u64))).into_par_iter();
            let batch: Vec<_> = seeds
                .flat_map_iter(|n| in_match(&coach, player, self.seed.wrapping_add(n)))
                .collect();
            for puzzle in batch {
                let count = found.entry((puzzle.topic, puzzle.level)).or_default();
                if *count < self.each {
                    *count += 1;
                    let name = format!("{}-{}-{count:02}.ronda", puzzle.topic.id(), puzzle.level);
                    store::write(&self.folder.join(name), &puzzle.to_string())?;
                    bar.inc(1);
                }
            }
            if found.values().sum::<usize>() == wanted {
                break;
            }
        }
        bar.finish_and_clear();
        Ok(writeln!(out, "{} of {wanted} puzzles found", found.values().sum::<usize>())?)
    }
}

/// Seat 0's puzzles in one match. Every third is of 1v1.
fn in_match(coach: &Coach, player: &Profile, seed: u64) -> Vec<Puzzle> {
    let mode = if seed.is_multiple_of(3) { Mode::OneVsOne } else { Mode::TwoVsTwo };
    let lineup = Lineup::of(Bot::new(player, bot_seed(seed)));
    let Ok(mut record) = Record::new(Setup::new(mode, seed)) else { return Vec::new() };
    let mut puzzles = Vec::new();
    while let Some(action) = lineup.next_action(record.game()) {
        if matches!(action, Action::Play { seat, .. } if seat == Seat::ALL[0]) {
            puzzles.extend(Puzzle::mined(coach, &record, record.actions().len()));
        }
        record.apply(action).expect("bots make only legal moves");
    }
    puzzles
}
