//! Text fields, lists, the focus and dialogs.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key::{Control, Shift};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::KeyCode::*;
use bevy::text::{EditableText, TextLayoutInfo};

use super::*;
use crate::store::{Change, Toggle};

impl Sitting {
    /// The text of the field that has the focus.
    pub fn field(&self) -> Option<String> {
        let focused = self.get::<InputFocus>().get()?;
        Some(self.app.world().get::<EditableText>(focused)?.value().to_string())
    }

    fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.type_key(KeyM, Some(&letter.to_string())));
    }

    fn focused_response(&self) -> Option<Response> {
        let spot = self.get::<Hotspots>().of(self.get::<InputFocus>().get());
        spot.map(|spot| spot.control.response.clone())
    }
}

fn in_the_name_field() -> Sitting {
    let mut game = Sitting::new("");
    game.click(Nav::Open(Dialog::Setup));
    let spots = game.get::<Hotspots>();
    let field = spots.iter().find(|spot| matches!(spot.control.response, Response::Edit(_)));
    let at = field.unwrap().rect.center();
    game.seconds(0.6);
    game.click_at(at);
    game.frames(2);
    game
}

fn name(game: &mut Sitting) -> String {
    game.frames(2);
    assert_eq!(game.field().as_ref(), Some(&game.get::<Preferences>().name));
    game.get::<Preferences>().name.clone()
}

#[test]
fn a_field_has_a_cursor_a_selection_and_a_clipboard_and_fires_no_shortcut() {
    let mut game = in_the_name_field();
    game.write("Sala");
    game.type_key(ArrowLeft, None);
    game.write("m");
    assert_eq!(name(&mut game), "Salma");
    game.press(Home);
    game.press(Delete);
    game.chord(Shift, End, None);
    game.chord(Control, KeyX, Some("x"));
    assert_eq!((name(&mut game), game.clipboard().as_str()), (String::new(), "alma"));

    *game.clipboard() = "Fatima\n Zahra Benjelloun El Fassi".into();
    game.chord(Control, KeyV, Some("ر"));
    assert_eq!(name(&mut game), "Fatima Zahra Benjelloun ");
    game.chord(Control, KeyQ, Some("ض"));
    game.chord(Control, KeyQ, Some("q"));
    game.press(F11);
    game.write("m");
    assert_eq!((name(&mut game), game.app.should_exit()), ("m".into(), None));
    assert!(
        ![Toggle::Muted, Toggle::FullScreen].iter().any(|&it| game.get::<Preferences>().is_on(it))
    );
}

#[test]
fn dead_keys_and_an_input_method_keep_their_order_among_the_keys() {
    let mut game = in_the_name_field();
    let window = game.window;
    game.write("Na");
    game.type_key(BracketLeft, None);
    game.send(Ime::Preedit { window, value: "¨".into(), cursor: Some((2, 2)) });
    game.send(Ime::Commit { window, value: "ï".into() });
    game.write("ma");
    assert_eq!(name(&mut game), "Naïma");
}

#[test]
fn a_modifier_counts_as_it_was_when_the_key_was_pressed_and_nothing_quits_by_position() {
    let mut game = Sitting::new("");
    game.type_key(KeyQ, Some("q"));
    game.hold(Control, Pressed);
    game.frames(2);
    game.type_key(KeyQ, Some("ض"));
    game.frames(2);
    assert_eq!(game.app.should_exit(), None);
    game.type_key(KeyA, Some("q"));
    game.hold(Control, Released);
    game.frames(1);
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_name_is_drawn_in_tifinagh_shortened_if_long_and_never_shown_as_boxes() {
    let cases = [
        ("ⵜⴰⵎⴰⵣⵉⵖⵜ", "ⵜⴰⵎⴰⵣⵉⵖⵜ"),
        ("Nour 🂡漢", "Nour"),
        ("漢字", "You"),
        ("WWWWWWWWWWWWWWWWWWWWWWWW", "W…"),
        ("عبد الرحمان بن عبد السلا", "…"),
    ];
    let mut game = Sitting::new("--speed 100");
    for (name, ending) in cases {
        game.intend(Set(Change::Name(name.into())));
        game.intend(Begin::New);
        let shown = game.texts_in(game.get::<Layout>().plate(PLAYER));
        assert!(shown.iter().any(|text| text.ends_with(ending)), "{shown:?}");
        assert_eq!(game.overflowing_texts(), [""; 0]);
    }
    // A box has one shape, whatever the letter.
    game.intend(Set(Change::Name("ⵜⴰⵎⵣ".into())));
    game.intend(Begin::New);
    let world = game.app.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
    let (_, drawn) = texts.iter(world).find(|(text, _)| text.0 == "ⵜⴰⵎⵣ").unwrap();
    let mut shapes: Vec<_> =
        drawn.glyphs.iter().map(|glyph| format!("{:?}", glyph.atlas_info)).collect();
    shapes.dedup();
    assert_eq!(shapes.len(), 4);
}

#[test]
fn a_list_scrolls_by_wheel_drag_and_keys_and_builds_only_the_rows_in_sight() {
    let mut game = Sitting::new("");
    for number in 0..300 {
        let path = game.path(format!("history/{number:03}.ronda"));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, "match 1v1 seed=1").unwrap();
    }
    game.click(Nav::Open(Dialog::History));
    let row = |game: &Sitting, name: &str| {
        game.control(OpenReplay::Own(game.path(format!("history/{name}.ronda"))))
    };
    game.until("the totals", |game| game.shows("Best streak"));
    game.seconds(0.6);
    assert!(game.get::<Hotspots>().len() < 50);
    let (top, offset) =
        (row(&game, "299").unwrap(), |game: &Sitting| game.get::<Scrolls>()["history"].offset);

    game.point_at(top);
    let (unit, window) = (MouseScrollUnit::Line, game.window);
    game.send(MouseWheel { unit, x: 0.0, y: -3.0, window, phase: TouchPhase::Moved });
    game.frames(3);
    assert!(row(&game, "299").is_none() && offset(&game) > 100.0);

    let before = offset(&game);
    game.button(Pressed);
    game.point_at(top + Vec2::Y * 60.0);
    game.button(Released);
    game.frames(3);
    assert_eq!((game.dialog(), (before - offset(&game)).round()), (Some(Dialog::History), 60.0));

    game.press(End);
    assert!(row(&game, "000").is_some());
    game.press(Home);
    let first = Some(Response::Press(OpenReplay::Own(game.path("history/299.ronda")).into()));
    game.until("the first row has the focus", |game| {
        game.press(Tab);
        game.focused_response() == first
    });
    (0..20).for_each(|_| game.press(ArrowDown));
    let wanted = OpenReplay::Own(game.path("history/279.ronda"));
    assert_eq!(game.focused_response(), Some(Response::Press(wanted.into())));
    assert!(row(&game, "279").is_some());
}

#[test]
fn a_click_outside_closes_a_dialog_unless_it_asks_something() {
    let mut game = at_my_turn(PLAIN);
    for (dialog, closes) in
        [(Dialog::Settings, true), (Dialog::Picker(crate::rules::Seat::ALL[1]), false)]
    {
        game.intend(Nav::Open(dialog));
        let panel =
            game.get::<Hotspots>().iter().rfind(|it| it.control.response == Response::Shield);
        let title = panel.unwrap().rect.min + 20.0;
        for (at, is_open) in [(title, true), (Vec2::splat(4.0), !closes)] {
            game.click_at(at);
            game.seconds(0.6);
            assert_eq!(game.dialog().is_some(), is_open, "{dialog:?} {at}");
        }
    }
}

#[test]
fn the_focus_stays_near_when_its_control_is_disabled() {
    let mut game = Sitting::new("");
    game.intend(Set(Change::Volume(90)));
    game.click(Nav::Open(Dialog::Settings));
    let turn = |to| Some(Response::Press(Set(Change::Volume(to)).into()));
    game.until("louder has the focus", |game| {
        game.press(Tab);
        game.focused_response() == turn(100)
    });
    let louder = game.control(Set(Change::Volume(100))).unwrap();
    game.press(Enter);
    let spot = game.get::<Hotspots>().of(game.get::<InputFocus>().get()).unwrap();
    assert!(spot.control.takes_focus() && spot.rect.center().distance(louder) < 80.0);
}

#[test]
fn enter_presses_the_control_that_tab_has_reached_and_not_the_lessons_continue() {
    let mut game = Sitting::new("");
    game.intend(StartLesson(0));
    game.until("the lesson speaks", |game| game.control(Continue).is_some());
    let pause = Response::Press(Nav::Open(Dialog::Pause).into());
    game.until("the focus is on the menu's button", |game| {
        game.press(KeyCode::Tab);
        let focus = game.get::<bevy::input_focus::InputFocus>().get();
        game.get::<Hotspots>().of(focus).is_some_and(|spot| spot.control.response == pause)
    });
    game.press(KeyCode::Enter);
    assert_eq!(game.dialog(), Some(Dialog::Pause));
}
