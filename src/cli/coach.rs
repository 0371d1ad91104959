//! `ronda-cli coach`: every decision of a seat, graded, or the hint at a record's end.

use std::io::Write;

use serde_json::json;

use super::Outcome;
use super::judging::{Subject, predicate, rounded};
use crate::ai::coach::{Coach, Reason};
use crate::config::AiConfig;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Print only the hint for the position at the record's end
    #[arg(long)]
    next: bool,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let ((record, lines), seat) = (self.subject.open()?, self.subject.seat);
        if self.next {
            let advice = Coach::new(ai).advise(&record.game().view(seat));
            let cards = advice.iter().flat_map(|it| &it.analysis).flat_map(|it| &it.cards);
            let hint = json!({
                "line": lines.last().map_or(2, |last| last + 1),
                "advice": advice.as_ref().map(|it| it.action.to_string()),
                "why": advice.as_ref().map(|it| it.reason.why),
                "reason": advice.as_ref().map(|it| sentence(&it.reason)),
                "cost": 0.0,
                "grade": "best",
                "cards": Vec::from_iter(cards.map(|it| json!({ "card": it.card, "cost": rounded(it.cost) }))),
            });
            return Ok(writeln!(out, "{hint}")?);
        }
        for decision in self.subject.review(ai, &record).decisions {
            let judged = json!({
                "line": lines[decision.position],
                "played": decision.made.to_string(),
                "advice": decision.advice.map(|action| action.to_string()),
                "why": decision.reason.why,
                "reason": sentence(&decision.reason),
                "cost": rounded(decision.cost),
                "grade": decision.grade,
                "praised": decision.is_praised,
            });
            writeln!(out, "{judged}")?;
        }
        Ok(())
    }
}

fn sentence(reason: &Reason) -> String {
    format!("The {} {}.", reason.ranks[0], predicate(reason))
}
