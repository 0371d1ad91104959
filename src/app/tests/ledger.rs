//! The ledger of past matches, and the daily deck's calendar.

use jiff::civil::{Date, date};

use super::*;
use crate::app::screens::{PastMatches, ShowDay, Spread, TurnTo};
use crate::store;

/// A game that has read these records, with this dialog open.
fn with_history(dialog: Dialog, records: &[&str]) -> TestGame {
    let mut game = TestGame::new("");
    for (number, lines) in records.iter().enumerate() {
        let path = game.path(format!("history/20250101-20000{number}-0000000.ronda"));
        store::write(&path, &lines.replace(';', "\n")).unwrap();
    }
    game.intend(Nav::Open(dialog));
    game.until("the history", |game| game.get::<PastMatches>().is_up_to_date());
    game.frames(3);
    game
}

/// A daily deck that ended with this score, against the expert's lead of 3.
fn daily(day: Date, score: &str) -> String {
    let finish = "ended=2025-01-01T20:00:00Z expert=3";
    format!(
        "match 2v2 format=3 score={score} seats=human,hard,hard,hard daily={day} given-up=on {finish}"
    )
}

#[test]
fn a_row_names_the_cafe_the_daily_deck_or_the_people_and_shows_the_ratings_change() {
    let chosen = "match 2v2 format=3 seats=human,zhor,hard,easy faces=,,,larbi";
    let friends = "match 1v1 seats=human,human names=Salma,Nour";
    let daily = daily(date(2024, 12, 31), "9-5");
    let mut game = with_history(Dialog::History, &[WIN_AT_TANGIER, chosen, friends, &daily]);
    let expected = [
        "The Two Seas, Tangier",
        "Lalla Zhor and Larbi",
        "1 January 2025 · Easy",
        "Nour",
        "Daily deck, 31 December",
        // 48 × (1 − 1 ÷ (1 + 10^((1270 − 1530) ÷ 400))) is 8.8.
        "+9",
        "1409",
    ];
    for words in expected {
        assert!(game.shows(words), "{words}");
    }
}

#[test]
fn the_page_of_the_shuffle_tells_nothing_of_a_match_that_can_be_continued() {
    let rich_hand = "match 1v1 seats=human,easy;deal 1o 2o 3o 4o / 5o 5c 5e 6o";
    let mut game = with_history(Dialog::History, &[WIN_AT_TANGIER, rich_hand]);
    game.click(TurnTo(Spread::Play));
    assert!(game.shows("Deals so far: 1."));
    // Two hands of four from a whole deck hold 2 × 37,800 ÷ 91,390 rondas.
    assert!(game.shows("Chance predicts 0.8 for each side"));
    assert!(game.shows("Too early"));
}

#[test]
fn the_calendar_has_each_days_first_try_and_leaves_a_missed_day_open() {
    let today = jiff::Zoned::now().date();
    let played = today.first_of_month().yesterday().unwrap();
    let missed = played.yesterday().unwrap();
    let mut game = with_history(Dialog::Daily, &[&daily(played, "12-5"), &daily(played, "2-20")]);
    assert!(game.shows("The daily deck"));
    assert!(game.control(Begin::Daily(today)).is_some());
    assert_eq!(game.control(ShowDay(today.tomorrow().unwrap())), None);

    game.click(ShowDay(played));
    assert!(game.shows("+7") && game.shows("+3") && game.shows("You beat the expert!"));
    assert!(!game.shows("−18"));
    game.click(ShowDay(missed));
    game.click(Begin::Daily(missed));
    assert!(game.record().header.to_string().contains(&format!("daily={missed}")));
}
