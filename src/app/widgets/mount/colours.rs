//! The colours of a control, by its look and by what the pointer is doing.

use bevy::prelude::*;

use crate::app::art::palette::{
    BRASS, CHALK, CHALK_LINE, DEEP_SAFFRON, EDGE, FADED_INK, HOVERED, INK, IVORY, MUTED, NIGHT,
    PALE_SAFFRON, PANEL, PAPER, RAISED, RULED, SAFFRON, TOUCHED_PAPER, WIPED_SLATE,
};
use crate::app::widgets::interaction::Look;

#[derive(Clone, Copy, PartialEq)]
pub struct Colours {
    pub fill: Color,
    pub edge: Color,
    pub ink: Color,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ControlState {
    Disabled,
    Resting,
    Hovered,
    Pressed,
}

impl Colours {
    /// A bare control has none, and keeps those that it was described with.
    pub fn of_control(look: Look, state: ControlState) -> Option<Self> {
        use ControlState::{Disabled, Hovered, Pressed, Resting};
        let colours = |fill, edge, ink| Some(Self { fill, edge, ink });
        match (look, state) {
            (Look::Bare, _) => None,

            (Look::Thing, Resting) => colours(Color::NONE, Color::NONE, IVORY),
            (Look::Thing, Hovered | Pressed) => colours(Color::NONE, Color::NONE, PALE_SAFFRON),
            (Look::Thing, Disabled) => colours(Color::NONE, Color::NONE, MUTED),

            (Look::Primary, Resting) => colours(SAFFRON, DEEP_SAFFRON, NIGHT),
            (Look::Primary, Hovered) => colours(PALE_SAFFRON, DEEP_SAFFRON, NIGHT),
            (Look::Primary, Pressed) => colours(BRASS, BRASS, NIGHT),

            (Look::Plain, Resting) => colours(RAISED, EDGE, IVORY),
            (Look::Quiet, Resting) => colours(Color::NONE, Color::NONE, IVORY),
            (Look::Plain | Look::Quiet, Hovered) => colours(HOVERED, BRASS, IVORY),
            (Look::Plain | Look::Quiet, Pressed) => colours(NIGHT, BRASS, IVORY),

            (Look::Chalk, Resting) => colours(Color::NONE, CHALK_LINE, CHALK),
            (Look::Chalk, Hovered) => colours(WIPED_SLATE, CHALK, CHALK),
            (Look::Chalk, Pressed) => colours(NIGHT, CHALK, CHALK),
            (Look::Chalk, Disabled) => colours(Color::NONE, WIPED_SLATE, CHALK_LINE),

            (Look::Primary | Look::Plain, Disabled) => {
                colours(PANEL, RAISED, MUTED.with_alpha(0.45))
            }
            (Look::Quiet, Disabled) => colours(Color::NONE, Color::NONE, MUTED.with_alpha(0.25)),

            (Look::Paper, Resting) => colours(PAPER, INK, INK),
            (Look::Paper, Hovered) => colours(Color::WHITE, SAFFRON, INK),
            (Look::Paper, Pressed) => colours(TOUCHED_PAPER, SAFFRON, INK),
            (Look::Paper, Disabled) => colours(RULED, INK, FADED_INK),

            (Look::Ink, Resting) => colours(Color::NONE, RULED, INK),
            (Look::QuietInk, Resting) => colours(Color::NONE, Color::NONE, INK),
            (Look::Ink | Look::QuietInk, Hovered) => colours(TOUCHED_PAPER, FADED_INK, INK),
            (Look::Ink | Look::QuietInk, Pressed) => colours(RULED, INK, INK),
            (Look::Ink | Look::QuietInk, Disabled) => colours(Color::NONE, Color::NONE, RULED),
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        let fade = |colour: Color| colour.with_alpha(colour.alpha() * opacity);
        Self { fill: fade(self.fill), edge: fade(self.edge), ink: fade(self.ink) }
    }
}
