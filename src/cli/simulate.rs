//! `ronda-cli simulate`: an AI match, printed as its record.

use std::io::Write;

use super::Outcome;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::config::AiConfig;
use crate::notation::{Header, Player, Record, read_rules};
use crate::rules::{ByTeam, Mode, RuleSet, Setup};

#[derive(clap::Args)]
pub struct Args {
    /// 2v2 or 1v1
    #[arg(long, default_value_t)]
    mode: Mode,
    /// The same seed plays the same match [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The AI profile for every seat [default: `autoplay` in ai.ron]
    #[arg(long)]
    level: Option<String>,
    /// House rules, such as target=61,chain=never
    #[arg(long, value_parser = read_rules)]
    rules: Option<RuleSet>,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let seed = self.seed.unwrap_or_else(rand::random);
        let level = self.level.unwrap_or_else(|| ai.seating.autoplay.to_string());
        let lineup = Lineup::of(Bot::new(ai.profile(&level)?, bot_seed(seed)));
        let setup = Setup { rules: self.rules.unwrap_or_default(), ..Setup::new(self.mode, seed) };
        let seats = self.mode.seats().map(|_| Player::Bot(level.clone())).collect();
        let mut record = Record::with_header(Header { seats, ..setup.into() })?;
        while let Some(action) = lineup.next_action(record.game()) {
            record.apply(action)?;
        }
        let ByTeam([even, odd]) = record.game().board().score();
        writeln!(out, "{record}# final score {even}-{odd}")?;
        Ok(())
    }
}
