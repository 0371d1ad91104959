//! What a control does. It holds an event of whichever feature it belongs to, and that feature
//! observes it, so nothing here knows any feature.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

use super::lists::ListId;

/// An event that is triggered when a control is used. A control with none is disabled.
#[derive(Clone, Debug)]
pub struct Intent(Option<Arc<dyn AnyEvent>>);

trait AnyEvent: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug + PartialEq> AnyEvent for E {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug + PartialEq> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(Some(Arc::new(event)))
    }
}

impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(one), Some(other)) => one.equals(&**other),
            (one, other) => one.is_none() && other.is_none(),
        }
    }
}

impl Intent {
    pub const NONE: Self = Self(None);

    /// The event if there is one, and else a disabled control.
    pub fn maybe(event: Option<impl Into<Self>>) -> Self {
        event.map_or(Self::NONE, Into::into)
    }

    /// The event if it is allowed, and else a disabled control.
    pub fn when(is_allowed: bool, event: impl Into<Self>) -> Self {
        Self::maybe(is_allowed.then_some(event))
    }

    pub fn trigger(&self, world: &mut World) {
        if let Some(event) = &self.0 {
            event.trigger(world);
            world.flush();
        }
    }

    pub(super) fn response(self) -> Response {
        if self.0.is_some() { Response::Press(self) } else { Response::Disabled }
    }
}

/// Makes an intent from a value. A control's maker never changes, so all count as equal.
#[derive(Clone, Copy, Debug)]
pub struct Maker<T>(pub fn(T) -> Intent);

impl<T> PartialEq for Maker<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// How a control answers the pointer and the keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Press(Intent),
    Scrub {
        last: usize,
        seek: Maker<usize>,
    },
    Edit(Field),
    /// Dragging it scrolls this list.
    Thumb(ListId),
    /// It answers a click, and no key.
    Backdrop(Intent),
    /// It only keeps a click from what lies behind it.
    Shield,
    Disabled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub text: String,
    /// In characters.
    pub longest: usize,
    pub change: Maker<String>,
    /// What Enter does. With none it moves on to the next control.
    pub submit: Intent,
}

/// How a control is coloured, at rest and in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The one thing to do next, or the chosen one of several.
    Primary,
    Plain,
    /// No box until the pointer is on it.
    Quiet,
    /// As it was described, whatever the pointer does.
    Bare,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub response: Response,
    pub look: Look,
    pub keys: Vec<Key>,
    /// Whether it has the focus when its panel opens.
    pub is_default: bool,
    /// What it is called, if it shows only an icon.
    pub tip: Option<String>,
    pub is_on: Option<bool>,
}

impl Control {
    pub fn takes_focus(&self) -> bool {
        matches!(self.response, Response::Press(_) | Response::Edit(_))
    }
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
