//! The mouse, the keyboard and the window of a game under test.
//!
//! A method that "queues" runs no frame, so a test can put several events into one.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};

use super::harness::{FRAMES_TO_SHOW, TestGame};
use crate::app::input::Hotspots;
use crate::app::shell::Dialog;
use crate::app::table::Scene;
use crate::app::widgets::Intent;

impl TestGame {
    /// Queues an event of the window.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Queues a move of the mouse, to a point in layout units.
    pub fn point_at(&mut self, point: Vec2) {
        let position = point * self.get::<UiScale>().0;
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Queues the left button's going down or up.
    pub fn button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    /// Queues a click.
    pub fn click_at(&mut self, point: Vec2) {
        self.point_at(point);
        self.button(ButtonState::Pressed);
        self.button(ButtonState::Released);
    }

    /// Queues so many notches of the wheel, upwards.
    pub fn turn_wheel(&mut self, notches: f32) {
        self.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    /// Queues what one finger does.
    pub fn touch(&mut self, finger: u64, phase: TouchPhase, point: Vec2) {
        let position = point * self.get::<UiScale>().0;
        self.send(TouchInput { phase, position, window: self.window, force: None, id: finger });
    }

    /// The middle of the control that has this intent, if one is on screen.
    pub fn control(&self, intent: impl Into<Intent>) -> Option<Vec2> {
        let intent = intent.into();
        let mut in_sight = self.get::<Hotspots>().iter().filter(|spot| !spot.in_sight.is_empty());
        let frontmost = in_sight.rfind(|spot| spot.control.intent() == Some(&intent))?;
        Some(frontmost.in_sight.center())
    }

    /// Clicks the control that has this intent, and waits for the screen to follow.
    pub fn click(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        let Some(point) = self.control(intent.clone()) else {
            panic!("no control for {intent:?}");
        };
        self.click_at(point);
        self.frames(FRAMES_TO_SHOW);
    }

    /// Queues a key that prints this text, if any.
    pub fn type_key(&mut self, key_code: KeyCode, text: Option<&str>) {
        let logical_key = match text {
            Some(text) => Key::Character(text.into()),
            None => Key::Unidentified(NativeKey::Unidentified),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code,
                logical_key: logical_key.clone(),
                state,
                text: text.map(Into::into),
                repeat: false,
                window: self.window,
            });
        }
    }

    /// Queues Shift's or Ctrl's going down or up.
    pub fn hold(&mut self, modifier: Key, state: ButtonState) {
        let key_code =
            if modifier == Key::Shift { KeyCode::ShiftLeft } else { KeyCode::ControlLeft };
        self.send(KeyboardInput {
            key_code,
            logical_key: modifier,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// Presses a key, and waits for the screen to follow.
    pub fn press(&mut self, key_code: KeyCode) {
        self.type_key(key_code, None);
        self.frames(FRAMES_TO_SHOW);
    }

    /// Presses a key while a modifier is held, and waits for the screen to follow.
    pub fn chord(&mut self, modifier: Key, key_code: KeyCode, text: Option<&str>) {
        self.hold(modifier.clone(), ButtonState::Pressed);
        self.type_key(key_code, text);
        self.hold(modifier, ButtonState::Released);
        self.frames(FRAMES_TO_SHOW);
    }

    /// Gives the window this size in pixels, and queues the events that tell of it.
    pub fn resize(&mut self, width: u32, height: u32) {
        let world = self.app.world_mut();
        let mut window = world.get_mut::<Window>(self.window).unwrap();
        window.resolution.set_physical_resolution(width, height);
        let resized =
            WindowResized { window: self.window, width: width as f32, height: height as f32 };
        world.write_message(resized.clone());
        self.send(resized);
    }

    /// Plays the leftmost card at every turn, and goes on from every summary, up to the result.
    /// `look` is called before each frame.
    pub fn play_to_the_end(&mut self, mut look: impl FnMut(&mut Self)) {
        let play = |game: &mut Self| {
            look(game);
            match game.dialog() {
                Some(Dialog::Result | Dialog::DailyResult) => {}
                None if game.get::<Scene>().is_my_turn() => game.type_key(KeyCode::Digit1, None),
                _ => game.type_key(KeyCode::Space, None),
            }
        };
        let is_over =
            |game: &mut Self| matches!(game.dialog(), Some(Dialog::Result | Dialog::DailyResult));
        self.repeat_until("the result", play, is_over);
        self.seconds(1.0);
    }
}
