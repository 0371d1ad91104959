//! The frame of every dialog.

use bevy::prelude::*;

use super::controls::{icon_button, ornament};
use super::element::{El, Type};
use super::intent::{Intent, Look, Response};
use super::lists::list;
use super::panels::{Panel, Ui};
use crate::app::art::palette::{BRASS, NIGHT, PANEL};
use crate::app::shell::Nav;
use crate::app::words::say;

const CORNER: f32 = 18.0;

/// A panel in the middle of a dimmed window. Its body scrolls if the window is too low for it.
pub struct Sheet {
    title: String,
    width: f32,
    leave: Intent,
    asks: bool,
    body: Vec<El>,
    footer: Vec<El>,
}

impl Sheet {
    /// Its width grows with the text, as far as the window allows.
    pub fn new(title: String, width: f32, body: impl IntoIterator<Item = El>) -> Self {
        let (leave, body) = (Nav::Close.into(), body.into_iter().collect());
        Self { title, width, leave, asks: false, body, footer: Vec::new() }
    }

    /// Its last row, which is always in sight.
    pub fn footer(self, buttons: impl IntoIterator<Item = El>) -> Self {
        Self { footer: buttons.into_iter().collect(), ..self }
    }

    /// It wants an answer, so a click outside it does nothing.
    pub fn asking(self) -> Self {
        Self { asks: true, ..self }
    }

    /// What Esc does, if not to close it.
    pub fn leaving_by(self, leave: impl Into<Intent>) -> Self {
        Self { leave: leave.into(), ..self }
    }

    pub fn show(self, ui: &mut Ui) {
        let Self { title, width, leave, asks, body, footer } = self;
        let room = ui.canvas.size - 16.0;
        let close = icon_button(Look::Quiet, "close", leave.clone()).key(KeyCode::Escape);
        let title =
            El::row(0.0).centred().grow().with([El::label(title, Type::Heading).ink(BRASS)]);
        let heading =
            El::row(8.0).with([El::row(0.0).width(38.0), title, close.spoken(say!(ui, "close"))]);
        let head = El::column(0.0).pad(8.0, 0.0).with([heading, ornament(280.0)]);
        let body = list("dialog", El::column(12.0).pad(8.0, 6.0).with(body));
        let footer = (!footer.is_empty()).then(|| {
            let row = El::row(12.0).centred().pad(8.0, 2.0).with(footer);
            row.style(|node| (node.flex_wrap, node.flex_shrink) = (FlexWrap::Wrap, 0.0))
        });
        let panel = El::column(6.0).width(ui.grown(width).min(room.x)).pad(18.0, 14.0);
        let panel =
            panel.filled(PANEL, CORNER).edged(BRASS, 2.0).responding(Look::Bare, Response::Shield);
        let panel = panel.style(|node| node.max_height = px(room.y));
        let panel = panel.with([head.style(|node| node.flex_shrink = 0.0), body]).with(footer);

        let outside = if asks { Response::Shield } else { Response::Backdrop(leave) };
        let window = dimmed_round(panel).size(ui.canvas.size.x, ui.canvas.size.y);
        ui.show(Panel::Dialog, [window.responding(Look::Bare, outside)]);
    }
}

/// A grid of three by three, dimmed round the panel in its middle and behind that panel's corners.
/// Dimming all that the panel hides would cost a software renderer its slowest frames.
fn dimmed_round(panel: El) -> El {
    let (at, all) = (GridPlacement::start, GridPlacement::start_span(1, 3));
    let place = |element: El, column, row| {
        element.style(|node| (node.grid_column, node.grid_row) = (column, row))
    };
    let shade = |margin| {
        El::row(0.0).filled(NIGHT.with_alpha(0.78), 0.0).style(|node| node.margin = margin)
    };
    let tracks = || vec![GridTrack::flex(1.0), GridTrack::auto(), GridTrack::flex(1.0)];
    let grid = El::column(0.0).style(|node| {
        node.display = Display::Grid;
        (node.grid_template_columns, node.grid_template_rows) = (tracks(), tracks());
    });
    grid.with([
        place(shade(UiRect::ZERO), at(1), all),
        place(shade(UiRect::ZERO), at(3), all),
        place(shade(UiRect::bottom(px(-CORNER))), at(2), at(1)),
        place(shade(UiRect::top(px(-CORNER))), at(2), at(3)),
        place(panel, at(2), at(2)),
    ])
}
