//! The regulars, the tour, the daily deck and the puzzles.

use super::*;
use crate::app::art::Venue;
use crate::app::play::PlayCard;
use crate::app::screens::{
    CurrentStanding, GiveUp, LastReward, OpenPuzzle, Puzzles, Reviewer, StartPuzzle,
};
use crate::cafe::{Topic, rating};
use crate::rules::Card;

/// With these flags, a player who always plays the leftmost card makes mistakes.
const BADLY_PLAYED: &str = "--seed 2 --speed 30 --mode 2v2";

fn wait_for_review(game: &mut TestGame) {
    game.until("the review", |game| game.get::<Reviewer>().review.is_some());
}

/// Sets the next of the player's own mistakes, and gives its best card.
fn start_own_puzzle(game: &mut TestGame) -> Card {
    game.click(StartPuzzle(Topic::Own));
    game.until_my_turn();
    game.get::<OpenPuzzle>().puzzle.best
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

    game.click(Nav::MenuWith(Dialog::Today));
    assert_eq!(game.screen(), Screen::Menu);
    assert_eq!(game.dialog(), Some(Dialog::Today));
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_until_it_is_answered_right_at_once() {
    let mut game = TestGame::new(BADLY_PLAYED);
    game.play_to_the_end(|_| {});
    wait_for_review(&mut game);
    let mut game = game.restart("");
    game.click(Nav::Open(Dialog::Puzzles));
    let count =
        |game: &TestGame| game.get::<Puzzles>().count(Topic::Own, game.get::<Preferences>());
    let at_first = count(&game);
    assert_eq!(at_first.solved, 0);
    assert!(at_first.total > 0);

    let best = start_own_puzzle(&mut game);
    let wrong = game.hand().into_iter().find(|card| card.rank() != best.rank()).unwrap();
    game.intend(PlayCard(wrong));
    game.seconds(1.0);
    assert!(game.shows("Not that one"));
    assert_eq!(game.mark_of(best), Mark::Advised);
    game.intend(PlayCard(best));
    assert!(!game.shows("Not that one"));
    assert_eq!(count(&game), at_first);

    for _ in 0..at_first.total {
        let best = start_own_puzzle(&mut game);
        game.intend(PlayCard(best));
    }
    assert_eq!(count(&game).solved, at_first.total);
    assert_eq!(count(&game).total, at_first.total);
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
