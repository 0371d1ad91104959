//! The review, and puzzles from their question to their last card.

use bevy::a11y::AccessibilityRequested;

use super::*;
use crate::app::play::PlayCard;
use crate::app::reader::Tree;
use crate::app::screens::{LookAt, OpenPuzzle, Puzzles, Reviewer, StartPuzzle, WatchCard};
use crate::app::widgets::without_direction_marks;
use crate::cafe::Topic;
use crate::rules::{Action, Phase, Seat};
use crate::store;

/// The player has passed up a darba that would have won, and has then been given another.
const WON_AFTER_A_BLUNDER: &str = "match 1v1 dealer=0 score=20-20
    deal 5c 3o 6o 11o / 5o 1o 6c 12o
    play 1 5o
    play 0 3o
    play 1 6c
    play 0 6o";

/// A mistake of the player's, in which the 5 makes a darba and a missa.
const MISTAKE: &str = include_str!("../../../tests/formats/mistake-v1.ronda");

/// The words on screen, without the marks round each name.
fn words_on_screen(game: &mut TestGame) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, game.get::<Canvas>().size);
    game.texts_in(window).iter().map(|text| without_direction_marks(text)).collect()
}

/// What a screen reader is told of the screen.
fn names_heard(game: &mut TestGame) -> Vec<String> {
    game.get::<AccessibilityRequested>().set(true);
    game.frames(3);
    game.get::<Tree>().items().iter().map(|node| node.item.name.clone()).collect()
}

#[test]
fn a_review_says_which_card_is_which_and_leads_to_the_moment() {
    let mut game = TestGame::new("");
    *game.clipboard() = WON_AFTER_A_BLUNDER.into();
    game.intend(OpenReplay::Pasted);
    game.until("the review", |game| game.get::<Reviewer>().review.is_some());
    game.click(Nav::Open(Dialog::Review));
    for words in ["Played", "Better", "The cards", "Your play", "The others"] {
        assert!(game.shows(words), "{words}");
    }
    let both_cards = "Played: 3 of coins · Better: 5 of cups";
    assert!(names_heard(&mut game).iter().any(|name| name.contains(both_cards)));

    game.click(LookAt(2));
    assert_eq!(game.dialog(), None);
    assert_eq!(game.mark_of(card("3o")), Mark::Faulted);
    assert_eq!(game.mark_of(card("5c")), Mark::Advised);
    let comment = "with the 3. The 5 wins the match.";
    assert!(words_on_screen(&mut game).iter().any(|text| text.contains(comment)));
}

#[test]
fn a_hint_begins_with_what_the_player_could_have_counted() {
    let mut game = at_my_turn(
        "match 2v2 dealer=3;deal 4o 4c 4e 12e / 1o 2o 3o 5o / 1c 2c 3c 5c / 1e 2e 3e 5e;announce 0 4",
    );
    game.intend(AcceptHint);
    game.until("the hint", |game| game.get::<Hint>().advice.is_some());
    game.frames(3);
    let words = words_on_screen(&mut game);
    let hint = words.iter().find(|text| text.contains("still out")).expect("a fact");
    assert!(hint.starts_with("Three 12s are still out"), "{hint}");
    assert!(!hint.contains('%'), "{hint}");
}

/// A game whose only mistake to solve is [`MISTAKE`], with the list of puzzles open.
fn with_a_mistake() -> TestGame {
    let mut game = TestGame::new("");
    store::write(&game.path("mistakes/own-1.ronda"), MISTAKE).unwrap();
    game.intend(Nav::Open(Dialog::Puzzles));
    game
}

fn answer(game: &mut TestGame, name: &str) {
    game.intend(StartPuzzle(Topic::Own));
    game.until_my_turn();
    game.intend(PlayCard(card(name)));
    game.until("the hands turn over", |game| game.table() == TableKind::Solution);
    game.frames(3);
}

fn solved(game: &TestGame) -> usize {
    game.get::<Puzzles>().count(Topic::Own, game.get::<Preferences>()).solved
}

/// Waits until the round has been played out after this answer.
fn watch_to_the_end(game: &mut TestGame, name: &str) {
    let answer = Action::Play { seat: PLAYER, card: card(name) };
    game.until(name, |game| {
        let is_settled = game.record().game().board().phase() == Phase::Deal;
        is_settled && game.is_idle() && game.record().actions()[2] == answer
    });
}

#[test]
fn after_a_wrong_answer_the_hands_turn_over_and_both_cards_play_on() {
    let mut game = with_a_mistake();
    answer(&mut game, "3o");
    let theirs = game.faces(|zone| zone == Zone::Hand(Seat::ALL[1]));
    assert_eq!(theirs.iter().flatten().count(), 3);
    assert!(game.shows("Not the 3."));
    assert_eq!(game.mark_of(card("3o")), Mark::Faulted);
    assert_eq!(game.mark_of(card("5c")), Mark::Advised);

    watch_to_the_end(&mut game, "3o");
    let deal = game.record().actions()[0];
    watch_to_the_end(&mut game, "5c");
    assert_eq!(game.record().actions()[0], deal);
    game.seconds(10.0);
    assert_eq!(game.record().game().board().phase(), Phase::Deal);
    assert!(game.shows("Not the 3."));

    game.click(WatchCard(card("3o")));
    watch_to_the_end(&mut game, "3o");
}

#[test]
fn a_right_answer_counts() {
    let mut game = with_a_mistake();
    answer(&mut game, "5c");
    assert!(game.shows("Right!"));
    assert_eq!(solved(&game), 1);
}

#[test]
fn a_missed_puzzle_gives_no_credit_that_day_even_after_a_restart() {
    let mut game = with_a_mistake();
    answer(&mut game, "3o");
    assert_eq!(game.control(StartPuzzle(Topic::Own)), None);

    let mut game = game.restart("");
    game.intend(Nav::Open(Dialog::Puzzles));
    answer(&mut game, "5c");
    assert!(game.get::<OpenPuzzle>().answer.is_some());
    assert_eq!(solved(&game), 0);
}

#[test]
fn a_puzzles_slate_counts_the_cards_that_are_out_and_names_no_deck() {
    let mut game = with_a_mistake();
    game.intend(StartPuzzle(Topic::Own));
    game.until_my_turn();
    assert!(!game.shows("Deck 1"));
    let spoken = names_heard(&mut game);
    // One 5 is on the table and one in the hand, which also has a 3.
    for count in ["Rank 5: 2 still out", "Rank 3: 3 still out", "Rank 1: 4 still out"] {
        assert!(spoken.iter().any(|name| name == count), "{count} in {spoken:?}");
    }
}
