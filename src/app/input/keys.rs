//! Which key was pressed, and with which modifiers.

use std::collections::HashMap;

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

impl KeyPress {
    pub(super) fn new(input: &KeyboardInput, modifiers: &Modifiers) -> Self {
        let printed = printed_ascii(input);
        let alt = modifiers.is_held(Modifier::Alt);
        Self {
            key: shortcut_key(input.key_code, printed),
            is_printed: printed.is_some(),
            // Windows sends AltGr as Ctrl and Alt.
            command: modifiers.is_held(Modifier::Command) && !alt,
            shift: modifiers.shift(),
            alt,
        }
    }
}

/// The character that the layout puts on the key, unless it is outside ASCII.
fn printed_ascii(input: &KeyboardInput) -> Option<char> {
    match &input.logical_key {
        LogicalKey::Character(text) => text.chars().next().filter(char::is_ascii),
        _ => None,
    }
}

fn shortcut_key(code: KeyCode, printed: Option<char>) -> Key {
    // Codes are named for a QWERTY keyboard: `Digit1`, `Numpad1`, `KeyA`.
    let name = format!("{code:?}");
    let digit_after = |prefix: &str| name.strip_prefix(prefix)?.parse::<u8>().ok();
    let qwerty_letter = name.strip_prefix("Key").and_then(|rest| rest.parse::<char>().ok());

    if let Some(digit) = digit_after("Digit") {
        return Key::Digit(digit);
    }
    // Without Num Lock the keypad holds arrows, and prints nothing.
    if let Some(digit) = digit_after("Numpad")
        && printed.is_some()
    {
        return Key::Digit(digit);
    }
    if let Some(letter) = printed.or(qwerty_letter)
        && letter.is_ascii_alphabetic()
    {
        return Key::Letter(letter.to_ascii_lowercase());
    }
    if code == KeyCode::NumpadEnter { Key::Code(KeyCode::Enter) } else { Key::Code(code) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Command,
    Shift,
    Alt,
}

impl Modifier {
    fn of(key: &LogicalKey) -> Option<Self> {
        match key {
            LogicalKey::Control | LogicalKey::Super => Some(Self::Command),
            LogicalKey::Shift => Some(Self::Shift),
            LogicalKey::Alt | LogicalKey::AltGraph => Some(Self::Alt),
            _ => None,
        }
    }
}

/// The modifiers that are down as of the last event handled. Bevy's own record is as of the last
/// event of the frame, which may be several keys later.
#[derive(Resource, Default)]
pub struct Modifiers {
    held: HashMap<KeyCode, Modifier>,
}

impl Modifiers {
    pub fn update(&mut self, input: &KeyboardInput) {
        if let Some(modifier) = Modifier::of(&input.logical_key)
            && input.state.is_pressed()
        {
            self.held.insert(input.key_code, modifier);
        } else {
            self.held.remove(&input.key_code);
        }
    }

    fn is_held(&self, modifier: Modifier) -> bool {
        self.held.values().any(|&held| held == modifier)
    }

    pub fn shift(&self) -> bool {
        self.is_held(Modifier::Shift)
    }
}
