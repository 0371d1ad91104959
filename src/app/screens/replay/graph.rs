//! The graph of the winning chance over the whole match, along which one seeks.

use bevy::prelude::*;

use super::playback::{Replay, seek_to};
use crate::ai::coach::Review;
use crate::app::art::palette;
use crate::app::screens::reviewer::Reviewer;
use crate::app::table::Happening;
use crate::app::widgets::{El, TextStyle, chart, chart_point, scrubber, stroke};
use crate::app::words::{Words, say};

const SCALE_WIDTH: f32 = 54.0;
/// How far an upright line passes the top and the bottom, as a share of the height.
const OVERHANG: f32 = 0.03;
/// A deck's name has this much room, at this distance from the foot of its line.
const DECK_NAME_SIZE: Vec2 = Vec2::new(110.0, 24.0);
const DECK_NAME_OFFSET: Vec2 = Vec2::new(4.0, -20.0);
const FAULT_SIZE: f32 = 16.0;
const EVEN_CHANCE: f32 = 0.5;

/// The area that is drawn in, with positions along it and chances up it.
#[derive(Clone, Copy)]
struct Plot {
    size: Vec2,
    last_position: usize,
}

impl Plot {
    /// Both run from 0 to 1.
    fn shares(self, position: usize, chance: f32) -> Vec2 {
        Vec2::new(position as f32 / self.last_position.max(1) as f32, chance)
    }

    fn point(self, position: usize, chance: f32) -> Vec2 {
        chart_point(self.size, self.shares(position, chance))
    }

    fn upright_line(self, position: usize, width: f32, colour: Color) -> El {
        stroke(self.point(position, -OVERHANG), self.point(position, 1.0 + OVERHANG), width, colour)
    }
}

/// The graph with its scale, its decks, its faults and a line at the current `position`.
pub fn chance_graph(
    words: &Words,
    replay: &Replay,
    reviewer: &Reviewer,
    position: usize,
    room: Vec2,
) -> El {
    let size = Vec2::new(room.x - SCALE_WIDTH, room.y);
    let plot = Plot { size, last_position: replay.last_position() };
    let chances = reviewer.review.as_ref().map_or(&[][..], |review| &review.chances);
    let points = chances.iter().map(|judged| plot.shares(judged.position, judged.chance));
    let curve = chart(size, points, palette::US)
        .with(fault_marks(plot, reviewer))
        .with([plot.upright_line(position, 3.0, palette::IVORY)]);
    let graph =
        El::row(0.0).size(size.x, size.y).with(deck_marks(words, plot, replay)).with([curve]);
    let strip = scrubber(size, plot.last_position, seek_to).with([graph]);
    El::row(0.0).unmirrored().with([scale(words, size.y), strip])
}

/// A line and a name where each deck begins.
fn deck_marks(words: &Words, plot: Plot, replay: &Replay) -> Vec<El> {
    let mut marks = Vec::new();
    for line in &replay.lines {
        let Happening::Dealt { deck, round: 1 } = line.what else { continue };
        let corner = plot.point(line.position, 0.0) + DECK_NAME_OFFSET;
        let far_corner = corner + DECK_NAME_SIZE;
        let room = Rect::from_corners(corner, far_corner.with_x(far_corner.x.min(plot.size.x)));
        let name = El::label(say!(words, "deck-number", deck = deck), TextStyle::Small);
        marks.push(plot.upright_line(line.position, 1.5, palette::EDGE));
        marks.push(El::row(0.0).at(room).with([name.muted().truncated(room.width())]));
    }
    marks
}

fn fault_marks(plot: Plot, reviewer: &Reviewer) -> Vec<El> {
    let faults = reviewer.review.as_ref().map(Review::faults).unwrap_or_default();
    let marks = faults.into_iter().map(|fault| {
        let chance = reviewer.chance_at(fault.position).unwrap_or(EVEN_CHANCE);
        let middle = plot.point(fault.position, chance);
        let room = Rect::from_center_size(middle, Vec2::splat(FAULT_SIZE));
        El::icon("diamond", FAULT_SIZE).ink(palette::THEM).at(room)
    });
    marks.collect()
}

fn scale(words: &Words, height: f32) -> El {
    let label =
        |value: u8| El::label(say!(words, "percent", value = value), TextStyle::Small).muted();
    El::column(0.0)
        .size(SCALE_WIDTH, height)
        .centred()
        .justify(JustifyContent::SpaceBetween)
        .spoken("")
        .with([100, 50, 0].map(label))
}
