//! The daily deck: one deck of 2v2, with the same cards and the same players for everyone.

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::civil::Date;

use crate::ai::{Bot, Lineup, bot_seed};
use crate::notation::{Header, Occasion, Player, Record};
use crate::rules::{BySeat, Mode, Setup};
use crate::store::Entry;

/// The profile in the other three seats.
const OTHERS: &str = "hard";

pub fn header(date: Date) -> Header {
    let bot = || Player::Bot(OTHERS.into());
    Header {
        seats: vec![Player::Human, bot(), bot(), bot()],
        occasion: Some(Occasion::Daily(date)),
        ..Setup::new(Mode::TwoVsTwo, seed_of(date)).into()
    }
}

/// The date's digits, such as 20270131.
fn seed_of(date: Date) -> u64 {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    digits.unsigned_abs()
}

/// The lead that the first expert makes of that date's cards, in the player's seat. It never
/// changes, so that a day's mark is the same in every release.
pub fn experts_lead(date: Date) -> Option<i32> {
    let mut record = Record::with_header(header(date)).ok()?;
    let seed = bot_seed(record.header.setup.seed);
    let other = Bot::named(OTHERS, seed)?;
    let mut bots = BySeat::from_fn(|_| other.clone());
    bots[record.header.owner] = Bot::named("first-expert", seed)?;
    let lineup = Lineup::new(bots);
    while !record.is_finished() {
        let action = lineup.next_action(record.game())?;
        record.apply(action).ok()?;
    }
    Some(Entry::unsaved(&record).score.lead())
}

/// The try that counts on a date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstTry {
    pub date: Date,
    pub path: PathBuf,
    /// The player's result. `None` while the deck is unfinished.
    pub lead: Option<i32>,
    /// The expert's lead that it was set against. A record of the first release does not keep it,
    /// and [`experts_lead`] must work it out.
    pub expert: Option<i32>,
}

impl FirstTry {
    /// `None` unless it is the owner's try at a daily deck. One that follows another is marked as
    /// practice when it starts, so no clock can make it the first.
    pub fn of(entry: &Entry) -> Option<Self> {
        let Some(Occasion::Daily(date)) = entry.header.occasion else { return None };
        entry.is_own().then(|| Self {
            date,
            path: entry.path.clone(),
            lead: entry.won.map(|_| entry.score.lead()),
            expert: entry.header.finish.as_ref().and_then(|finish| finish.expert),
        })
    }
}

/// Each date's first try. Two machines may each have had one, and then it is the first to begin.
pub fn first_tries<'a>(entries: impl Iterator<Item = &'a Entry>) -> BTreeMap<Date, FirstTry> {
    let mut tries: Vec<_> = entries.filter_map(FirstTry::of).collect();
    tries.sort_by(|a, b| a.path.file_name().cmp(&b.path.file_name()));
    let mut first_tries = BTreeMap::new();
    for attempt in tries {
        first_tries.entry(attempt.date).or_insert(attempt);
    }
    first_tries
}
