//! `ronda-cli arena`: one side against another, as a table or as JSON.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::json;

use super::{Outcome, progress_bar};
use crate::ai::arena::{Contest, SideTotals, Tally};
use crate::config::{AiConfig, Profile};
use crate::notation::read_rules;
use crate::rules::{Mode, RuleSet};

#[derive(clap::Args)]
pub struct Args {
    /// A profile of ai.ron, or in 2v2 two of them, such as expert+easy
    a: String,
    /// The other side, likewise
    b: String,
    /// 2v2 or 1v1
    #[arg(long, default_value_t)]
    mode: Mode,
    /// How many matches; an odd number is rounded up, since they are played in pairs
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// What the deals are drawn from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// House rules, such as target=61,chain=never
    #[arg(long, value_parser = read_rules)]
    rules: Option<RuleSet>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let contest = Contest {
            a: self.team(ai, &self.a)?,
            b: self.team(ai, &self.b)?,
            mode: self.mode,
            rules: self.rules.unwrap_or_default(),
            pairs: self.matches.div_ceil(2).into(),
            seed: self.seed,
        };
        let bar = progress_bar(2 * contest.pairs);
        let tally = contest.run(|| bar.inc(2));
        bar.finish_and_clear();
        if self.json {
            self.print_json(&tally, out)?;
        } else {
            self.print_table(&tally, out)?;
        }
        Ok(())
    }

    /// The profiles of a side's two seats.
    fn team<'a>(
        &self,
        ai: &'a AiConfig,
        names: &str,
    ) -> Result<[&'a Profile; 2], Box<dyn std::error::Error>> {
        let (first, second) = match names.split_once(['+', ',']) {
            Some(_) if self.mode == Mode::OneVsOne => {
                return Err(
                    format!("`{names}` is two profiles, but a side in 1v1 has one seat").into()
                );
            }
            Some(both) => both,
            None => (names, names),
        };
        Ok([ai.profile(first)?, ai.profile(second)?])
    }

    fn print_json(&self, tally: &Tally, out: &mut impl Write) -> io::Result<()> {
        let side = |name: &str, side: &SideTotals| {
            json!({
                "name": name,
                "wins": side.wins,
                "points": side.points,
                "ms_per_card": ms_per_card(side),
            })
        };
        let report = json!({
            "mode": self.mode.to_string(),
            "matches": tally.matches(),
            "seed": self.seed,
            "share": tally.share(),
            "interval": tally.interval(),
            "rating_gap": tally.rating_gap().round(),
            "a": side(&self.a, &tally.a),
            "b": side(&self.b, &tally.b),
        });
        writeln!(out, "{report}")
    }

    fn print_table(&self, tally: &Tally, out: &mut impl Write) -> io::Result<()> {
        let Self { a, b, mode, seed, .. } = self;
        let matches = tally.matches();
        let share = 100.0 * tally.share();
        let [low, high] = tally.interval().map(|bound| 100.0 * bound);
        writeln!(out, "{a} wins {share:.1} % against {b} (95 % interval {low:.1} to {high:.1})")?;
        writeln!(out, "{mode}, {matches} matches, seed {seed}")?;
        writeln!(out, "rating: {a} is {:+.0} from {b}\n", tally.rating_gap())?;
        writeln!(out, "{:<16}{a:>14}{b:>14}", "points a match")?;
        let sides = [&tally.a, &tally.b];
        let kinds: BTreeSet<_> = sides.iter().flat_map(|side| side.points.keys()).collect();
        for kind in kinds {
            let [a, b] = sides.map(|side| {
                side.points.get(kind).map_or(0.0, |&points| points as f64 / matches as f64)
            });
            writeln!(out, "  {kind:<14}{a:>14.2}{b:>14.2}")?;
        }
        let [a, b] = sides.map(ms_per_card);
        writeln!(out, "{:<16}{a:>14.4}{b:>14.4}", "ms a card")
    }
}

fn ms_per_card(side: &SideTotals) -> f64 {
    side.thinking.as_secs_f64() * 1000.0 / side.cards.max(1) as f64
}
