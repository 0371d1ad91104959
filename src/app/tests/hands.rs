//! Playing cards by mouse, touch and key, carefully and carelessly.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase::{Canceled, Ended, Started};
use bevy::prelude::KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Escape, KeyC, KeyR, Space};
use bevy::window::WindowOccluded;

use super::agreement::assert_agrees;
use super::*;
use crate::rules::{Action, Phase, Rank, Seat};
use crate::store::{Change, Toggle};

const RIVAL: Seat = Seat::ALL[1];
/// The rival has played two 5s without a word, and the player holds the round's last card.
const HIDDEN_PAIR: &str = "match 1v1 dealer=0 seed=1;deal 1o 3o 10o 12o / 5c 5e 7c 2c;\
    play 1 5c;play 0 1o;play 1 7c;play 0 3o;play 1 5e;play 0 10o;play 1 2c";
/// A corner of the window with nothing in it.
const NOWHERE: Vec2 = Vec2::ONE;

fn rank(number: u8) -> Rank {
    Rank::new(number).unwrap()
}

fn has_done(game: &TestGame, action: Action) -> bool {
    game.record().actions().contains(&action)
}

/// Asserts that of all that was tried only these cards were played, and that the match goes on.
fn assert_played_only(game: &mut TestGame, cards: &[&str]) {
    game.frames(2);
    game.point_at(NOWHERE);
    game.until_my_turn();
    game.seconds(2.0);
    assert_eq!(game.cards_played(), cards.len());
    for name in cards {
        assert!(has_done(game, Action::Play { seat: PLAYER, card: card(name) }), "{name}");
    }
    game.assert_no_card_is_stranded();
    assert_agrees(game);
}

#[test]
fn mashed_keys_play_one_card() {
    let mut game = at_my_turn(PLAIN);
    for _ in 0..6 {
        for key in [Digit2, Digit1, Space, Digit4, Digit3] {
            game.type_key(key, None);
        }
        game.frames(1);
    }
    assert_played_only(&mut game, &["3o"]);
}

#[test]
fn a_triple_click_plays_one_card_even_if_the_turn_comes_straight_back() {
    let mut game = TestGame::at(PLAIN).restart("--resume --speed 1000");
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
    let mut game = TestGame::new("--mode 1v1 --seed 1");
    game.until("a card is dealt", |game| !game.hand().is_empty());
    while !game.is_idle() {
        let first = game.hand()[0];
        let spot = game.spot_of(first);
        game.click_at(spot);
        game.frames(1);
    }
    assert_played_only(&mut game, &[]);
}

#[test]
fn a_drag_plays_a_card_only_if_it_is_dropped_on_the_table() {
    let mut game = at_my_turn(PLAIN);
    let in_hand = game.spot_of(card("6o"));
    let table = game.get::<Layout>().middle();
    let drag_over_the_table_to = |game: &mut TestGame, end: Vec2| {
        game.point_at(in_hand);
        game.button(Pressed);
        game.point_at(table);
        game.frames(2);
        assert!(game.spot_of(card("6o")).distance(table) < 1.0);
        game.point_at(end);
        game.button(Released);
    };

    let outside_the_window = Vec2::splat(-40.0);
    drag_over_the_table_to(&mut game, outside_the_window);
    assert_played_only(&mut game, &[]);
    drag_over_the_table_to(&mut game, in_hand + 30.0);
    assert_played_only(&mut game, &[]);
    drag_over_the_table_to(&mut game, table);
    assert_played_only(&mut game, &["6o"]);
}

#[test]
fn resizing_or_minimising_in_mid_deal_strands_no_card_and_shifts_no_click() {
    let mut game = TestGame::new("--mode 2v2 --seed 1");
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
    assert!(game.control(Announce(Some(rank(7)))).is_some());
    game.press(KeyR);
    assert!(has_done(&game, Action::Announce { seat: PLAYER, rank: rank(7) }));
    game.click(Announce(Some(rank(2))));
    assert!(has_done(&game, Action::Announce { seat: PLAYER, rank: rank(2) }));
    game.press(KeyR);
    assert!(game.shows("no pair to announce"));
}

#[test]
fn a_hint_marks_a_card_and_says_why() {
    let mut game =
        at_my_turn("match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 6c 4c 7c 11c;play 1 6c");
    game.click(AskHint);
    game.click(AcceptHint);
    game.until("the hint", |game| game.get::<Hint>().advice.is_some());
    game.frames(2);
    assert_eq!(game.get::<Marks>().advised, card("6o").into());
    assert!(game.shows("The 6 makes a darba"));
    game.click(AskHint);
    assert!(game.shows("Best"));
    assert!(game.shows("−"));
}

fn in_challenge_window() -> TestGame {
    let mut game = at_my_turn(HIDDEN_PAIR);
    game.press(Digit1);
    game.until("the window opens", |game| is_challenge_window_open(game));
    game
}

#[test]
fn only_a_fresh_press_of_space_closes_the_challenge_window() {
    let mut game = in_challenge_window();
    game.press(Space);
    game.press(KeyR);
    assert!(game.shows("no pair to announce"));
    assert!(game.control(Continue).is_some());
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
    game.click(Nav::Open(Dialog::Picker(RIVAL)));
    game.press(Digit5);
    assert!(game.record().game().board().caught(RIVAL).contains(rank(5)));
}

#[test]
fn a_wrong_guess_bars_the_player_in_plain_sight() {
    let mut game = at_my_turn(HIDDEN_PAIR);
    game.press(KeyC);
    game.click(Challenge(RIVAL, rank(7)));
    game.until_my_turn();
    game.frames(2);
    assert!(game.record().game().board().is_barred(PLAYER));
    assert_eq!(game.control(Nav::Open(Dialog::Picker(RIVAL))), None);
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
    game.until("the window opens", |game| is_challenge_window_open(game));
    game.seconds(2.5);
    let is_caught = |game: &mut TestGame| !game.record().game().board().caught(RIVAL).is_empty();
    assert!(!is_caught(&mut game));
    game.until("the catch", is_caught);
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

#[test]
fn a_second_finger_or_a_cancelled_touch_plays_nothing_and_a_tap_plays() {
    let mut game = at_my_turn(PLAIN);
    let ace = game.spot_of(card("1o"));
    let six = game.spot_of(card("6o"));
    let cloth = Vec2::new(500.0, 200.0);

    game.touch(1, Started, ace);
    game.touch(1, Canceled, ace);
    assert_played_only(&mut game, &[]);

    // One finger rests on the cloth, and another taps a card.
    game.touch(1, Started, cloth);
    game.touch(2, Started, six);
    game.touch(2, Ended, six);
    game.touch(1, Ended, cloth);
    assert_played_only(&mut game, &[]);

    // Each finger taps a card.
    game.touch(3, Started, ace);
    game.touch(4, Started, six);
    game.touch(4, Ended, six);
    game.touch(3, Ended, ace);
    assert_played_only(&mut game, &["1o"]);
}

#[test]
fn a_click_in_the_frame_of_its_own_moves_lands_where_it_was_made() {
    let mut game = at_my_turn(PLAIN);
    let spot = game.spot_of(card("6o"));
    game.click_at(spot);
    game.point_at(NOWHERE);
    assert_played_only(&mut game, &["6o"]);
}

#[test]
fn a_card_chosen_before_the_turn_is_played_when_it_comes_unless_it_is_taken_back() {
    for is_taken_back in [false, true] {
        let mut game = TestGame::at("match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 2c 4c 7c 11c")
            .restart("--resume --speed 0.1");
        game.press(Digit3);
        game.seconds(PAST_A_DOUBLE_CLICK);
        if is_taken_back {
            game.press(Digit3);
            game.seconds(PAST_A_DOUBLE_CLICK);
        }
        let is_waiting = game.mark_of(card("6o")) == Mark::Waiting;
        assert_eq!(is_waiting, !is_taken_back);
        assert_eq!(game.cards_played(), 0);

        game.seconds(15.0);
        assert_played_only(&mut game, if is_taken_back { &[] } else { &["6o"] });
    }
}

#[test]
fn a_forced_last_card_plays_itself_if_the_player_has_asked_for_that() {
    let mut game = at_my_turn(HIDDEN_PAIR);
    game.seconds(2.0);
    assert_eq!(game.cards_played(), 3);
    game.intend(Set(Change::Toggle(Toggle::PlayLastCard, true)));
    game.seconds(1.0);
    assert_eq!(game.cards_played(), 4);
}

#[test]
fn the_window_has_a_button_for_the_opponent_and_one_to_pass_but_not_for_a_barred_player() {
    let mut game = in_challenge_window();
    game.seconds(0.5);
    let accuse = game.control(Nav::Open(Dialog::Picker(RIVAL))).unwrap();
    assert!(game.get::<Layout>().prompt().contains(accuse));
    game.click(Continue);
    assert!(has_done(&game, Action::Settle));

    let mut game = at_my_turn(&format!("{HIDDEN_PAIR};challenge 0 1 7"));
    game.press(Digit1);
    game.repeat_until(
        "the settlement",
        |game| assert!(!game.shows("Last call")),
        |game| has_done(game, Action::Settle),
    );
}
