//! `ronda-cli review`: a seat's winning chance and costliest cards.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::Outcome;
use super::coach::{open, predicate, review, rounded};
use crate::config::AiConfig;
use crate::rules::{Action, Seat};

#[derive(clap::Args)]
pub struct Args {
    /// The record, finished or not
    file: PathBuf,
    /// Whose play to review
    #[arg(long, default_value = "0")]
    seat: Seat,
    /// Print one JSON object a line for each card that was a mistake, the costliest first
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let (record, lines) = open(&self.file, self.seat)?;
        let review = review(ai, &record, self.seat);
        if !self.json {
            writeln!(out, "Seat {}'s winning chance", self.seat)?;
            for &(position, chance) in &review.chances {
                let place = lines.get(position).map_or("end".into(), |n| format!("line {n}"));
                let bar = "#".repeat((40.0 * chance).round() as usize);
                writeln!(out, "{place:>10} {:>3.0} % {bar}", 100.0 * chance)?;
            }
            if let Some(accuracy) = review.accuracy() {
                writeln!(out, "\nAccuracy: {accuracy:.0} %")?;
            }
            let found = if review.faults().is_empty() { "No clear mistake" } else { "Mistakes" };
            writeln!(out, "\n{found}")?;
        }
        for fault in review.faults() {
            let (line, cost, reason) =
                (lines[fault.position], fault.cost, predicate(&fault.reason));
            match (fault.made, fault.advice, self.json) {
                (
                    Action::Play { card: played, .. },
                    Some(Action::Play { card: better, .. }),
                    true,
                ) => {
                    let mistake = json!({
                        "line": line, "played": played, "better": better, "cost": rounded(cost), "reason": reason,
                    });
                    writeln!(out, "{mistake}")?;
                }
                (
                    Action::Play { card: played, .. },
                    Some(Action::Play { card: better, .. }),
                    false,
                ) => {
                    writeln!(
                        out,
                        "line {line}: {played} cost {cost:.1} points; {better} {reason}"
                    )?;
                }
                (made, _, false) => {
                    let rank = fault.reason.ranks[0];
                    writeln!(
                        out,
                        "line {line}: `{made}` cost {cost:.1} points; the {rank} {reason}"
                    )?;
                }
                (.., true) => {}
            }
        }
        Ok(())
    }
}
