//! Paper and ink, and the dialogs that are things of the café, such as its ledger.

use bevy::prelude::*;

use super::controls::{control, icon_button};
use super::element::El;
use super::intent::Intent;
use super::interaction::{Look, Response};
use super::panels::{Panel, Ui};
use super::shade::steady_shade;
use super::text::TextStyle;
use crate::app::art::palette::{FADED_INK, INK, PAPER, RULED};
use crate::app::art::{Picture, Prop};
use crate::app::words::{Words, say};

const SHADE_OPACITY: f32 = 0.62;
const TACK: Prop = Prop::new("pin", 24, 24);

/// A prop at its own size, with this content over the whole of it.
pub fn on_prop(prop: Prop, content: El) -> El {
    let size = prop.size();
    let picture = El::picture(Picture::Prop(prop), size.x).at(Rect::from_corners(Vec2::ZERO, size));
    El::column(0.0).size(size.x, size.y).with([picture, content.size(size.x, size.y)])
}

/// A slip of paper with this written on it.
pub fn slip(content: El) -> El {
    content.filled(PAPER, 4.0).edged(INK, 2.0).ink(INK)
}

/// The same element, with a tack through its top.
pub fn tacked(element: El) -> El {
    let tack = El::row(0.0).centred().with([El::picture(Picture::Prop(TACK), TACK.size().x)]);
    element.with([tack.style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = px(0);
        node.right = px(0);
        node.top = px(-12);
    })])
}

/// A line ruled across paper.
pub fn ruled_line() -> El {
    El::row(0.0).height(1.5).unshrinkable().filled(RULED, 1.0)
}

/// A remark on paper, in small and paler letters.
pub fn aside(text: impl ToString) -> El {
    El::prose(text, TextStyle::Small).ink(FADED_INK)
}

/// One of the tabs that turn a dialog's pages.
pub fn tab(icon: &'static str, label: String, is_open: bool, intent: impl Into<Intent>) -> El {
    control(if is_open { Look::Primary } else { Look::Plain }, intent)
        .checked(is_open)
        .pad(16.0, 2.0)
        .min_height(40.0)
        .with([El::icon(icon, 22.0), El::label(label, TextStyle::Strong)])
}

/// The button that Esc presses, for a dialog that has no frame to hold one.
pub fn close_button(words: &Words, look: Look, leave: impl Into<Intent>) -> El {
    icon_button(look, "close", leave).key(KeyCode::Escape).spoken(say!(words, "close"))
}

/// What a screen reader calls a dialog whose title is not the first thing written in it.
pub fn unseen_title(title: String) -> El {
    El::row(0.0).spoken(title).style(|node| node.position_type = PositionType::Absolute)
}

impl Ui<'_> {
    /// Shows a dialog in the middle of a dimmed window. `outside` is what a click beside it does.
    pub fn hold_up(&mut self, thing: El, outside: impl Into<Intent>) {
        let window = self.window_around(thing, outside.into()).centred();
        self.show(Panel::Dialog, [steady_shade(self.canvas.size, SHADE_OPACITY), window]);
        self.hide_scene();
    }

    /// Shows a dialog on the table, and leaves the room undimmed.
    pub fn lay_on_table(&mut self, thing: El, outside: impl Into<Intent>) {
        let window = self.window_around(thing, outside.into());
        self.show(Panel::Dialog, [window.align(AlignItems::Center).justify(JustifyContent::End)]);
    }

    fn window_around(&self, thing: El, outside: Intent) -> El {
        let response =
            if outside.is_none() { Response::Shield } else { Response::Backdrop(outside) };
        El::column(0.0)
            .at(Rect::from_corners(Vec2::ZERO, self.canvas.size))
            .responding(Look::Bare, response)
            .with([thing.responding(Look::Bare, Response::Shield)])
    }
}

impl El {
    /// Makes it answer a click, and no key. Some button must do the same, for the keyboard.
    pub fn on_click(self, intent: impl Into<Intent>) -> Self {
        self.responding(Look::Bare, Response::Backdrop(intent.into()))
    }

    /// Has a screen reader add these words to each control within it.
    pub fn grouped(self, name: String) -> Self {
        Self { group: Some(name), ..self }
    }
}
