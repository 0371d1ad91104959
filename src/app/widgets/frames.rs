//! What a dialog is written on: a board, a notebook or a card.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::controls::{ICON_BUTTON_SIZE, signboard};
use super::element::El;
use super::intent::Intent;
use super::interaction::Look;
use super::paper::close_button;
use super::text::TextStyle;
use crate::app::art::palette::{BRASS, INK, LACQUER, PANEL, PAPER, RED_INK};
use crate::app::art::{Picture, Prop};
use crate::app::words::Words;

const ZELLIGE: Prop = Prop::new("zellige", 1152, 48);
const SPIRAL: Prop = Prop::new("spiral", 1152, 40);
const CORNER: Prop = Prop::new("corner", 44, 44);

const CEDAR: Color = Color::srgb_u8(0x8A, 0x52, 0x2C);
const NOTEBOOK_COVER: Color = Color::srgb_u8(0x24, 0x54, 0xB4);
/// The width of the wood, the cover or the leather round a face.
const BORDER: f32 = 9.0;
const CORNER_WIDTH: f32 = 36.0;

#[derive(Clone, Copy)]
pub enum Frame {
    /// A dark board in a cedar frame, under a band of zellige.
    Board,
    /// A page of a spiral notebook.
    Notebook,
    /// The café's menu card, with this picture at its head.
    Card(Prop),
}

impl Frame {
    /// The frame round a title and all that goes under it. `leave` is what its close button does.
    pub(super) fn round(self, words: &Words, title: String, leave: Intent, content: El) -> El {
        let column = |fill, edge| El::column(0.0).filled(fill, 12.0).edged(edge, BORDER);
        match self {
            Self::Board => {
                let title =
                    El::row(0.0).pad(26.0, 0.0).with([El::label(title, TextStyle::Heading)]);
                let bar = title_bar(signboard(title), close_button(words, Look::Plain, leave));
                let header = band(ZELLIGE).with([bar.grow().pad(20.0, 0.0)]);
                let rule = El::row(0.0).height(2.0).unshrinkable().filled(BRASS, 0.0);
                column(PANEL, CEDAR).with([header, rule, content]).with(corners())
            }
            Self::Notebook => {
                // The wire's top stands out above the cover.
                let wire =
                    band(SPIRAL).height(SPIRAL.size().y - 2.0 * BORDER).align(AlignItems::End);
                let header = written_header(words, title, leave);
                column(PAPER, NOTEBOOK_COVER).ink(INK).with([wire, header, content])
            }
            Self::Card(picture) => {
                let head = El::row(0.0).centred().unshrinkable().with([El::prop(picture)]);
                let header = written_header(words, title, leave);
                let parts = [header.style(|node| node.margin.top = px(10)), head, content];
                column(PAPER, LACQUER).ink(INK).with(parts).with(corners())
            }
        }
    }
}

fn title_bar(title: El, close: El) -> El {
    // It is as wide as the button, to keep the title in the middle.
    let gap = El::row(0.0).width(ICON_BUTTON_SIZE);
    El::row(8.0).with([gap, El::row(0.0).centred().grow().with([title]), close])
}

fn written_header(words: &Words, title: String, leave: Intent) -> El {
    let title = El::label(title, TextStyle::Title).ink(RED_INK);
    title_bar(title, close_button(words, Look::QuietInk, leave)).pad(16.0, 0.0).unshrinkable()
}

/// As much of a long picture as the dialog is wide.
fn band(picture: Prop) -> El {
    El::row(0.0)
        .centred()
        .height(picture.size().y)
        .unshrinkable()
        .style(|node| node.overflow = Overflow::clip_x())
        .with([El::prop(picture).floating()])
}

/// Clockwise from the top left.
fn corners() -> impl Iterator<Item = El> {
    let flush = px(-BORDER);
    let places = [
        UiRect { left: flush, top: flush, ..UiRect::AUTO },
        UiRect { right: flush, top: flush, ..UiRect::AUTO },
        UiRect { right: flush, bottom: flush, ..UiRect::AUTO },
        UiRect { left: flush, bottom: flush, ..UiRect::AUTO },
    ];
    places.into_iter().zip(0_u8..).map(|(place, quarter_turns)| {
        let brass = El::picture(Picture::Prop(CORNER), CORNER_WIDTH);
        brass.turned(f32::from(quarter_turns) * FRAC_PI_2).floating().style(|node| {
            node.left = place.left;
            node.right = place.right;
            node.top = place.top;
            node.bottom = place.bottom;
        })
    })
}
