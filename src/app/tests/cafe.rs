//! The regulars, the tour, the daily deck and the puzzles.

use super::*;
use crate::app::art::Venue;
use crate::app::hud::{Faces, TableTalk};
use crate::app::play::{Dictate, Link, Manner, PlayCard};
use crate::app::screens::{GiveUp, Puzzles, Reviewer, Solve, Standing};
use crate::cafe::Topic;
use crate::host::Host;
use crate::notation::Record;

#[test]
fn no_face_or_word_depends_on_a_hidden_card() {
    let watched = |hands: &str| {
        let mut game = Sitting::new("");
        let record =
            Record::read("match 2v2 dealer=3 seats=human,allal,zhor,ines".as_bytes()).unwrap();
        let rules = Rules::new(Link::to(Host::scripted(record)), Manner::ALONE).unwrap();
        rules.put_on_table(&mut game.app.world_mut().commands());
        game.app.insert_resource(Clock::default());
        game.intend(Nav::Go(Screen::Match));
        let mut seen = Vec::new();
        for line in
            format!("deal 5o 1o 2o 3o / {hands};play 0 5o;play 1 5c;play 2 5e;play 3 5b").split(';')
        {
            game.app.world_mut().trigger(Dictate(line.parse().unwrap()));
            for _ in 0..120 {
                game.frames(1);
                seen.push((game.get::<Faces>().moods, game.get::<TableTalk>().said.clone()));
            }
        }
        seen
    };
    let poor = watched("5c 1c 2c 3c / 5e 1e 2e 3e / 5b 1b 2b 3b");
    assert_eq!(poor, watched("5c 12o 12c 12e / 5e 7o 7c 11o / 5b 10o 10c 10e"));
    assert!(poor.last().unwrap().1.iter().any(|key| key.contains("-answer")), "{:?}", poor.last());
}

#[test]
fn a_cafe_has_its_own_table_and_a_match_given_up_there_is_lost() {
    let mut game = Sitting::new("--seed 1 --speed 30");
    game.click(Nav::Open(Dialog::Tour));
    game.click(Nav::Open(Dialog::Cafe(1)));
    assert!(game.control(Begin::Cafe(1)).is_none());
    game.intend(Nav::Open(Dialog::Cafe(0)));
    game.click(Begin::Cafe(0));
    game.until_my_turn();
    assert!(game.get::<Venue>().0 == Some("tangier") && game.shows("Ba Allal"));
    game.press(KeyCode::Escape);
    game.click(Nav::Open(Dialog::GiveUp));
    game.click(GiveUp);
    game.until("the rating", |game| !game.get::<Standing>().ratings.is_empty());
    assert!(game.get::<Standing>().rating() < crate::cafe::rating::FIRST);
    assert_eq!(game.dialog(), Some(Dialog::Result));
}

#[test]
fn the_daily_deck_ends_with_its_deck_and_its_line_names_no_card() {
    let mut game = Sitting::new("--speed 30");
    game.intend(Begin::Daily(jiff::civil::date(2026, 1, 2)));
    assert!(game.control(AskHint).is_none());
    game.press(KeyCode::Escape);
    assert!(game.dialog().is_some() && game.control(Nav::Open(Dialog::GiveUp)).is_none());
    game.press(KeyCode::Escape);
    game.play_to_the_end(|_| {});
    assert_eq!(game.cards_played(), 10);
    game.until("the expert's score", |game| game.shows("Copy your result"));
    let is_copy = |spot: &&_| format!("{spot:?}").contains("CopyText");
    game.click_at(game.get::<Hotspots>().iter().find(is_copy).unwrap().rect.center());
    game.frames(3);
    assert!(
        game.clipboard().starts_with("Ronda, daily deck of 2026-01-02: "),
        "{}",
        game.clipboard()
    );
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_until_it_is_answered_right_at_once() {
    let mut game = Sitting::new("--seed 2 --speed 30 --mode 2v2");
    game.play_to_the_end(|_| {});
    game.until("the review", |game| game.get::<Reviewer>().review.is_some());
    let mut game = game.restart("");
    game.click(Nav::Open(Dialog::Today));
    let count = |game: &Sitting| game.get::<Puzzles>().count(Topic::Own, game.get());
    let (done, all) = count(&game);
    assert!(done == 0 && all > 0);

    game.click(Solve(Topic::Own));
    game.until_my_turn();
    let best = game.get::<Puzzles>().best();
    let wrong = game.hand().into_iter().find(|card| card.rank() != best.rank()).unwrap();
    game.intend(PlayCard(wrong));
    game.seconds(1.0);
    assert!(game.shows("Not that one") && game.mark_of(best) == Mark::Advised);
    game.intend(PlayCard(best));
    assert!(!game.shows("Not that one"));
    assert_eq!(count(&game), (0, all));
    for _ in 0..all {
        game.click(Solve(Topic::Own));
        game.until_my_turn();
        game.intend(PlayCard(game.get::<Puzzles>().best()));
    }
    assert_eq!(count(&game), (all, all));
}

#[test]
fn the_history_shows_no_other_hand_of_a_match_that_can_be_continued() {
    let mut game = at_my_turn(PLAIN);
    game.intend(Nav::Open(Dialog::History));
    game.until("the history", |game| game.shows("Unfinished"));
    game.click(OpenReplay::Own(game.path("current/saved.ronda")));
    assert_eq!(game.screen(), Screen::Replay);
    assert_eq!(game.faces(|zone| zone == Zone::Hand(crate::rules::Seat::ALL[1])), [None; 4]);
}

#[test]
fn a_friends_record_brings_no_mistakes_of_the_players() {
    let mut friend = Sitting::new("--seed 2 --speed 30 --mode 2v2");
    friend.play_to_the_end(|_| {});
    let mut game = Sitting::new("");
    *game.clipboard() = friend.record().to_string();
    game.intend(OpenReplay::Pasted);
    game.until("the review", |game| game.get::<Reviewer>().review.is_some());
    assert!(game.get::<Reviewer>().worst().is_some() && !game.path("mistakes").exists());
}

#[test]
fn an_old_match_that_is_given_up_shows_its_own_change_of_rating() {
    let mut game = at_my_turn(&PLAIN.replace("seed=1", "seed=1 seats=human,easy"));
    let later_win = "match 1v1 dealer=0 score=20-0 seats=human,expert;deal 1o 2o 3o 4o / 1c 5c 6c 7c;play 1 1c;play 0 1o";
    crate::store::write(&game.path("history/taken-later.ronda"), &later_win.replace(';', "\n"))
        .unwrap();
    game.intend(GiveUp);
    game.until("the rating", |game| game.shows("Your rating"));
    assert!(game.shows("(−"));
}
