//! The café lives between moves, a few frames a second, and dozes.

use bevy::window::{WindowFocused, WindowOccluded};

use super::*;
use crate::app::shell::Ambience;
use crate::config::UpTo;
use crate::store::{Change, Toggle};

/// Lets the game go to sleep, and gives the seconds until the frame that it then asks for.
fn next_frame_in(game: &mut TestGame) -> Option<f64> {
    game.frames(1);
    game.until("sleep", |game| game.get::<Clock>().is_asleep());
    let clock = game.get::<Clock>();
    clock.alarm.map(|time| time - clock.now)
}

/// How much of the café's time passes in a second.
fn time_passing(game: &mut TestGame) -> f64 {
    let before = game.get::<Ambience>().seconds;
    game.seconds(1.0);
    game.get::<Ambience>().seconds - before
}

#[track_caller]
fn assert_lives(game: &mut TestGame) {
    let wait = next_frame_in(game).unwrap();
    assert!((wait - 1.0 / 12.0).abs() < 1e-3, "{wait}");
    assert!((time_passing(game) - 1.0).abs() < 0.06);
    assert!(game.get::<Ambience>().is_awake());
}

#[track_caller]
fn assert_rests(game: &mut TestGame) {
    assert_eq!(next_frame_in(game), None);
    assert_eq!(time_passing(game), 0.0);
    assert!(!game.get::<Ambience>().is_awake());
}

/// Everything has been painted, and nobody has anything more to say.
fn at_a_quiet_table() -> TestGame {
    let mut game = at_my_turn(PLAIN);
    doze_after(&mut game, 0.0);
    game.until("quiet", |game| next_frame_in(game).is_none());
    game
}

fn doze_after(game: &mut TestGame, seconds: f32) {
    game.app.world_mut().resource_mut::<Tuning>().animation.room.doze = UpTo(seconds);
}

#[test]
fn the_cafe_lives_by_single_frames_until_it_dozes_and_input_wakes_it() {
    let mut game = at_a_quiet_table();
    doze_after(&mut game, 4.0);
    game.point_at(Vec2::splat(5.0));
    assert_lives(&mut game);
    for _ in 0..10 {
        game.frames(1);
        assert!(game.get::<Clock>().is_asleep());
    }
    game.seconds(3.0);
    assert_rests(&mut game);
    game.point_at(Vec2::splat(9.0));
    assert_lives(&mut game);
}

#[test]
fn one_more_frame_follows_the_doze_so_that_nobody_freezes_in_a_gesture() {
    let mut game = at_a_quiet_table();
    doze_after(&mut game, 2.0);
    game.point_at(Vec2::splat(5.0));
    assert_lives(&mut game);
    game.until("the doze", |game| !game.get::<Ambience>().is_awake());
    let clock = game.get::<Clock>();
    assert!(clock.alarm.is_some_and(|alarm| alarm < clock.now + 0.1));
}

#[test]
fn moves_keep_it_from_dozing() {
    let mut game = TestGame::new("--mode 2v2 --autoplay");
    doze_after(&mut game, 3.0);
    game.seconds(4.0);
    game.until("a move", |game| !game.is_idle());
    game.frames(2);
    assert!(game.get::<Ambience>().is_awake());
}

#[test]
fn it_rests_without_the_focus_out_of_sight_behind_a_dialog_and_under_reduced_motion() {
    let mut game = at_a_quiet_table();
    let window = game.window;
    type Switch<'a> = &'a dyn Fn(&mut TestGame, bool);
    let causes: [Switch; 4] = [
        &|game, is_on| game.send(WindowFocused { window, focused: !is_on }),
        &|game, is_on| game.send(WindowOccluded { window, occluded: is_on }),
        &|game, is_on| game.intend(if is_on { Nav::Open(Dialog::Help) } else { Nav::Close }),
        &|game, is_on| game.intend(Set(Change::Toggle(Toggle::ReducedMotion, is_on))),
    ];
    doze_after(&mut game, 600.0);
    for cause in causes {
        cause(&mut game, true);
        assert_rests(&mut game);
        cause(&mut game, false);
        assert_lives(&mut game);
    }
}
