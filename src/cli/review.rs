//! `ronda-cli review`: a seat's winning chance and costliest moves.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{Outcome, progress_bar};
use crate::ai::reason::Reason;
use crate::ai::review::{Mistake, Review};
use crate::notation::Record;
use crate::rules::{Illegal, Seat};

#[derive(clap::Args)]
pub struct Args {
    /// The record, finished or not
    file: PathBuf,
    /// Whose play to review
    #[arg(long, default_value = "0")]
    seat: Seat,
    /// Print one JSON object a line for each mistake, the costliest first
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (name, seat) = (self.file.display(), self.seat);
        let (record, lines) =
            Record::open(&self.file).map_err(|error| format!("{name}: {error}"))?;
        if !record.game().board().mode().has(seat) {
            return Err(format!("{name}: {}", Illegal::NoSuchSeat(seat)).into());
        }
        let bar = progress_bar(Review::moves(&record, seat).count() as u64);
        let advance = || {
            bar.inc(1);
            true
        };
        let review = Review::of(&record, seat, advance).unwrap_or_default();
        bar.finish_and_clear();

        if !self.json {
            writeln!(out, "Seat {seat}'s winning chance")?;
            for moment in &review.chances {
                let place = lines.get(moment.action).map_or("end".into(), |n| format!("line {n}"));
                let bar = "#".repeat((40.0 * moment.chance).round() as usize);
                writeln!(out, "{place:>10} {:>3.0} % {bar}", 100.0 * moment.chance)?;
            }
            let found = if review.mistakes.is_empty() { "No clear mistake" } else { "Mistakes" };
            writeln!(out, "\n{found}")?;
        }
        for &Mistake { action, played, better, cost, reason } in &review.mistakes {
            let (line, reason) = (lines[action], words(reason));
            if self.json {
                let cost = (f64::from(cost) * 100.0).round() / 100.0;
                let mistake = json!({
                    "line": line, "played": played, "better": better, "cost": cost, "reason": reason,
                });
                writeln!(out, "{mistake}")?;
            } else {
                writeln!(out, "line {line}: {played} cost {cost:.1} points; {better} {reason}")?;
            }
        }
        Ok(())
    }
}

fn words(reason: Reason) -> String {
    match reason {
        Reason::OnlyChoice => "is the only rank in hand".into(),
        Reason::WinsMatch => "wins the match".into(),
        Reason::Darba(level) => format!("makes a darba worth {}", level.points()),
        Reason::Missa => "empties the table".into(),
        Reason::KeepsKing => "keeps the 12 for the deck's last capture".into(),
        Reason::ShedsAce => "is rid of the 1 before the deck's last capture".into(),
        Reason::DodgesRaise => "declines a darba that the next player may raise".into(),
        Reason::Takes(1) => "takes a card".into(),
        Reason::Takes(count) => format!("takes {count} cards"),
        Reason::Bait => "has its twin in hand to answer with".into(),
        Reason::Dead => "cannot be matched by anyone else".into(),
        Reason::Safer(count) => format!("is safer, with only {count} of its rank unseen"),
        Reason::Outlook => "fares best over the hands that the others may hold".into(),
    }
}
