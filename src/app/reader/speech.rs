//! Speaking to a screen reader.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

/// Has a screen reader say this, after all that came before.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Speak(pub String);

/// Whether a screen reader has asked for the window's contents.
pub fn is_listening(reader_requested: Res<AccessibilityRequested>) -> bool {
    reader_requested.get()
}
