//! What makes an element a control: how it responds, how it looks in use, and its keys.

use bevy::prelude::*;

use super::intent::{Intent, IntentMaker};
use super::scroll::ListId;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub response: Response,
    pub look: Look,
    /// The shortcuts that press it.
    pub keys: Vec<Key>,
    /// Whether it has the focus when its panel opens.
    pub is_default: bool,
    /// What it is called, if it shows only an icon.
    pub tip: Option<String>,
    /// Whether it is ticked or chosen, if it is of a kind that can be.
    pub is_checked: Option<bool>,
}

impl Control {
    pub(super) fn new(look: Look, response: Response) -> Self {
        Self { response, look, keys: Vec::new(), is_default: false, tip: None, is_checked: None }
    }

    pub fn takes_focus(&self) -> bool {
        matches!(self.response, Response::Press(_) | Response::Edit(_))
    }

    /// What pressing it does, if it is an enabled button.
    pub fn intent(&self) -> Option<&Intent> {
        match &self.response {
            Response::Press(intent) => Some(intent),
            _ => None,
        }
    }

    /// The text field that it is, if it is one.
    pub fn field(&self) -> Option<&Field> {
        match &self.response {
            Response::Edit(field) => Some(field),
            _ => None,
        }
    }
}

/// How a control answers the pointer and the keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// A button.
    Press(Intent),
    /// A slider, which runs from 0 to `last`.
    Scrub { last: usize, seek: IntentMaker<usize> },
    /// A text field.
    Edit(Field),
    /// Dragging it scrolls this list.
    Thumb(ListId),
    /// It answers a click, and no key.
    Backdrop(Intent),
    /// It only keeps a click from what lies behind it.
    Shield,
    /// A button that cannot be used now.
    Disabled,
}

/// A text field of one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub text: String,
    /// The most characters that it takes.
    pub max_chars: usize,
    /// Tells the field's owner the new text, after each edit.
    pub change: IntentMaker<String>,
    /// What Enter does. With none it moves on to the next control.
    pub submit: Intent,
}

impl Field {
    /// This text without its control characters, and cut to the field's length.
    pub fn sanitised(&self, text: &str) -> String {
        text.chars().filter(|c| !c.is_control()).take(self.max_chars).collect()
    }
}

/// How a control is coloured, at rest and in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A thing in the café, with no box. All that is in it lifts under the pointer.
    Thing,
    /// The one thing to do next, or the chosen one of several.
    Primary,
    Plain,
    /// An outline on a slate.
    Chalk,
    /// No box until the pointer is on it.
    Quiet,
    /// A card or a slip of paper.
    Paper,
    /// Written on paper, with a faint outline.
    Ink,
    /// Written on paper, with no box until the pointer is on it.
    QuietInk,
    /// As it was described, whatever the pointer does.
    Bare,
}

/// A key, as shortcuts know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The Latin letter on it, in lower case, or else the one at its place on a QWERTY keyboard.
    Letter(char),
    /// The digit at its place, whatever the layout prints there.
    Digit(u8),
    Code(KeyCode),
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Code(code)
    }
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

/// Which controls the pointer is on. `input` keeps it up to date.
#[derive(Resource, Default)]
pub struct Pointing {
    pub hovered: Option<Entity>,
    /// The control that the button went down on, for as long as it is held.
    pub pressed: Option<Entity>,
}
