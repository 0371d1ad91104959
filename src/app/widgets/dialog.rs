//! A dialog in the middle of the dimmed window.

use bevy::prelude::*;

use super::element::El;
use super::frames::Frame;
use super::intent::Intent;
use super::lists::list;
use super::panels::Ui;
use super::scroll::ListId;
use super::shade::show_over_shade;
use crate::app::shell::Nav;

/// The list that holds the open dialog's body.
pub const DIALOG_BODY: ListId = "dialog";

/// The least space between a dialog and each edge of the window.
const WINDOW_MARGIN: f32 = 8.0;

/// A title, a body and a footer in a frame. Its body scrolls if the window is too low for it.
pub struct Sheet {
    title: String,
    width: f32,
    frame: Frame,
    /// What Esc, the close button and a click outside it do.
    leave: Intent,
    needs_answer: bool,
    body: Vec<El>,
    footer: Vec<El>,
}

impl Sheet {
    /// Its width grows with the text, as far as the window allows.
    pub fn new(title: String, width: f32, body: impl IntoIterator<Item = El>) -> Self {
        Self {
            title,
            width,
            frame: Frame::Board,
            leave: Nav::Close.into(),
            needs_answer: false,
            body: body.into_iter().collect(),
            footer: Vec::new(),
        }
    }

    /// Its last row, which is always in sight.
    pub fn footer(self, buttons: impl IntoIterator<Item = El>) -> Self {
        Self { footer: buttons.into_iter().collect(), ..self }
    }

    /// What it is written on, if not a board.
    pub fn framed(self, frame: Frame) -> Self {
        Self { frame, ..self }
    }

    /// It wants an answer, so a click outside it does nothing.
    pub fn asking(self) -> Self {
        Self { needs_answer: true, ..self }
    }

    /// What Esc does, if not to close it.
    pub fn leaving_by(self, leave: impl Into<Intent>) -> Self {
        Self { leave: leave.into(), ..self }
    }

    pub fn show(self, ui: &mut Ui) {
        let body = list(DIALOG_BODY, El::column(12.0).pad(8.0, 6.0).with(self.body));
        let footer = (!self.footer.is_empty()).then(|| footer_row(self.footer));
        let content = El::column(6.0).pad(11.0, 8.0).min_height(0.0).with([body]).with(footer);

        let max_size = ui.canvas.size - 2.0 * WINDOW_MARGIN;
        let framed = self
            .frame
            .round(ui, self.title, self.leave.clone(), content)
            .width(ui.scaled_with_text(self.width).min(max_size.x))
            .style(|node| node.max_height = px(max_size.y));
        show_over_shade(ui, framed, Intent::when(!self.needs_answer, self.leave));
    }
}

pub(super) fn footer_row(buttons: Vec<El>) -> El {
    El::row(12.0)
        .centred()
        .pad(8.0, 2.0)
        .unshrinkable()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with(buttons)
}
