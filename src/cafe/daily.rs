//! The daily deck: one deck of 2v2, with the same cards and the same players for everyone.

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

/// The lead that the built-in expert makes of that date's cards, in the player's seat.
pub fn experts_lead(date: Date) -> Option<i32> {
    let mut record = Record::with_header(header(date)).ok()?;
    let seed = bot_seed(record.header.setup.seed);
    let other = Bot::named(OTHERS, seed)?;
    let mut bots = BySeat::from_fn(|_| other.clone());
    bots[record.header.owner] = Bot::named("expert", seed)?;
    let lineup = Lineup::new(bots);
    while !record.is_finished() {
        let action = lineup.next_action(record.game())?;
        record.apply(action).ok()?;
    }
    Some(lead(&Entry::unsaved(&record)))
}

pub fn lead(entry: &Entry) -> i32 {
    entry.score.lead()
}

/// The try that counts, finished or not.
pub fn first_try<'a>(
    date: Date,
    mut oldest_first: impl Iterator<Item = &'a Entry>,
) -> Option<&'a Entry> {
    oldest_first
        .find(|entry| entry.header.occasion == Some(Occasion::Daily(date)) && entry.is_own())
}
