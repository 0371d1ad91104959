//! The café's slate: chalk in a wooden frame, of any size.

use bevy::prelude::*;

use super::controls::ICON_BUTTON_SIZE;
use super::dialog::{DIALOG_BODY, footer_row};
use super::element::El;
use super::intent::Intent;
use super::interaction::{Look, Response};
use super::lists::list;
use super::panels::{Panel, Ui};
use super::paper::close_button;
use super::text::TextStyle;
use crate::app::art::palette::{BRASS, CHALK, CHALK_LINE, PALE_SAFFRON, SLATE};
use crate::app::shell::Nav;
use crate::app::words::Words;

/// The colours of `assets/table/slate.svg`.
const OUTLINE: Color = Color::srgb_u8(0x24, 0x14, 0x0F);
const WOOD: Color = Color::srgb_u8(0x8A, 0x58, 0x30);
const LIT_WOOD: Color = Color::srgb_u8(0xA8, 0x72, 0x3E);
const SHADED_WOOD: Color = Color::srgb_u8(0x68, 0x3E, 0x20);

const FRAME_WIDTH: f32 = 12.0;
const NAIL_SIZE: f32 = 6.0;
const DUST_OPACITY: f32 = 0.035;
/// The dust is a blur, so it is painted this small and stretched.
const DUST_SIZE: f32 = 320.0;

/// A dialog that stands in the scene, and leaves the room undimmed. Its body scrolls if it has too
/// little room.
pub struct Slate {
    title: String,
    title_style: TextStyle,
    /// What is laid over the rest of the window.
    shade: Color,
    /// What Esc and the close button do.
    leave: Intent,
    body: Vec<El>,
    footer: Vec<El>,
}

impl Slate {
    pub fn new(title: String, body: impl IntoIterator<Item = El>) -> Self {
        let body = body.into_iter().collect();
        Self {
            title,
            title_style: TextStyle::Heading,
            shade: Color::NONE,
            leave: Nav::Close.into(),
            body,
            footer: Vec::new(),
        }
    }

    /// With a larger title, for good news.
    pub fn loud(self) -> Self {
        Self { title_style: TextStyle::Title, ..self }
    }

    /// For one that is too large to stand in the scene.
    pub fn dimming_the_room(self) -> Self {
        Self { shade: OUTLINE.with_alpha(0.8), ..self }
    }

    /// Its last row, which is always in sight. `Look::Chalk` suits all but the main button.
    pub fn footer(self, buttons: impl IntoIterator<Item = El>) -> Self {
        Self { footer: buttons.into_iter().collect(), ..self }
    }

    /// What Esc does, if not to close it.
    pub fn leaving_by(self, leave: impl Into<Intent>) -> Self {
        Self { leave: leave.into(), ..self }
    }

    /// Shows it in the middle of this room, as wide as that and no higher than it needs to be.
    /// A click outside it does nothing.
    pub fn show(self, ui: &mut Ui, room: Rect) {
        let header = header(ui, El::prose(self.title, self.title_style), self.leave);
        let body = list(DIALOG_BODY, El::column(8.0).pad(6.0, 4.0).with(self.body));
        let footer = (!self.footer.is_empty()).then(|| footer_row(self.footer));
        let content = El::column(4.0).pad(10.0, 6.0).with([header, body]).with(footer);

        let placed = El::column(0.0).justify(JustifyContent::Center).at(room);
        let window = El::column(0.0).at(Rect::from_corners(Vec2::ZERO, ui.canvas.size));
        let shield = window.filled(self.shade, 0.0).responding(Look::Bare, Response::Shield);
        ui.show(Panel::Dialog, [shield.with([placed.with([slate(content)])])]);
    }
}

/// Anything at all on a slate, in chalk unless it has an ink of its own.
pub fn slate(content: El) -> El {
    let face = shrinking(El::column(0.0))
        .filled(SLATE, 3.0)
        .edged(OUTLINE, 2.0)
        .ink(CHALK)
        .style(|node| node.flex_grow = 1.0)
        .with([dust(), shrinking(content)]);
    shrinking(El::column(0.0))
        .pad(FRAME_WIDTH, FRAME_WIDTH)
        .filled(WOOD, 9.0)
        .edged(OUTLINE, 2.0)
        .with(bevels())
        .with([face])
        .with(nails())
        .with([chalk_stub()])
}

/// A line ruled across a column.
pub fn chalk_line() -> El {
    El::row(0.0).height(2.0).unshrinkable().filled(CHALK_LINE, 1.0)
}

fn header(words: &Words, title: El, leave: Intent) -> El {
    let title = title.centred().ink(PALE_SAFFRON).grow();
    let close = close_button(words, Look::Chalk, leave);
    // It is as wide as the button, to keep the title in the middle.
    let gap = El::row(0.0).width(ICON_BUTTON_SIZE);
    El::row(8.0).unshrinkable().with([gap, title, close])
}

/// Lets it be lower than what it holds, so that a list within it scrolls.
fn shrinking(element: El) -> El {
    element.min_height(0.0)
}

/// Takes it out of the flow, to stand at these distances from its parent's edges.
fn pinned(element: El, edges: UiRect) -> El {
    element.style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = edges.left;
        node.right = edges.right;
        node.top = edges.top;
        node.bottom = edges.bottom;
    })
}

fn dust() -> El {
    let stretched = El::icon("chalk-dust", DUST_SIZE).style(|node| {
        node.width = percent(100);
        node.height = percent(100);
    });
    pinned(stretched.faded(DUST_OPACITY), UiRect::ZERO)
}

/// The frame's top catches the light, and its bottom is in shade.
fn bevels() -> [El; 2] {
    let bar = |colour| El::row(0.0).height(FRAME_WIDTH - 4.0).filled(colour, 3.0);
    let across = UiRect { left: px(FRAME_WIDTH), right: px(FRAME_WIDTH), ..UiRect::AUTO };
    [
        pinned(bar(LIT_WOOD), UiRect { top: px(2), ..across }),
        pinned(bar(SHADED_WOOD), UiRect { bottom: px(2), ..across }),
    ]
}

fn nails() -> [El; 4] {
    let inset = px((FRAME_WIDTH - NAIL_SIZE) / 2.0);
    let corners = [
        UiRect { left: inset, top: inset, ..UiRect::AUTO },
        UiRect { right: inset, top: inset, ..UiRect::AUTO },
        UiRect { left: inset, bottom: inset, ..UiRect::AUTO },
        UiRect { right: inset, bottom: inset, ..UiRect::AUTO },
    ];
    let nail = El::row(0.0).size(NAIL_SIZE, NAIL_SIZE).filled(BRASS, NAIL_SIZE).edged(OUTLINE, 1.0);
    corners.map(|corner| pinned(nail.clone(), corner))
}

fn chalk_stub() -> El {
    let stub = El::row(0.0).size(32.0, 8.0).filled(CHALK, 3.0).edged(OUTLINE, 1.0);
    pinned(stub, UiRect { right: px(34), bottom: px(FRAME_WIDTH - 4.0), ..UiRect::AUTO })
}
