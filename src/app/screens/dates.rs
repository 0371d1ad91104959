//! Dates in words.

use jiff::civil::Date;

use crate::app::words::{Words, say};

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

fn month_name(words: &Words, date: Date) -> String {
    say!(words, &format!("month-{}", date.month()))
}

/// Such as "31 January".
pub fn day_and_month(words: &Words, date: Date) -> String {
    say!(words, "date-day-month", day = date.day(), month = month_name(words, date))
}

/// Such as "January 2027".
pub fn month_and_year(words: &Words, date: Date) -> String {
    say!(words, "date-month-year", month = month_name(words, date), year = date.year())
}

/// Such as "31 January 2027".
pub fn whole_date(words: &Words, date: Date) -> String {
    say!(words, "date-day-month", day = date.day(), month = month_and_year(words, date))
}

pub fn weekday(words: &Words, date: Date) -> String {
    say!(words, &format!("weekday-{}", date.weekday().to_monday_one_offset()))
}
