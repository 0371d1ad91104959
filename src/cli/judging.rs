//! What `coach` and `review` share: whose play is judged, and the coach's words in English.

use std::error::Error;
use std::path::PathBuf;

use super::progress_bar;
use crate::ai::coach::{Coach, Fact, Reason, Review, Why};
use crate::config::AiConfig;
use crate::notation::{NumberedRecord, Record, RecordError};
use crate::rules::{Call, Illegal, Seat};
use crate::store::{Secrecy, Store};

#[derive(clap::Args)]
pub struct Subject {
    /// The record, finished or not
    file: PathBuf,
    /// Whose play to judge
    #[arg(long, default_value = "0")]
    pub seat: Seat,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {error}", file.display())]
pub struct UnreadableRecord {
    file: PathBuf,
    error: RecordError,
}

impl UnreadableRecord {
    /// Its text for the log.
    pub fn without_secrets(&self) -> String {
        format!("{}: {}", self.file.display(), self.error.without_secrets())
    }
}

impl Subject {
    /// The record, if it has the seat and the player may see that seat's cards.
    pub fn open(&self, store: &Store) -> Result<NumberedRecord, Box<dyn Error>> {
        let file = &self.file;
        let opened =
            Record::open(file).map_err(|error| UnreadableRecord { file: file.clone(), error })?;
        if !opened.record.game().board().mode().has(self.seat) {
            return Err(format!("{}: {}", file.display(), Illegal::NoSuchSeat(self.seat)).into());
        }
        let cause = match store.secrecy_of(&opened.record) {
            Secrecy::Adjourned(own) if own != self.seat => {
                format!(
                    "you have yet to finish this match, so only your seat, {own}, can be judged"
                )
            }
            Secrecy::Hosted(_) => "your table has yet to finish this match".to_owned(),
            Secrecy::Open | Secrecy::Adjourned(_) => return Ok(opened),
        };
        Err(format!("{}: {cause}", file.display()).into())
    }

    pub fn review(&self, ai: &AiConfig, record: &Record) -> Review {
        let bar = progress_bar(Review::situations(record, self.seat).len() as u64);
        let advance = || {
            bar.inc(1);
            true
        };
        let review = Coach::new(ai).review(record, self.seat, advance).unwrap_or_default();
        bar.finish_and_clear();
        review
    }
}

/// To two decimal places.
pub fn rounded(cost: f32) -> f64 {
    (f64::from(cost) * 100.0).round() / 100.0
}

/// What the player could have worked out, a sentence for each fact.
pub fn facts(reason: &Reason) -> Vec<String> {
    reason.facts().map(|fact| format!("{}.", clause(fact))).collect()
}

fn clause(fact: Fact) -> String {
    let out = |rank, count| match count {
        0 => format!("No other {rank} is out"),
        1 => format!("One {rank} is still out"),
        2 => format!("Two {rank}s are still out"),
        3 => format!("Three {rank}s are still out"),
        _ => format!("All four {rank}s are still out"),
    };
    match fact {
        Fact::Out { rank, count } => out(rank, count),
        Fact::OutBefore { rank, count, next } => {
            format!("{}, and seat {next} plays next", out(rank, count))
        }
        Fact::OutBeforeCaller { rank, count, next } => {
            format!("{}, and seat {next}, who plays next, has announced", out(rank, count))
        }
        Fact::MustHold { seat, rank } => {
            format!("The stock is empty, so seat {seat} must hold one of the {rank}s")
        }
        Fact::Shown { seat, rank } => {
            format!("Seat {seat} has shown its {rank}s, and still holds one")
        }
        Fact::HalfShown { seat, rank } => {
            format!("Seat {seat} has announced, and has played one {rank}")
        }
        Fact::Passed { seat, rank } => {
            format!("Seat {seat} could have taken the {rank}, and did not")
        }
        Fact::JustPlayed { seat, rank } => format!("Seat {seat} has just played the {rank}"),
        Fact::Called { seat, call: Call::Ronda } => format!("Seat {seat} has announced a ronda"),
        Fact::Called { seat, .. } => format!("Seat {seat} has announced a tringla"),
        Fact::HigherPairs { count: 0 } => "No higher pair is out".into(),
        Fact::HigherPairs { count } => format!("{count} of the higher ranks can still make a pair"),
        Fact::Deals { seat } => format!("Seat {seat} deals, and so plays last"),
        Fact::OwnDeal => "You deal, and so play last".into(),
    }
}

/// What a reason says of the rank that it advises.
pub fn predicate(reason: &Reason) -> String {
    let Reason { why, other_rank: other, count, seat, has_announced, .. } = *reason;
    let own = reason.percent();
    let others = reason.other_percent();
    let chance =
        |what| format!("makes it about {own} % that {what}, against {others} % after the {other}");
    let next = format!("seat {seat}{}", if has_announced { ", who has announced," } else { "" });
    let cards = format!("{count} card{}", if count == 1 { "" } else { "s" });
    match why {
        Why::OnlyChoice => "is the only rank in hand".into(),
        Why::WinsMatch => "wins the match".into(),
        Why::Equal => format!("is about as good as the {other}"),
        Why::Darba => format!("makes a darba worth {count}"),
        Why::Missa => "empties the table, for a point".into(),
        Why::Takes => format!("takes {cards}"),
        Why::DarbaRisk => format!(
            "is safer: with {count} of its rank unseen, it is about {others} % that {next} hits the {other}"
        ),
        Why::DarbaRaised => {
            format!("declines a darba on the {other}: it is about {others} % that {next} raises it")
        }
        Why::Bait => {
            format!("is bait: it is about {own} % that {next} hits it, and your side may answer")
        }
        Why::DarbaAhead => chance("your side makes a darba later in the round"),
        Why::DarbaGiven => chance("the other side makes a darba later in the round"),
        Why::RunLeftOpen => chance("the next player takes a run"),
        Why::MissaAhead => chance("your side makes a missa later in the round"),
        Why::MissaGiven => chance("the other side makes a missa"),
        Why::Count => format!("puts your side about {cards} further ahead for the count"),
        Why::DealerWon => chance("the dealer's 5 goes to your side"),
        Why::DealerLost => chance("the dealer's 5 goes to the other side"),
        Why::LastCapture => chance("your side makes the last capture"),
        Why::Announce => {
            format!("is worth {count} if it is announced, and nothing if it is not")
        }
        Why::Contest => {
            format!("should be announced: it is about {own} % that it wins the contest")
        }
        Why::Hide => {
            format!("is better hidden: its chance of winning the contest is about {own} %")
        }
        Why::Catch => {
            format!("was played twice by seat {seat}, unannounced: the catch is worth {count}")
        }
        Why::Guess => {
            format!(
                "is one of two pairs that seat {seat} played on one call: a right guess is worth {count}"
            )
        }
        Why::NoProof => {
            format!("was not a hidden pair that seat {seat} had played, and a wrong guess bars you")
        }
        Why::Other => "fares best over the hands that the others may hold".into(),
    }
}
