//! A seeded monkey clicks, types and resizes. `RONDA_MONKEY=20000` makes the run a long one.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::friends::{hosting, until};
use super::*;
use crate::net::InviterRequest;

const SHORT_RUN: usize = 1500;
const KEYS: [KeyCode; 24] = [
    Digit1, Digit2, Digit3, Digit4, Digit0, Space, Enter, Escape, Tab, Backspace, ArrowLeft,
    ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Home, End, KeyR, KeyH, KeyC, KeyV, KeyL, F1,
];

fn one_input(game: &mut Sitting, rng: &mut ChaCha8Rng) {
    let anywhere = game.get::<Canvas>().size * (Vec2::new(rng.random(), rng.random()) * 1.1 - 0.05);
    let control = game.get::<Hotspots>().choose(rng).map(|spot| spot.rect.center());
    match rng.random_range(0..100) {
        0..40 => game.click_at(control.unwrap_or(anywhere)),
        40..50 => game.click_at(anywhere),
        50..55 => game.point_at(anywhere),
        55..58 => game.button(ButtonState::Pressed),
        58..61 => game.button(ButtonState::Released),
        61..92 => game.type_key(*KEYS.choose(rng).unwrap(), None),
        92..99 => game.type_key(KeyM, ["m", "ض", "#", "{", "\"", "=", "🂡"].choose(rng).copied()),
        _ if rng.random_bool(0.2) => game.resize(0, 0),
        _ => game.resize(rng.random_range(960..1500), rng.random_range(600..1000)),
    }
    // Several inputs often share a frame.
    game.frames(rng.random_range(0..3));
}

/// Left to itself it finds the deeper screens too seldom.
fn start_somewhere(game: &mut Sitting, turn: usize) {
    match turn % 7 {
        0 => game.intend(Nav::Open(Dialog::Friends)),
        1 => game.intend(FriendsAction::Host),
        2 => game.intend(Nav::Open(Dialog::Tour)),
        3 => game.intend(Nav::Open(Dialog::Cafe(turn % 6))),
        4 => game.intend(Nav::Open(Dialog::Today)),
        5 => game.intend(super::super::screens::Solve(crate::cafe::Topic::Darba)),
        _ => game.intend(Nav::Open(Dialog::Settings)),
    }
}

/// Esc, and the button for the main menu, must lead out of anywhere.
fn find_the_way_out(game: &mut Sitting) {
    game.seconds(1.0);
    for _ in 0..20 {
        match (game.screen(), game.dialog()) {
            (Screen::Menu, None) => return,
            (_, Some(Dialog::Leave)) => game.click(FriendsAction::Leave),
            (_, Some(Dialog::Pause)) if game.get::<Rules>().is_with_friends() => {
                game.click(Nav::Open(Dialog::Leave))
            }
            (_, Some(Dialog::Pause)) => game.intend(Nav::Go(Screen::Menu)),
            _ => game.press(Escape),
        }
    }
    panic!("a dead end at {:?} {:?}", game.screen(), game.dialog());
}

/// From the menu, behind which a table with friends may still be open.
fn begin_a_match(game: &mut Sitting) {
    game.intend(Begin::New);
    if game.dialog() == Some(Dialog::Leave) {
        game.click(FriendsAction::Leave);
        game.intend(Begin::New);
    }
    assert_eq!((game.screen(), game.dialog()), (Screen::Match, None));
}

#[test]
fn a_monkey_meets_no_panic_and_no_dead_end() {
    let inputs = std::env::var("RONDA_MONKEY").map_or(SHORT_RUN, |count| count.parse().unwrap());
    let mut game = Sitting::new("--seed 1 --speed 30");
    let (mut rng, mut visited) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
    for input in 1..=inputs {
        one_input(&mut game, &mut rng);
        if input % 100 == 50 {
            start_somewhere(&mut game, input / 100);
        }
        let dialog = game.dialog().map(|dialog| format!("{dialog:?}"));
        let place = dialog.unwrap_or_else(|| format!("{:?}", game.screen()));
        visited.extend(place.split('(').next().map(String::from));
        if input % 500 == 0 {
            find_the_way_out(&mut game);
            // Left to itself it never stays long enough in one match to see how it ends.
            begin_a_match(&mut game);
            game.until("a summary or the result", |game| {
                game.type_key(Digit1, None);
                game.dialog().is_some()
            });
            visited.extend(game.dialog().map(|dialog| format!("{dialog:?}")));
            if input % 1000 == 0 {
                game.play_to_the_end(|_| {});
            }
        }
    }
    println!("{inputs} inputs visited {visited:?}");
    for screen in [
        "Menu", "Match", "Settings", "Pause", "Summary", "Result", "Friends", "Lobby", "Tour",
        "Cafe", "Today", "Puzzle",
    ] {
        assert!(visited.contains(screen), "{screen} is not among {visited:?}");
    }
}

#[test]
fn a_monkey_whose_host_has_left_meets_no_dead_end() {
    let (mut guest, mut rng) = (Sitting::new(""), ChaCha8Rng::seed_from_u64(1));
    for has_begun in [false, true] {
        let mut host = hosting("");
        let invitation = host.get::<Friends>().table.invitation.clone().unwrap();
        guest.intend(FriendsAction::Join(invitation));
        let both = &mut [&mut host, &mut guest];
        until(both, "a seat", |games| games[1].get::<Friends>().table.lobby.is_some());
        if has_begun {
            both[0].intend(FriendsAction::Command(InviterRequest::Start));
            until(both, "the match", |games| games[1].screen() == Screen::Match);
        }
        both[0].intend(FriendsAction::Leave);
        until(both, "the news", |games| games[1].dialog() == Some(Dialog::Parted));
        (0..100).for_each(|_| one_input(&mut guest, &mut rng));
        find_the_way_out(&mut guest);
    }
}
