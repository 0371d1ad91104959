//! Home, a first launch, the tour, and what a win brings.

use super::*;
use crate::app::art::Venue;
use crate::app::fx::{Cue, Sound};
use crate::app::play::PlayCard;
use crate::app::screens::{CurrentStanding, LastReward, Welcome};
use crate::rules::RuleSet;
use crate::store::Change;

/// The player's next card, a 1, makes a darba that wins at Tangier by 31 to 2.
const ABOUT_TO_WIN_TANGIER: &str = include_str!("../../../scripts/gallery/tangier.ronda");

fn after_winning_tangier() -> TestGame {
    let mut game = at_my_turn(ABOUT_TO_WIN_TANGIER);
    game.intend(PlayCard(card("1o")));
    game.until("the result", |game| game.dialog() == Some(Dialog::Result));
    game.until("the reward", |game| game.get::<LastReward>().get().is_some());
    game
}

fn chimes(game: &TestGame) -> usize {
    game.cues.try_iter().filter(|cue| matches!(cue, Cue::Play { sound: Sound::Chime, .. })).count()
}

#[test]
fn a_first_launch_asks_once_and_leads_to_a_lesson_or_a_table() {
    for (answer, table) in [
        (Welcome::Teach, TableKind::Lesson),
        (Welcome::Deal, ALONE),
        (Welcome::LookAround, TableKind::Empty),
    ] {
        let mut game = TestGame::first_launch("");
        assert_eq!(game.control(Begin::New), None);
        game.click(answer);
        assert_eq!(game.table(), table);

        let mut again = TestGame::loaded(game.files_as_they_are(), "");
        assert!(!again.shows("Do you know Ronda?"), "{answer:?}");
        assert!(again.control(Begin::New).is_some());
    }
}

#[test]
fn a_player_of_an_earlier_release_is_not_asked() {
    let game = at_my_turn(PLAIN);
    assert!(!TestGame::loaded(game.files_as_they_are(), "").shows("Do you know Ronda?"));
}

#[test]
fn play_says_when_its_rules_are_not_standard() {
    let mut game = TestGame::new("");
    assert!(!game.shows("House rules"));
    game.intend(Set(Change::Rules(RuleSet { challenges: false, ..default() })));
    assert!(game.shows("House rules"));
}

#[test]
fn a_win_lands_its_stars_one_by_one_shows_its_prizes_and_leads_on() {
    let mut game = after_winning_tangier();
    for _ in 0..2 {
        game.until("a star", |game| chimes(game) == 1);
    }
    game.seconds(4.0);
    assert_eq!(chimes(&game), 0);
    for prize in ["This table is yours", "card back", "Ba Allal", "Inès"] {
        assert!(game.shows(prize), "{prize}");
    }

    game.press(KeyCode::Enter);
    assert_eq!((game.screen(), game.dialog()), (Screen::Menu, Some(Dialog::Tour)));
    game.seconds(1.0);
    game.press(KeyCode::Enter);
    assert_eq!(game.dialog(), Some(Dialog::Cafe(1)));
    assert_eq!(game.get::<Venue>().0.as_deref(), Some("chaouen"));
}

#[test]
fn home_remembers_a_win_after_a_restart() {
    let mut fresh = TestGame::new("");
    fresh.until("the standing", |game| game.shows("Tangier"));

    let mut game = after_winning_tangier().restart("");
    game.until("the standing", |game| game.get::<CurrentStanding>().get().is_some());
    game.frames(3);
    let standing = game.get::<CurrentStanding>().get().unwrap();
    assert_eq!(standing.star_count(), 2);
    let rating = standing.rating().round().to_string();
    assert!(game.shows(&rating) && game.shows("Chefchaouen") && !game.shows("Tangier"));
}

#[test]
fn a_habit_is_told_only_once_the_player_has_met_its_regular() {
    const HABIT: &str = "He forgets which cards have gone";
    for (mut game, is_told) in [(TestGame::new(""), false), (after_winning_tangier(), true)] {
        game.intend(Nav::MenuWith(Dialog::Cafe(0)));
        game.until("the goals", |game| game.shows("Win the match"));
        assert_eq!(game.shows(HABIT), is_told);
    }
}

#[test]
fn the_best_moment_is_a_play_of_the_players_own() {
    let mut game =
        at_my_turn("match 1v1 dealer=0 score=20-0;deal 5o 1o 3o 6o / 5c 2c 4c 7c;play 1 5c");
    game.intend(PlayCard(card("5o")));
    game.until("the result", |game| game.dialog() == Some(Dialog::Result));
    game.frames(3);
    assert!(game.shows("The best moment"));

    let partners_darba = "match 2v2 dealer=0 score=40-0;\
        deal 1o 3o 6o 12o / 5c 2c 4c 7c / 5e 1e 2e 3e / 11b 6b 7b 10b;play 1 5c;play 2 5e";
    let mut game = TestGame::at(partners_darba);
    game.until("the result", |game| game.dialog() == Some(Dialog::Result));
    game.frames(3);
    assert!(game.shows("Victory") && !game.shows("The best moment"));
}
