//! The movement with which a screen comes in.

use super::*;
use crate::app::widgets::Panel;
use crate::store::{Change, Toggle};

/// Long enough for a test to act in the middle of it.
const SLOW_ARRIVAL: f32 = 2.0;

fn with_slow_arrivals() -> TestGame {
    let mut game = TestGame::new("");
    game.app.world_mut().resource_mut::<Tuning>().animation.screens.arrive.0 = SLOW_ARRIVAL;
    game
}

/// How far below its place the dialog is drawn.
fn drop_of_dialog(game: &mut TestGame) -> f32 {
    let density = game.get::<Canvas>().density;
    let world = game.app.world_mut();
    let mut layers = world.query::<(&GlobalZIndex, &ComputedNode, &UiGlobalTransform)>();
    let dialog = layers.iter(world).find(|(depth, ..)| depth.0 == Panel::Dialog as i32);
    let (_, node, transform) = dialog.unwrap();
    (transform.translation.y - node.size().y / 2.0) / density
}

#[test]
fn a_dialog_rises_to_its_place_and_its_controls_are_there_from_the_start() {
    let mut game = with_slow_arrivals();
    game.intend(Nav::Open(Dialog::Help));
    let at_first = drop_of_dialog(&mut game);
    let close = game.control(Nav::Close).unwrap();
    assert!(at_first > 10.0);

    game.seconds(SLOW_ARRIVAL / 2.0);
    assert!((0.1..at_first).contains(&drop_of_dialog(&mut game)));
    game.seconds(SLOW_ARRIVAL / 2.0);
    assert_eq!(drop_of_dialog(&mut game), 0.0);
    assert!(game.control(Nav::Close).unwrap().distance(close) < 0.01);
}

#[test]
fn a_key_or_a_click_cuts_the_movement_short_and_still_does_its_work() {
    let mut game = with_slow_arrivals();
    game.intend(Nav::Open(Dialog::Help));
    let focused_at_first = game.focused().unwrap().entity;
    game.press(KeyCode::Tab);
    assert_eq!(drop_of_dialog(&mut game), 0.0);
    assert_ne!(game.focused().unwrap().entity, focused_at_first);

    game.intend(Nav::Open(Dialog::Reference(0)));
    assert!(drop_of_dialog(&mut game) > 0.0);
    game.click(Nav::Open(Dialog::Reference(1)));
    assert_eq!(drop_of_dialog(&mut game), 0.0);
    assert_eq!(game.dialog(), Some(Dialog::Reference(1)));
}

#[test]
fn under_reduced_motion_a_dialog_is_simply_there() {
    let mut game = with_slow_arrivals();
    game.intend(Set(Change::Toggle(Toggle::ReducedMotion, true)));
    game.intend(Nav::Open(Dialog::Help));
    assert_eq!(drop_of_dialog(&mut game), 0.0);
}
