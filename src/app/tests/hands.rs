//! The player's hands, careful and careless.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Escape, KeyC, KeyR, Space};
use bevy::prelude::*;
use bevy::window::WindowOccluded;

use super::agreement::assert_agrees;
use super::sitting::Sitting;
use crate::app::play::{Hint, Seats};
use crate::app::shell::{Clock, Dialog, Intent};
use crate::app::table::{Layout, Marks, PLAYER};
use crate::rules::{Action, Card, Phase, Rank, Seat};

const RIVAL: Seat = Seat::ALL[1];
const PLAIN: &str = "match 1v1 dealer=1 seed=1;deal 1o 3o 6o 12o / 2c 4c 7c 11c";
/// The rival has played two 5s without a word, and the player holds the round's last card.
const HIDDEN_PAIR: &str = "match 1v1 dealer=0 seed=1;deal 1o 3o 10o 12o / 5c 5e 7c 2c;\
    play 1 5c;play 0 1o;play 1 7c;play 0 3o;play 1 5e;play 0 10o;play 1 2c";

fn at_my_turn(lines: &str) -> Sitting {
    let mut game = Sitting::at(lines);
    game.until_my_turn();
    game
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn rank(number: u8) -> Rank {
    Rank::new(number).unwrap()
}

fn has_done(game: &Sitting, action: Action) -> bool {
    game.record().actions().contains(&action)
}

/// Asserts that of all that was tried only these cards were played, and that the match goes on.
fn assert_played_only(game: &mut Sitting, cards: &[&str]) {
    game.frames(2);
    game.point_at(Vec2::ONE);
    game.until_my_turn();
    game.seconds(2.0);
    assert_eq!(game.cards_played(), cards.len());
    assert!(cards.iter().all(|c| has_done(game, Action::Play { seat: PLAYER, card: card(c) })));
    game.assert_no_card_is_stranded();
    assert_agrees(game);
}

#[test]
fn mashed_keys_play_one_card() {
    let mut game = at_my_turn(PLAIN);
    for _ in 0..6 {
        [Digit2, Digit1, Space, Digit4, Digit3].into_iter().for_each(|k| game.type_key(k, None));
        game.frames(1);
    }
    assert_played_only(&mut game, &["3o"]);
}

#[test]
fn a_triple_click_plays_one_card_even_if_the_turn_comes_straight_back() {
    let mut game = Sitting::at(PLAIN).restart("--resume --speed 1000");
    game.until_my_turn();
    let spot = game.spot_of(card("3o"));
    for _ in 0..3 {
        game.click_at(spot);
        game.seconds(0.2);
    }
    assert_played_only(&mut game, &["3o"]);
}

#[test]
fn a_click_on_a_card_in_flight_plays_nothing() {
    let mut game = Sitting::new("--mode 1v1 --seed 1");
    game.until("a card is dealt", |game| !game.hand().is_empty());
    while !game.is_idle() {
        let spot = game.spot_of(game.hand()[0]);
        game.click_at(spot);
        game.frames(1);
    }
    assert_played_only(&mut game, &[]);
}

#[test]
fn a_drag_plays_a_card_only_if_it_is_dropped_on_the_table() {
    let mut game = at_my_turn(PLAIN);
    let (from, table) = (game.spot_of(card("6o")), game.get::<Layout>().middle());
    for (to, played) in [(Vec2::splat(-40.0), &[][..]), (from + 30.0, &[]), (table, &["6o"])] {
        game.point_at(from);
        game.button(Pressed);
        game.point_at(table);
        game.frames(2);
        assert!(game.spot_of(card("6o")).distance(table) < 1.0);
        game.point_at(to);
        game.button(Released);
        assert_played_only(&mut game, played);
    }
}

#[test]
fn resizing_or_minimising_in_mid_deal_strands_no_card_and_shifts_no_click() {
    let mut game = Sitting::new("--mode 2v2 --seed 1");
    game.until("a card is dealt", |game| !game.hand().is_empty());
    for (width, height) in [(960, 600), (0, 0), (1900, 1000), (1000, 980)] {
        game.resize(width, height);
        game.send(WindowOccluded { window: game.window, occluded: width == 0 });
        game.frames(2);
    }
    assert_played_only(&mut game, &[]);
    let last = *game.hand().last().unwrap();
    let spot = game.spot_of(last);
    game.click_at(spot);
    assert_played_only(&mut game, &[&last.to_string()]);
}

#[test]
fn number_keys_go_by_position_on_any_layout() {
    let mut game = at_my_turn(PLAIN);
    game.type_key(Digit2, Some("é"));
    assert_played_only(&mut game, &["3o"]);
}

#[test]
fn hovering_shows_what_a_card_would_take() {
    let run = "match 1v1 dealer=0 seed=1;deal 1o 7o 6o 12o / 6c 4c 7e 11c;play 1 6c;play 0 7o;\
        play 1 11c";
    let mut game = at_my_turn(run);
    let spot = game.spot_of(card("6o"));
    game.point_at(spot);
    game.frames(2);
    assert_eq!(game.get::<Marks>().takes, [card("6c"), card("7o")].into_iter().collect());
    assert!(game.shows("Takes 2 cards"));
}

#[test]
fn two_pairs_have_two_buttons_and_r_takes_the_higher_first() {
    let mut game = at_my_turn("match 1v1 dealer=1 seed=1;deal 2o 2c 7o 7c / 1c 4c 6c 11c");
    assert!(game.control(&Intent::Announce(Some(rank(7)))).is_some());
    game.press(KeyR);
    assert!(has_done(&game, Action::Announce { seat: PLAYER, rank: rank(7) }));
    game.click(Intent::Announce(Some(rank(2))));
    assert!(has_done(&game, Action::Announce { seat: PLAYER, rank: rank(2) }));
    game.press(KeyR);
    assert!(game.shows("no pair to announce"));
}

#[test]
fn a_hint_marks_a_card_and_says_why() {
    let mut game =
        at_my_turn("match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 6c 4c 7c 11c;play 1 6c");
    game.click(Intent::Hint);
    game.until("the hint", |game| game.get::<Hint>().advice.is_some());
    game.frames(2);
    assert_eq!(game.get::<Marks>().advised, Some(card("6o")));
    assert!(game.shows("The 6 of coins makes a darba"));
}

fn in_challenge_window() -> Sitting {
    let mut game = at_my_turn(HIDDEN_PAIR);
    game.press(Digit1);
    game.until("the window opens", |game| game.get::<Seats>().countdown().is_some());
    game
}

#[test]
fn only_a_fresh_press_of_space_closes_the_challenge_window() {
    let mut game = in_challenge_window();
    game.press(Space);
    game.press(KeyR);
    assert!(game.shows("no pair to announce") && game.shows("Last call"));
    game.seconds(0.5);
    assert_eq!(game.record().game().board().phase(), Phase::Settle);
    game.press(Space);
    assert!(has_done(&game, Action::Settle));
}

#[test]
fn the_picker_stops_the_countdown_and_catches_a_hidden_pair() {
    let mut game = in_challenge_window();
    game.press(KeyC);
    game.seconds(20.0);
    game.press(Escape);
    game.click(Intent::Open(Dialog::Picker(RIVAL)));
    game.press(Digit5);
    assert!(game.record().game().board().caught(RIVAL).contains(rank(5)));
}

#[test]
fn a_wrong_guess_bars_the_player_in_plain_sight() {
    let mut game = at_my_turn(HIDDEN_PAIR);
    game.press(KeyC);
    game.click(Intent::Challenge(RIVAL, rank(7)));
    game.until_my_turn();
    game.frames(2);
    assert!(game.record().game().board().is_barred(PLAYER));
    assert_eq!(game.control(&Intent::Open(Dialog::Picker(RIVAL))), None);
    assert!(game.shows("Barred"));
}

#[test]
fn the_partner_leaves_a_catch_to_the_player_until_the_window_is_about_to_close() {
    let mut game = at_my_turn(
        "match 2v2 dealer=0 seed=1;deal 1o 3o 10o 12o / 5c 5e 7c 2c / 1c 3c 4c 6c / 2e 4e 6e 11e;\
        play 1 5c;play 2 1c;play 3 11e;play 0 3o;play 1 7c;play 2 4c;play 3 2e;play 0 10o;\
        play 1 5e;play 2 3c;play 3 6e;play 0 1o;play 1 2c;play 2 6c;play 3 4e",
    );
    game.seconds(10.0);
    game.press(Digit1);
    game.until("the catch", |game| !game.record().game().board().caught(RIVAL).is_empty());
    let (left, length) = game.get::<Seats>().countdown().unwrap();
    assert!(left < length / 2.0, "{left} of {length} seconds were left");
}

#[test]
fn a_click_after_a_resize_lands_where_the_resting_mouse_now_is() {
    let mut game = at_my_turn(PLAIN);
    let spot = game.spot_of(card("1o"));
    game.point_at(spot);
    game.frames(2);
    game.resize(1920, 1080);
    game.frames(3);
    game.button(Pressed);
    game.button(Released);
    assert_played_only(&mut game, &[]);
}

#[test]
fn a_second_digit_in_the_picker_or_a_keypad_arrow_plays_no_card() {
    let mut game = at_my_turn(PLAIN);
    game.press(KeyCode::Numpad4);
    game.press(KeyC);
    game.press(Digit1);
    game.press(Digit2);
    assert_played_only(&mut game, &[]);
}

#[test]
fn the_ronda_button_pulses_under_the_pointer_and_then_lets_the_game_sleep() {
    let mut game = at_my_turn("match 1v1 dealer=1 seed=1;deal 2o 3c 7o 7c / 1c 4c 6c 11c");
    game.until("sleep", |game| game.get::<Clock>().is_asleep());
    let spot = game.spot_of(card("7o"));
    game.point_at(spot);
    game.seconds(3.0);
    assert!(!game.get::<Clock>().is_asleep());
    game.until("sleep", |game| game.get::<Clock>().is_asleep());
}
