//! A match that the player can go on with shows no other hand, however it is opened.

use std::fs;

use super::*;
use crate::app::screens::Reviewer;
use crate::rules::Seat;
use crate::store;

/// The player passes up a darba that would empty the table, and so has made a mistake.
const UNFINISHED: &str = "match 1v1 dealer=0 seed=1 seats=human,easy\n\
                          deal 1o 3o 6o 12o / 6c 4c 7c 11c\nplay 1 6c\nplay 0 12o\nplay 1 4c\n";

/// How many of the opponent's cards lie face up, once the replay is open.
fn cards_shown(game: &mut TestGame) -> usize {
    game.until("the replay", |game| game.table() == TableKind::Replay);
    game.frames(3);
    let hand = game.faces(|zone| zone == Zone::Hand(Seat::ALL[1]));
    assert_eq!(hand.len(), 4);
    hand.into_iter().flatten().count()
}

#[test]
fn an_unfinished_match_of_ones_own_is_hidden_however_it_is_opened() {
    let mut game = TestGame::new("");
    let save = game.path("history/saved.ronda");
    let copy = game.path("copy.ronda");
    let damaged = game.path("damaged.ronda");
    store::write(&save, UNFINISHED).unwrap();
    store::write(&copy, UNFINISHED).unwrap();
    store::write(&damaged, &format!("{UNFINISHED}play 0 13o")).unwrap();
    *game.clipboard() = UNFINISHED.into();
    game.intend(OpenReplay::File(damaged));

    let from_history = OpenReplay::Own(save.clone());
    for way in [OpenReplay::GoodPart, OpenReplay::Pasted, from_history] {
        game.intend(Nav::Go(Screen::Menu));
        game.intend(way.clone());
        assert_eq!(cards_shown(&mut game), 0, "{way:?}");
        assert_eq!(game.control(Playback::PlayFromHere), None);
        assert_eq!(game.control(CopyRecord), None);
    }

    game.intend(Nav::Go(Screen::Menu));
    let window = game.window;
    game.send(FileDragAndDrop::DroppedFile { window, path_buf: copy.clone() });
    assert_eq!(cards_shown(&mut game), 0, "dropped");

    let open_copy = format!("--open {}", copy.display());
    let mut game = game.restart(&open_copy);
    assert_eq!(cards_shown(&mut game), 0, "--open");

    fs::remove_file(save).unwrap();
    assert_eq!(cards_shown(&mut game.restart(&open_copy)), 4, "someone else's");
}

#[test]
fn the_review_of_an_unfinished_match_keeps_no_puzzle_that_would_hold_its_hands() {
    let mut game = TestGame::new("");
    let save = game.path("history/saved.ronda");
    store::write(&save, UNFINISHED).unwrap();
    game.intend(OpenReplay::Own(save));
    game.until("the review", |game| game.get::<Reviewer>().review.is_some());
    game.frames(2);
    assert!(game.get::<Reviewer>().worst_fault().is_some());
    assert!(!game.path("mistakes").exists());
}
