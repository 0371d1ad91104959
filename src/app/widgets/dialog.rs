//! The frame of every dialog.

use bevy::prelude::*;

use super::controls::{ICON_BUTTON_SIZE, icon_button, ornament};
use super::element::El;
use super::intent::Intent;
use super::interaction::{Look, Response};
use super::lists::list;
use super::panels::{Panel, Ui};
use super::scroll::ListId;
use super::text::TextStyle;
use crate::app::art::palette::{BRASS, NIGHT, PANEL};
use crate::app::shell::Nav;
use crate::app::words::{Words, say};

/// The list that holds the open dialog's body.
pub const DIALOG_BODY: ListId = "dialog";

const CORNER_RADIUS: f32 = 18.0;
/// The least space between a dialog and each edge of the window.
const WINDOW_MARGIN: f32 = 8.0;
const SHADE_OPACITY: f32 = 0.78;

/// A panel in the middle of a dimmed window. Its body scrolls if the window is too low for it.
pub struct Sheet {
    title: String,
    width: f32,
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

    /// It wants an answer, so a click outside it does nothing.
    pub fn asking(self) -> Self {
        Self { needs_answer: true, ..self }
    }

    /// What Esc does, if not to close it.
    pub fn leaving_by(self, leave: impl Into<Intent>) -> Self {
        Self { leave: leave.into(), ..self }
    }

    pub fn show(self, ui: &mut Ui) {
        let header = header(ui, self.title, self.leave.clone());
        let body = list(DIALOG_BODY, El::column(12.0).pad(8.0, 6.0).with(self.body));
        let footer = (!self.footer.is_empty()).then(|| footer_row(self.footer));

        let window_size = ui.canvas.size;
        let max_size = window_size - 2.0 * WINDOW_MARGIN;
        let panel = El::column(6.0)
            .width(ui.scaled_with_text(self.width).min(max_size.x))
            .style(|node| node.max_height = px(max_size.y))
            .pad(18.0, 14.0)
            .filled(PANEL, CORNER_RADIUS)
            .edged(BRASS, 2.0)
            .responding(Look::Bare, Response::Shield)
            .with([header, body])
            .with(footer);

        let click_outside =
            if self.needs_answer { Response::Shield } else { Response::Backdrop(self.leave) };
        let backdrop = with_shade_around(panel)
            .size(window_size.x, window_size.y)
            .responding(Look::Bare, click_outside);
        ui.show(Panel::Dialog, [backdrop]);
        ui.hide_scene();
    }
}

fn header(words: &Words, title: String, leave: Intent) -> El {
    let title =
        El::row(0.0).centred().grow().with([El::label(title, TextStyle::Heading).ink(BRASS)]);
    let close =
        icon_button(Look::Quiet, "close", leave).key(KeyCode::Escape).spoken(say!(words, "close"));
    // It is as wide as the button, to keep the title in the middle.
    let gap = El::row(0.0).width(ICON_BUTTON_SIZE);
    let title_bar = El::row(8.0).with([gap, title, close]);
    El::column(0.0).pad(8.0, 0.0).unshrinkable().with([title_bar, ornament(280.0)])
}

pub(super) fn footer_row(buttons: Vec<El>) -> El {
    El::row(12.0)
        .centred()
        .pad(8.0, 2.0)
        .unshrinkable()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with(buttons)
}

/// A grid of three by three, with the panel in its middle and shade in the other cells. Shading
/// all that the panel hides as well would cost a software renderer its slowest frames.
fn with_shade_around(panel: El) -> El {
    let [first, middle, last] = [1, 2, 3].map(GridPlacement::start);
    let all_rows = GridPlacement::start_span(1, 3);
    let in_cell = |element: El, column, row| {
        element.style(|node| {
            node.grid_column = column;
            node.grid_row = row;
        })
    };
    let shade = || El::row(0.0).filled(NIGHT.with_alpha(SHADE_OPACITY), 0.0);
    // These two reach behind the panel's rounded corners.
    let above = shade().style(|node| node.margin.bottom = px(-CORNER_RADIUS));
    let below = shade().style(|node| node.margin.top = px(-CORNER_RADIUS));

    let tracks = || vec![GridTrack::flex(1.0), GridTrack::auto(), GridTrack::flex(1.0)];
    let grid = El::column(0.0).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = tracks();
        node.grid_template_rows = tracks();
    });
    grid.with([
        in_cell(shade(), first, all_rows),
        in_cell(shade(), last, all_rows),
        in_cell(above, middle, first),
        in_cell(below, middle, last),
        in_cell(panel, middle, middle),
    ])
}
