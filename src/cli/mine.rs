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
use crate::store::{self, Trouble};

const LEVELS: usize = 3;
/// So many matches are searched at once, between two looks at what is still wanted.
const BATCH: u64 = 32;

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
        let coach = Coach::new(ai);
        let player = ai.profile(&ai.seating.autoplay)?;
        let wanted = self.each.saturating_mul(LEVELS * Topic::MINED.len());
        let bar = progress_bar(wanted as u64);
        let mut found = 0;
        let mut found_by_kind = BTreeMap::new();
        for first in (0..self.matches).step_by(BATCH as usize) {
            let batch = first..self.matches.min(first.saturating_add(BATCH));
            let seeds = batch.into_par_iter().map(|number| self.seed.wrapping_add(number));
            let puzzles: Vec<_> =
                seeds.flat_map_iter(|seed| in_match(&coach, player, seed)).collect();
            for puzzle in puzzles {
                let of_its_kind = found_by_kind.entry((puzzle.topic, puzzle.level)).or_insert(0);
                if *of_its_kind < self.each {
                    *of_its_kind += 1;
                    found += 1;
                    self.write(&puzzle, *of_its_kind)?;
                    bar.inc(1);
                }
            }
            if found == wanted {
                break;
            }
        }
        bar.finish_and_clear();
        writeln!(out, "{found} of {wanted} puzzles found")?;
        Ok(())
    }

    fn write(&self, puzzle: &Puzzle, number: usize) -> Result<(), Trouble> {
        let name = format!("{}-{}-{number:02}.ronda", puzzle.topic.id(), puzzle.level);
        store::write(&self.folder.join(name), &puzzle.to_string())
    }
}

/// Seat 0's puzzles in one match. Every third is of 1v1.
fn in_match(coach: &Coach, player: &Profile, seed: u64) -> Vec<Puzzle> {
    let mode = if seed.is_multiple_of(3) { Mode::OneVsOne } else { Mode::TwoVsTwo };
    let lineup = Lineup::of(Bot::new(player, bot_seed(seed)));
    let Ok(mut record) = Record::new(Setup::new(mode, seed)) else { return Vec::new() };
    let mut puzzles = Vec::new();
    while let Some(action) = lineup.next_action(record.game()) {
        let is_own_card = matches!(action, Action::Play { seat, .. } if seat == Seat::ALL[0]);
        if is_own_card && let Some(puzzle) = Puzzle::mined(coach, &record, record.actions().len()) {
            puzzles.push(puzzle);
        }
        record.apply(action).expect("bots make only legal moves");
    }
    puzzles
}
