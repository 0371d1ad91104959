//! The daily deck: one deck of 2v2, with the same cards and the same players for everyone.

use jiff::civil::Date;

use crate::ai::{Bot, Lineup, bot_seed};
use crate::notation::{Header, Occasion, Player, Record};
use crate::rules::{BySeat, Mode, Seat, Setup};
use crate::store::Entry;

const OTHERS: &str = "hard";

pub fn header(date: Date) -> Header {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let others = std::iter::repeat_n(Player::Bot(OTHERS.into()), 3);
    Header {
        seats: [Player::Human].into_iter().chain(others).collect(),
        occasion: Some(Occasion::Daily(date)),
        ..Setup::new(Mode::TwoVsTwo, digits.unsigned_abs()).into()
    }
}

/// The lead that the built-in expert makes of that date's cards, in the player's seat.
pub fn experts_lead(date: Date) -> Option<i32> {
    let mut record = Record::with_header(header(date)).ok()?;
    let seed = bot_seed(record.header.setup.seed);
    let (expert, other) = (Bot::named("expert", seed)?, Bot::named(OTHERS, seed)?);
    let lineup = Lineup::new(BySeat::from_fn(|seat| {
        if seat == Seat::ALL[0] { &expert } else { &other }.clone()
    }));
    while !record.is_finished() {
        record.apply(lineup.next_action(record.game())?).ok()?;
    }
    Some(lead(&Entry::unsaved(&record)))
}

pub fn lead(entry: &Entry) -> i32 {
    i32::from(entry.score[0]) - i32::from(entry.score[1])
}

/// The try that counts, finished or not.
pub fn first_try<'a>(
    date: Date,
    mut oldest_first: impl Iterator<Item = &'a Entry>,
) -> Option<&'a Entry> {
    oldest_first
        .find(|entry| entry.header.occasion == Some(Occasion::Daily(date)) && entry.is_own())
}
