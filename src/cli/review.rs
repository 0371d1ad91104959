//! `ronda-cli review`: a seat's winning chance and costliest cards.

use std::io::{self, Write};

use serde_json::json;

use super::Outcome;
use super::judging::{Subject, facts, predicate, rounded};
use crate::ai::coach::{Decision, Review, Shares, TurningPoint, WinningChance};
use crate::config::AiConfig;
use crate::notation::NumberedRecord;
use crate::rules::{Action, Card};
use crate::store::Store;

/// The length of the bar for a certain win, in characters.
const FULL_BAR: f32 = 40.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Print one JSON object a line for each card that was a mistake, the costliest first
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, ai: &AiConfig, store: &Store, out: &mut impl Write) -> Outcome {
        let NumberedRecord { record, lines } = self.subject.open(store)?;
        let review = self.subject.review(ai, &record);
        if self.json {
            print_faults_as_json(&review, &lines, out)?;
        } else {
            writeln!(out, "Seat {}'s winning chance", self.subject.seat)?;
            print_chances(&review, &lines, out)?;
            if let Some(point) = review.turning_point {
                print_turning_point(point, out)?;
            }
            print_faults(&review, &lines, out)?;
        }
        Ok(())
    }
}

fn print_chances(review: &Review, lines: &[usize], out: &mut impl Write) -> io::Result<()> {
    for &WinningChance { position, chance } in &review.chances {
        let place = lines.get(position).map_or("end".into(), |line| format!("line {line}"));
        let bar = "#".repeat((FULL_BAR * chance).round() as usize);
        writeln!(out, "{place:>10} {:>3.0} % {bar}", 100.0 * chance)?;
    }
    if let Some(accuracy) = review.accuracy() {
        writeln!(out, "\nAccuracy: {accuracy:.0} %")?;
    }
    Ok(())
}

fn print_turning_point(point: TurningPoint, out: &mut impl Write) -> io::Result<()> {
    let TurningPoint { deck, round, chance_before: from, chance_after: to, .. } = point;
    let Shares { cards, player, others } = point.shares;
    writeln!(out, "\nTurning point: deck {deck}, round {round}, from {from} % to {to} %")?;
    writeln!(out, "the cards {cards:+}, the player {player:+}, the others {others:+}")
}

fn print_faults(review: &Review, lines: &[usize], out: &mut impl Write) -> io::Result<()> {
    let faults = review.faults();
    let heading = if faults.is_empty() { "No clear mistake" } else { "Mistakes" };
    writeln!(out, "\n{heading}")?;
    for fault in faults {
        let (made, advised) = match WrongCard::of(fault) {
            Some(WrongCard { played, better }) => (played.to_string(), better.to_string()),
            None => (format!("`{}`", fault.made), format!("the {}", fault.reason.rank)),
        };
        let line = lines[fault.position];
        let reason = predicate(&fault.reason);
        writeln!(out, "line {line}: {made} cost {:.1} points; {advised} {reason}", fault.cost)?;
        for fact in facts(&fault.reason) {
            writeln!(out, "    {fact}")?;
        }
    }
    Ok(())
}

fn print_faults_as_json(review: &Review, lines: &[usize], out: &mut impl Write) -> io::Result<()> {
    for fault in review.faults() {
        let Some(WrongCard { played, better }) = WrongCard::of(fault) else { continue };
        let mistake = json!({
            "line": lines[fault.position],
            "played": played,
            "better": better,
            "cost": rounded(fault.cost),
            "facts": facts(&fault.reason),
            "reason": predicate(&fault.reason),
        });
        writeln!(out, "{mistake}")?;
    }
    Ok(())
}

/// A fault in the choice of a card, and not in announcing or challenging.
struct WrongCard {
    played: Card,
    better: Card,
}

impl WrongCard {
    fn of(fault: &Decision) -> Option<Self> {
        let Action::Play { card: played, .. } = fault.made else { return None };
        let Action::Play { card: better, .. } = fault.advice? else { return None };
        Some(Self { played, better })
    }
}
