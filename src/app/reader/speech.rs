//! Speaking to a screen reader.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

/// Has a screen reader say this, after all that came before.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Speak(pub String);

/// A screen reader has pressed or filled in a control, or had the table read out.
#[derive(Event)]
pub struct ReaderActed;

/// Whether the window's contents have been asked for. On Windows a touch screen asks too, so
/// nothing that a sighted player would notice may depend on it.
pub fn is_listening(reader_requested: Res<AccessibilityRequested>) -> bool {
    reader_requested.get()
}
