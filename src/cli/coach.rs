//! `ronda-cli coach`: every decision of a seat, graded, or the hint at a record's end.

use std::io::Write;

use serde_json::{Value, json};

use super::Outcome;
use super::judging::{Subject, facts, predicate, rounded};
use crate::ai::coach::{Advice, Coach, Decision, Reason};
use crate::config::AiConfig;
use crate::notation::NumberedRecord;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Print only the hint for the position at the record's end
    #[arg(long)]
    next: bool,
}

impl Args {
    pub fn run(self, ai: &AiConfig, store: &Store, out: &mut impl Write) -> Outcome {
        let NumberedRecord { record, lines } = self.subject.open(store)?;
        if self.next {
            let advice = Coach::new(ai).advise(&record.game().view(self.subject.seat));
            // With no action yet, the next line is taken to be the one under the `match` line.
            let next_line = lines.last().map_or(2, |last| last + 1);
            writeln!(out, "{}", hint_json(advice.as_ref(), next_line))?;
            return Ok(());
        }
        for decision in self.subject.review(ai, &record).decisions {
            writeln!(out, "{}", decision_json(&decision, lines[decision.position]))?;
        }
        Ok(())
    }
}

fn hint_json(advice: Option<&Advice>, line: usize) -> Value {
    let cards: Vec<_> = match advice.and_then(|advice| advice.analysis.as_ref()) {
        Some(analysis) => {
            let cards = analysis.cards.iter();
            cards.map(|worth| json!({ "card": worth.card, "cost": rounded(worth.cost) })).collect()
        }
        None => Vec::new(),
    };
    json!({
        "line": line,
        "advice": advice.map(|advice| advice.action.to_string()),
        "why": advice.map(|advice| advice.reason.why),
        "facts": advice.map(|advice| facts(&advice.reason)).unwrap_or_default(),
        "reason": advice.map(|advice| sentence(&advice.reason)),
        "cost": 0.0,
        "grade": "best",
        "cards": cards,
    })
}

fn decision_json(decision: &Decision, line: usize) -> Value {
    json!({
        "line": line,
        "played": decision.made.to_string(),
        "advice": decision.advice.map(|action| action.to_string()),
        "why": decision.reason.why,
        "facts": facts(&decision.reason),
        "reason": sentence(&decision.reason),
        "cost": rounded(decision.cost),
        "grade": decision.grade,
        "praised": decision.is_praised,
    })
}

fn sentence(reason: &Reason) -> String {
    format!("The {} {}.", reason.rank, predicate(reason))
}
