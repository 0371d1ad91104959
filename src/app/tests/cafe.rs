//! The regulars, the tour, the daily deck and the puzzles.

use super::*;
use crate::app::art::Venue;
use crate::app::screens::{CurrentStanding, GiveUp, LastReward, Puzzles, Reviewer};
use crate::cafe::{Topic, rating};

/// With these flags, a player who always plays the leftmost card makes mistakes.
const BADLY_PLAYED: &str = "--seed 2 --speed 30 --mode 2v2";

fn wait_for_review(game: &mut TestGame) {
    game.until("the review", |game| game.get::<Reviewer>().review.is_some());
}

#[test]
fn a_cafe_has_its_own_table_and_a_match_given_up_there_is_lost() {
    let mut game = TestGame::new("--seed 1 --speed 30");
    game.click(Nav::Open(Dialog::Tour));
    game.click(Nav::Open(Dialog::Cafe(1)));
    assert_eq!(game.control(Begin::Cafe(1)), None);
    game.intend(Nav::Open(Dialog::Cafe(0)));
    game.click(Begin::Cafe(0));
    game.until_my_turn();
    assert_eq!(game.get::<Venue>().0.as_deref(), Some("tangier"));
    assert!(game.shows("Ba Allal"));

    game.press(KeyCode::Escape);
    game.click(Nav::Open(Dialog::GiveUp));
    game.click(GiveUp);
    game.until("the rating", |game| game.get::<LastReward>().get().is_some());
    assert!(game.get::<CurrentStanding>().get().unwrap().rating() < rating::FIRST);
    assert_eq!(game.dialog(), Some(Dialog::Result));
}

#[test]
fn the_daily_deck_ends_with_its_deck_and_its_line_names_no_card() {
    let mut game = TestGame::new("--speed 30");
    game.intend(Begin::Daily(jiff::civil::date(2026, 1, 2)));
    assert_eq!(game.control(AskHint), None);
    game.press(KeyCode::Escape);
    assert_eq!(game.dialog(), Some(Dialog::Pause));
    assert_eq!(game.control(Nav::Open(Dialog::GiveUp)), None);
    game.press(KeyCode::Escape);
    game.play_to_the_end(|_| {});
    assert_eq!(game.cards_played(), 10);

    game.until("the expert's score", |game| game.shows("Copy your result"));
    // The button's intent holds the very text that is in question, so it is found by its type.
    let copy = game.get::<Hotspots>().iter().find(|spot| format!("{spot:?}").contains("CopyText"));
    game.click_at(copy.unwrap().rect.center());
    game.frames(3);
    let copied = game.clipboard();
    assert!(copied.starts_with("Ronda, daily deck of 2026-01-02: "), "{copied}");

    game.press(KeyCode::Enter);
    assert_eq!((game.screen(), game.dialog()), (Screen::Menu, Some(Dialog::Daily)));
    assert!(game.shows("January 2026"));
}

#[test]
fn a_mistake_comes_back_as_a_puzzle() {
    let mut game = TestGame::new(BADLY_PLAYED);
    game.play_to_the_end(|_| {});
    wait_for_review(&mut game);
    let mut game = game.restart("");
    game.click(Nav::Open(Dialog::Puzzles));
    let count = game.get::<Puzzles>().count(Topic::Own, game.get::<Preferences>());
    assert_eq!(count.solved, 0);
    assert!(count.total > 0);
}

#[test]
fn a_friends_record_brings_no_mistakes_of_the_players() {
    let mut friend = TestGame::new(BADLY_PLAYED);
    friend.play_to_the_end(|_| {});
    let mut game = TestGame::new("");
    *game.clipboard() = friend.record().to_string();
    game.intend(OpenReplay::Pasted);
    wait_for_review(&mut game);
    assert!(game.get::<Reviewer>().worst_fault().is_some());
    assert!(!game.path("mistakes").exists());
}
