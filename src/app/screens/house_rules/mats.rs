//! The small mats of felt on which a rule's values are shown, and by which one is chosen.

use bevy::prelude::*;

use super::examples::Part;
use crate::app::art::{CARD_ASPECT, Picture, palette};
use crate::app::screens::shared_controls::fanned;
use crate::app::widgets::{El, Intent, Look, TextStyle, control};
use crate::app::words::signed;

/// How much of its colour the example of a value that is not in force keeps.
const UNCHOSEN_OPACITY: f32 = 0.72;
/// A token of two digits is wider than a small card.
const WIDE_TOKEN: f32 = 44.0;

/// A mat with nothing on it yet.
pub fn mat(is_chosen: bool, choose: impl Into<Intent>) -> El {
    let look = if is_chosen { Look::Bare } else { Look::Ink };
    let mat = control(look, choose).checked(is_chosen).grow().style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(2);
    });
    if is_chosen {
        mat.filled(palette::FELT, 10.0).edged(palette::SAFFRON, 3.0).ink(palette::IVORY)
    } else {
        mat
    }
}

/// An example, over the name of the value that it shows.
pub struct Shown {
    pub parts: Vec<Part>,
    pub name: String,
    pub is_chosen: bool,
    pub card_width: f32,
    /// The score that wins.
    pub target: u16,
}

impl Shown {
    pub fn on_mat(self, choose: impl Into<Intent>) -> El {
        let example = El::row(8.0)
            .unmirrored()
            .spoken("")
            .faded(if self.is_chosen { 1.0 } else { UNCHOSEN_OPACITY })
            .with(self.parts.iter().map(|&part| self.part(part)));
        let name = El::row(4.0)
            .with(self.is_chosen.then(|| El::icon("check", 16.0).ink(palette::SAFFRON)))
            .with([El::label(&self.name, TextStyle::Small)]);
        mat(self.is_chosen, choose).with([example, name])
    }

    fn part(&self, part: Part) -> El {
        let width = self.card_width;
        match part {
            Part::Cards(names) => fanned(names, width),
            Part::Scoring(names, points) => {
                let room = if points >= 10 { WIDE_TOKEN } else { 0.0 };
                let cards = fanned(names, width).style(|node| node.min_width = px(room));
                cards.with([token(points)])
            }
            Part::Gap => El::row(0.0)
                .size(width, width * CARD_ASPECT)
                .filled(palette::NIGHT.with_alpha(0.25), 4.0)
                .edged(palette::BRASS, 1.0),
            Part::Stock => El::picture(Picture::Back, width),
            // It has colours of its own.
            Part::DealersToken => El::icon("dealer", 26.0).ink(Color::WHITE),
            Part::Icon(name) => El::icon(name, 26.0),
            Part::ShortOfTarget(points) => score(self.target - points, points == 0),
        }
    }
}

/// A counter on the corner of the cards that have earned it.
fn token(points: i32) -> El {
    let (fill, ink) = match points {
        0 => (palette::MUTED, palette::NIGHT),
        1.. => (palette::SAFFRON, palette::NIGHT),
        _ => (palette::RED_INK, palette::IVORY),
    };
    let text = if points == 0 { "0".to_owned() } else { signed(points) };
    El::row(0.0)
        .centred()
        .pad(4.0, 0.0)
        .filled(fill, 14.0)
        .edged(palette::INK, 1.5)
        .style(|node| {
            node.position_type = PositionType::Absolute;
            node.min_width = px(24);
            node.right = px(0);
            node.bottom = px(-3);
        })
        .with([El::label(text, TextStyle::Small).ink(ink)])
}

/// A score chalked on a small slate, with a crown if it has won.
fn score(points: u16, has_won: bool) -> El {
    El::column(0.0)
        .centred()
        .pad(6.0, 2.0)
        .filled(palette::SLATE, 4.0)
        .edged(palette::EDGE, 2.5)
        .ink(if has_won { palette::SAFFRON } else { palette::CHALK })
        .with(has_won.then(|| El::icon("crown", 18.0)))
        .with([El::label(points, TextStyle::Strong)])
}
