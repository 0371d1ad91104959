//! A seeded monkey clicks, types and resizes. `RONDA_MONKEY=20000` makes the run a long one.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::friends::{hosting, until};
use super::*;
use crate::app::screens::Loop;
use crate::app::screens::StartPuzzle;
use crate::cafe::Topic;
use crate::net::InviterRequest;

const INPUTS_IN_A_SHORT_RUN: usize = 1500;
/// Left to itself the monkey seldom finds the deeper screens, and never sees a match end. So it is
/// taken there, once in so many inputs.
const INPUTS_PER_DEEP_SCREEN: usize = 100;
const INPUTS_PER_DECK: usize = 500;
const INPUTS_PER_WHOLE_MATCH: usize = 1000;

const KEYS: [KeyCode; 24] = [
    Digit1, Digit2, Digit3, Digit4, Digit0, Space, Enter, Escape, Tab, Backspace, ArrowLeft,
    ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Home, End, KeyR, KeyH, KeyC, KeyV, KeyL, F1,
];
/// Plain letters, some that mean something in a record or a message, and one that no font has.
const LETTERS: [&str; 7] = ["m", "ض", "#", "{", "\"", "=", "🂡"];
/// The screens and dialogs that even a short run must reach.
const MUST_VISIT: [&str; 13] = [
    "Menu", "Alone", "Settings", "Pause", "Summary", "Result", "Friends", "Lobby", "Tour", "Cafe",
    "Daily", "Puzzle", "Workshop",
];

fn one_input(game: &mut TestGame, rng: &mut ChaCha8Rng) {
    // It reaches a little past each edge of the window.
    let share_of_window = Vec2::new(rng.random(), rng.random()) * 1.1 - 0.05;
    let anywhere = game.get::<Canvas>().size * share_of_window;
    let control = game.get::<Hotspots>().choose(rng).map(|spot| spot.rect.center());
    let percentile = rng.random_range(0..100);
    match percentile {
        0..40 => game.click_at(control.unwrap_or(anywhere)),
        40..50 => game.click_at(anywhere),
        50..55 => game.point_at(anywhere),
        55..58 => game.button(ButtonState::Pressed),
        58..61 => game.button(ButtonState::Released),
        61..92 => game.type_key(*KEYS.choose(rng).unwrap(), None),
        92..99 => game.type_key(KeyM, LETTERS.choose(rng).copied()),
        _ => resize_or_minimise(game, rng),
    }
    // Several inputs often share a frame.
    game.frames(rng.random_range(0..3));
}

fn resize_or_minimise(game: &mut TestGame, rng: &mut ChaCha8Rng) {
    let minimises = rng.random_bool(0.2);
    if minimises {
        game.resize(0, 0);
    } else {
        game.resize(rng.random_range(960..1500), rng.random_range(600..1000));
    }
}

fn open_a_deep_screen(game: &mut TestGame, turn: usize) {
    match turn % 9 {
        0 => game.intend(Nav::Open(Dialog::Friends)),
        1 => game.intend(FriendsAction::Host),
        2 => game.intend(Nav::Open(Dialog::Tour)),
        3 => game.intend(Nav::Open(Dialog::Cafe(turn % 6))),
        4 => game.intend(Nav::Open(Dialog::Daily)),
        5 => game.intend(StartPuzzle(Topic::Darba)),
        6 => game.intend(Nav::Open(Dialog::Workshop)),
        7 => game.intend(Loop::Moment(turn % 30)),
        _ => game.intend(Nav::Open(Dialog::Settings)),
    }
}

/// The name of the open dialog, without its page, or else that of the table or the screen.
fn whereabouts(game: &TestGame) -> String {
    let name = match game.dialog() {
        Some(dialog) => format!("{dialog:?}"),
        None if game.screen() == Screen::Table => format!("{:?}", game.table()),
        None => format!("{:?}", game.screen()),
    };
    name.chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Esc, and the button for the main menu, must lead out of anywhere.
fn find_the_way_out(game: &mut TestGame) {
    const MOST_STEPS: usize = 20;
    game.seconds(1.0);
    for _ in 0..MOST_STEPS {
        match (game.screen(), game.dialog()) {
            (Screen::Menu, None) => return,
            (_, Some(Dialog::Leave)) => game.click(FriendsAction::Leave),
            (_, Some(Dialog::Pause)) if game.table().is_with_friends() => {
                game.click(Nav::Open(Dialog::Leave));
            }
            (_, Some(Dialog::Pause)) => game.intend(Nav::Go(Screen::Menu)),
            _ => game.press(Escape),
        }
    }
    panic!("a dead end at {:?} {:?}", game.screen(), game.dialog());
}

/// From the menu, behind which a table with friends may still be open.
fn begin_a_match(game: &mut TestGame) {
    game.intend(Begin::New);
    if game.dialog() == Some(Dialog::Leave) {
        game.click(FriendsAction::Leave);
        game.intend(Begin::New);
    }
    assert!(game.table().is_match());
    assert_eq!(game.dialog(), None);
}

fn play_a_deck(game: &mut TestGame) {
    game.repeat_until(
        "a summary or the result",
        |game| game.type_key(Digit1, None),
        |game| game.dialog().is_some(),
    );
}

#[test]
fn a_monkey_meets_no_panic_and_no_dead_end() {
    let inputs = match std::env::var("RONDA_MONKEY") {
        Ok(count) => count.parse().unwrap(),
        Err(_) => INPUTS_IN_A_SHORT_RUN,
    };
    let mut game = TestGame::new("--seed 1 --speed 30");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut visited = BTreeSet::new();
    for input in 1..=inputs {
        one_input(&mut game, &mut rng);
        // Half-way through the period, so that it never falls together with a deck.
        if input % INPUTS_PER_DEEP_SCREEN == INPUTS_PER_DEEP_SCREEN / 2 {
            open_a_deep_screen(&mut game, input / INPUTS_PER_DEEP_SCREEN);
        }
        visited.insert(whereabouts(&game));

        if input % INPUTS_PER_DECK == 0 {
            find_the_way_out(&mut game);
            begin_a_match(&mut game);
            play_a_deck(&mut game);
            visited.insert(whereabouts(&game));
        }
        if input % INPUTS_PER_WHOLE_MATCH == 0 {
            game.play_to_the_end(|_| {});
        }
    }
    println!("{inputs} inputs visited {visited:?}");
    for name in MUST_VISIT {
        assert!(visited.contains(name), "{name} is not among {visited:?}");
    }
}

#[test]
fn a_monkey_whose_host_has_left_meets_no_dead_end() {
    const HOST: usize = 0;
    const GUEST: usize = 1;
    let mut guest = TestGame::new("");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for has_begun in [false, true] {
        let mut host = hosting("");
        let invitation = host.get::<Friends>().table.invitation.clone().unwrap();
        guest.intend(FriendsAction::Join(invitation));
        let both = &mut [&mut host, &mut guest];
        until(both, "a seat", |games| games[GUEST].get::<Friends>().table.lobby.is_some());
        if has_begun {
            both[HOST].intend(FriendsAction::Inviter(InviterRequest::Start));
            until(both, "the match", |games| games[GUEST].table().is_match());
        }
        both[HOST].intend(FriendsAction::Leave);
        until(both, "the news", |games| games[GUEST].dialog() == Some(Dialog::Parted));

        for _ in 0..100 {
            one_input(&mut guest, &mut rng);
        }
        find_the_way_out(&mut guest);
    }
}
