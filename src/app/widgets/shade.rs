//! The dimmed window round a dialog.

use bevy::prelude::*;

use super::element::El;
use super::intent::Intent;
use super::interaction::{Look, Response};
use super::panels::{Panel, Ui};
use crate::app::art::palette::NIGHT;

const OPACITY: f32 = 0.78;
/// The shade reaches this far behind a dialog, for its rounded corners.
const UNDERLAP: f32 = 18.0;
/// It reaches this far above and below the window, which it must fill while it arrives.
const OVERHANG: f32 = 60.0;

/// Shows something opaque in the middle of the dimmed window. A click beside it triggers
/// `click_outside`, if that holds an event.
pub fn show_over_shade(ui: &mut Ui, thing: El, click_outside: Intent) {
    let area = shaded_area(ui.canvas.size);
    let response =
        if click_outside.is_none() { Response::Shield } else { Response::Backdrop(click_outside) };
    let thing = thing.responding(Look::Bare, Response::Shield);
    ui.show(Panel::Dialog, [with_shade_around(thing).at(area).responding(Look::Bare, response)]);
    ui.hide_scene();
}

/// Shade over all of the window, for a dialog that can be seen through in places.
pub(super) fn steady_shade(window: Vec2, opacity: f32) -> El {
    shade(opacity).at(shaded_area(window))
}

fn shaded_area(window: Vec2) -> Rect {
    Rect::from_center_size(window / 2.0, window + 2.0 * OVERHANG * Vec2::Y)
}

/// Fading in, it would flash between one dialog and the next.
fn shade(opacity: f32) -> El {
    El { is_steady: true, ..El::row(0.0).filled(NIGHT.with_alpha(opacity), 0.0) }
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
    let shade = || shade(OPACITY);
    let above = shade().style(|node| node.margin.bottom = px(-UNDERLAP));
    let below = shade().style(|node| node.margin.top = px(-UNDERLAP));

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
