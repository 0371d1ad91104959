//! Which key was pressed, and with which modifiers.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;

use crate::app::widgets::Key;

/// A key that was pressed. It is triggered if no control takes it.
#[derive(Event, Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// Whether a letter is the one that the layout prints, and not just the one at its place.
    pub is_printed: bool,
    /// Whether Ctrl or Cmd was held.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Command,
    Shift,
    Alt,
}

/// The modifiers that are down as of the last event taken. Bevy's own record is as of the last
/// event of the frame, which may be several keys later.
#[derive(Resource, Default)]
pub struct Modifiers(Vec<(KeyCode, Modifier)>);

impl Modifiers {
    pub fn note(&mut self, input: &KeyboardInput) {
        self.0.retain(|&(code, _)| code != input.key_code);
        let modifier = match input.logical_key {
            LogicalKey::Control | LogicalKey::Super => Modifier::Command,
            LogicalKey::Shift => Modifier::Shift,
            LogicalKey::Alt | LogicalKey::AltGraph => Modifier::Alt,
            _ => return,
        };
        if input.state.is_pressed() {
            self.0.push((input.key_code, modifier));
        }
    }

    fn has(&self, modifier: Modifier) -> bool {
        self.0.iter().any(|&(_, held)| held == modifier)
    }

    pub fn shift(&self) -> bool {
        self.has(Modifier::Shift)
    }
}

impl KeyPress {
    pub(super) fn of(input: &KeyboardInput, held: &Modifiers) -> Self {
        let name = format!("{:?}", input.key_code);
        let printed = match &input.logical_key {
            LogicalKey::Character(text) => text.chars().next().filter(char::is_ascii),
            _ => None,
        };
        // Without Num Lock the keypad holds arrows, not digits.
        let keypad = name.strip_prefix("Numpad").filter(|_| printed.is_some());
        let digit = name.strip_prefix("Digit").or(keypad);
        let letter = printed.or(name.strip_prefix("Key").and_then(|rest| rest.parse().ok()));
        let key = match (digit.and_then(|digit| digit.parse().ok()), letter) {
            (Some(digit), _) => Key::Digit(digit),
            (_, Some(letter @ ('a'..='z' | 'A'..='Z'))) => letter.to_ascii_lowercase().into(),
            _ if input.key_code == KeyCode::NumpadEnter => KeyCode::Enter.into(),
            _ => input.key_code.into(),
        };
        let alt = held.has(Modifier::Alt);
        // Windows sends AltGr as Ctrl and Alt.
        let command = held.has(Modifier::Command) && !alt;
        Self { key, is_printed: printed.is_some(), command, shift: held.shift(), alt }
    }
}
