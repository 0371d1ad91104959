//! Text fields, lists, the focus and dialogs.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key::{Control, Shift};
use bevy::prelude::KeyCode::*;
use bevy::text::TextLayoutInfo;

use super::*;
use crate::app::widgets::Intent;
use crate::rules::Seat;
use crate::store::{Change, Toggle};

/// Queues these letters, all on the key that would mute the game outside a field.
fn type_text(game: &mut TestGame, text: &str) {
    for letter in text.chars() {
        game.type_key(KeyM, Some(&letter.to_string()));
    }
}

fn has_focus(game: &TestGame, intent: &Intent) -> bool {
    game.focused().is_some_and(|spot| spot.control.intent() == Some(intent))
}

/// Presses Tab until the control with this intent has the focus.
fn tab_to(game: &mut TestGame, intent: impl Into<Intent>) {
    let intent = intent.into();
    let what = format!("{intent:?} has the focus");
    game.repeat_until(&what, |game| game.press(Tab), |game| has_focus(game, &intent));
}

fn in_the_name_field() -> TestGame {
    let mut game = TestGame::new("");
    game.click(Nav::Open(Dialog::Setup));
    let field = game.get::<Hotspots>().iter().find(|spot| spot.control.field().is_some());
    let middle = field.unwrap().rect.center();
    game.seconds(PAST_A_DOUBLE_CLICK);
    game.click_at(middle);
    game.frames(2);
    game
}

/// Takes the queued keys, and asserts that both the field and the setting then hold this name.
#[track_caller]
fn assert_name(game: &mut TestGame, expected: &str) {
    game.frames(2);
    assert_eq!(game.field().as_deref(), Some(expected));
    assert_eq!(game.get::<Preferences>().name, expected);
}

#[test]
fn a_field_has_a_cursor_a_selection_and_a_clipboard_and_fires_no_shortcut() {
    let mut game = in_the_name_field();
    type_text(&mut game, "Sala");
    game.type_key(ArrowLeft, None);
    type_text(&mut game, "m");
    assert_name(&mut game, "Salma");

    game.press(Home);
    game.press(Delete);
    game.chord(Shift, End, None);
    game.chord(Control, KeyX, Some("x"));
    assert_name(&mut game, "");
    assert_eq!(game.clipboard().as_str(), "alma");

    // On an Arabic layout, the key at V's place pastes.
    *game.clipboard() = "Fatima\n Zahra Benjelloun El Fassi".into();
    game.chord(Control, KeyV, Some("ر"));
    assert_name(&mut game, "Fatima Zahra Benjelloun ");

    // The key at Q's place selects all. Elsewhere, the rest would quit, go full screen and mute.
    game.chord(Control, KeyQ, Some("ض"));
    game.chord(Control, KeyQ, Some("q"));
    game.press(F11);
    type_text(&mut game, "m");
    assert_name(&mut game, "m");
    assert_eq!(game.app.should_exit(), None);
    assert!(!game.get::<Preferences>().is_on(Toggle::FullScreen));
    assert!(!game.get::<Preferences>().is_on(Toggle::Muted));
}

#[test]
fn dead_keys_and_an_input_method_keep_their_order_among_the_keys() {
    let mut game = in_the_name_field();
    let window = game.window;
    type_text(&mut game, "Na");
    game.type_key(BracketLeft, None);
    game.send(Ime::Preedit { window, value: "¨".into(), cursor: Some((2, 2)) });
    game.send(Ime::Commit { window, value: "ï".into() });
    type_text(&mut game, "ma");
    assert_name(&mut game, "Naïma");
}

#[test]
fn a_modifier_counts_as_it_was_when_the_key_was_pressed_and_nothing_quits_by_position() {
    let mut game = TestGame::new("");
    // Ctrl goes down after Q, in the same frame.
    game.type_key(KeyQ, Some("q"));
    game.hold(Control, Pressed);
    game.frames(2);
    // The key at Q's place, on an Arabic layout.
    game.type_key(KeyQ, Some("ض"));
    game.frames(2);
    assert_eq!(game.app.should_exit(), None);

    // An AZERTY keyboard's Q, with Ctrl let go after it in the same frame.
    game.type_key(KeyA, Some("q"));
    game.hold(Control, Released);
    game.frames(1);
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_name_is_drawn_in_tifinagh_shortened_if_long_and_never_shown_as_boxes() {
    let names_and_endings = [
        ("ⵜⴰⵎⴰⵣⵉⵖⵜ", "ⵜⴰⵎⴰⵣⵉⵖⵜ"),
        ("Nour 🂡漢", "Nour"),
        ("漢字", "You"),
        ("WWWWWWWWWWWWWWWWWWWWWWWW", "W…"),
        ("عبد الرحمان بن عبد السلا", "…"),
    ];
    let mut game = TestGame::new("--speed 100");
    for (name, ending) in names_and_endings {
        game.intend(Set(Change::Name(name.into())));
        game.intend(Begin::New);
        let shown = game.texts_in(game.get::<Layout>().name(Side::Bottom));
        assert!(shown.iter().any(|text| text.ends_with(ending)), "{shown:?}");
        assert_eq!(game.overflowing_texts(), Vec::<String>::new());
    }

    // Four letters that the fonts lacked would all be drawn with one shape, a box.
    let four_letters = "ⵜⴰⵎⵣ";
    game.intend(Set(Change::Name(four_letters.into())));
    game.intend(Begin::New);
    let world = game.app.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
    let (_, drawn) = texts.iter(world).find(|(text, _)| text.0 == four_letters).unwrap();
    let mut shapes: Vec<_> =
        drawn.glyphs.iter().map(|glyph| format!("{:?}", glyph.atlas_info)).collect();
    shapes.dedup();
    assert_eq!(shapes.len(), 4);
}

/// The history is open, with the matches 299 down to 0 in it.
fn in_a_long_history() -> TestGame {
    let mut game = TestGame::new("");
    std::fs::create_dir_all(game.path("history")).unwrap();
    for number in 0..300 {
        let path = game.path(format!("history/{number:03}.ronda"));
        std::fs::write(path, "match 1v1 seed=1").unwrap();
    }
    game.click(Nav::Open(Dialog::History));
    game.until("the totals", |game| game.shows("Your account") && game.shows("300"));
    game.seconds(PAST_A_DOUBLE_CLICK);
    game
}

/// What the history's row for this match does.
fn history_row(game: &TestGame, number: usize) -> Intent {
    OpenReplay::Own(game.path(format!("history/{number:03}.ronda"))).into()
}

fn is_row_in_sight(game: &TestGame, number: usize) -> bool {
    game.control(history_row(game, number)).is_some()
}

fn history_offset(game: &TestGame) -> f32 {
    game.get::<Scrolls>()["history"].offset
}

#[test]
fn a_list_scrolls_by_wheel_drag_and_keys_and_builds_only_the_rows_in_sight() {
    let mut game = in_a_long_history();
    assert!(game.get::<Hotspots>().len() < 50);
    let first_row = history_row(&game, 299);
    let top = game.control(first_row.clone()).unwrap();

    game.point_at(top);
    game.turn_wheel(-3.0);
    game.frames(3);
    assert!(!is_row_in_sight(&game, 299));
    assert!(history_offset(&game) > 100.0);

    // A drag scrolls, and does not open the row that it began on.
    let before = history_offset(&game);
    game.button(Pressed);
    game.point_at(top + Vec2::Y * 60.0);
    game.button(Released);
    game.frames(3);
    assert_eq!((before - history_offset(&game)).round(), 60.0);
    assert_eq!(game.dialog(), Some(Dialog::History));

    game.press(End);
    assert!(is_row_in_sight(&game, 0));
    game.press(Home);
    tab_to(&mut game, first_row);
    for _ in 0..20 {
        game.press(ArrowDown);
    }
    assert!(has_focus(&game, &history_row(&game, 279)), "{:?}", game.focused());
    assert!(is_row_in_sight(&game, 279));
}

#[test]
fn dragging_a_scroll_bar_keeps_its_thumb_under_the_pointer() {
    let mut game = in_a_long_history();
    let thumb = |game: &TestGame| {
        let mut spots = game.get::<Hotspots>().iter();
        let spot = spots.find(|spot| spot.control.response == Response::Thumb("history"));
        spot.unwrap().rect.center()
    };
    let from = thumb(&game);
    game.point_at(from);
    game.button(Pressed);
    for distance in [40.0, 100.0] {
        let to = from + Vec2::Y * distance;
        game.point_at(to);
        game.frames(3);
        assert!(thumb(&game).distance(to) < 2.0, "{} is not at {to}", thumb(&game));
    }
}

#[test]
fn a_click_outside_closes_a_dialog_unless_it_asks_something() {
    let mut game = at_my_turn(PLAIN);
    let click_and_wait = |game: &mut TestGame, point| {
        game.click_at(point);
        game.seconds(PAST_A_DOUBLE_CLICK);
    };
    let picker = Dialog::Picker(Seat::ALL[1]);
    for (dialog, left_open) in [(Dialog::Settings, None), (picker, Some(picker))] {
        game.intend(Nav::Open(dialog));
        let mut spots = game.get::<Hotspots>().iter();
        let panel = spots.rfind(|spot| spot.control.response == Response::Shield).unwrap();
        let inside = panel.rect.min + 20.0;
        let outside = Vec2::splat(4.0);

        click_and_wait(&mut game, inside);
        assert_eq!(game.dialog(), Some(dialog));
        click_and_wait(&mut game, outside);
        assert_eq!(game.dialog(), left_open);
    }
}

#[test]
fn the_focus_stays_near_when_its_control_is_disabled() {
    let mut game = TestGame::new("");
    game.intend(Set(Change::Volume(90)));
    game.click(Nav::Open(Dialog::Settings));
    tab_to(&mut game, Set(Change::Volume(100)));
    let louder = game.control(Set(Change::Volume(100))).unwrap();

    game.press(Enter);
    let focused = game.focused().unwrap();
    assert!(focused.control.takes_focus());
    assert!(focused.rect.center().distance(louder) < 80.0);
}

#[test]
fn enter_presses_the_control_that_tab_has_reached_and_not_the_lessons_continue() {
    let mut game = TestGame::new("");
    game.intend(StartLesson(0));
    game.until("the lesson speaks", |game| game.control(Continue).is_some());
    tab_to(&mut game, Nav::Open(Dialog::Pause));
    game.press(Enter);
    assert_eq!(game.dialog(), Some(Dialog::Pause));
}
