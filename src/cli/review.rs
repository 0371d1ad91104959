//! `ronda-cli review`: a seat's winning chance and costliest cards.

use std::io::Write;

use serde_json::json;

use super::Outcome;
use super::judging::{Subject, predicate, rounded};
use crate::config::AiConfig;
use crate::rules::Action;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Print one JSON object a line for each card that was a mistake, the costliest first
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let (record, lines) = self.subject.open()?;
        let review = self.subject.review(ai, &record);
        if !self.json {
            writeln!(out, "Seat {}'s winning chance", self.subject.seat)?;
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
            if let (Action::Play { card: played, .. }, Some(Action::Play { card: better, .. })) =
                (fault.made, fault.advice)
            {
                let mistake = json!({
                    "line": line, "played": played, "better": better, "cost": rounded(cost), "reason": reason,
                });
                let text =
                    format!("line {line}: {played} cost {cost:.1} points; {better} {reason}");
                writeln!(out, "{}", if self.json { mistake.to_string() } else { text })?;
            } else if !self.json {
                let (made, rank) = (fault.made, fault.reason.ranks[0]);
                writeln!(out, "line {line}: `{made}` cost {cost:.1} points; the {rank} {reason}")?;
            }
        }
        Ok(())
    }
}
