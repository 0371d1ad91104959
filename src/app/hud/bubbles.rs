//! The bubbles in which people speak and shout. Each has a tail to its speaker's mouth.

use bevy::prelude::*;

use crate::app::art::{Picture, palette};
use crate::app::table::{Grips, Layout, Side};
use crate::app::widgets::{El, TextStyle};

/// A tail starts this far inside the bubble's corner that is nearest the mouth.
const TAIL_ROOT: Vec2 = Vec2::new(30.0, 16.0);
/// A tail is painted so large, and stretched to its length.
const TAIL_SIZE: f32 = 80.0;
const SHOUT_WIDTH: f32 = 232.0;
/// Room for any bubble, round the mouth.
const AROUND_MOUTH: Vec2 = Vec2::new(800.0, 400.0);

/// Where a seat's bubble goes.
#[derive(Clone, Copy)]
pub struct BubbleSpot {
    mouth: Vec2,
    /// From the corner of [`AROUND_MOUTH`], in which the bubble is laid out.
    room: Rect,
}

impl BubbleSpot {
    /// It follows a speaker who leans.
    pub fn of(side: Side, layout: &Layout, grips: &Grips) -> Self {
        let mouth = layout.mouth(side);
        let corner = mouth - AROUND_MOUTH / 2.0;
        let Rect { min, max } = layout.speech(side);
        Self {
            mouth: mouth + grips.head_shift(side),
            room: Rect::from_corners(min - corner, max - corner),
        }
    }

    /// A line of talk. It grows out of the mouth, and is whole at a `scale` of 1.
    pub fn speech(self, text: String, style: TextStyle, scale: f32) -> El {
        let bubble = El::row(0.0)
            .centred()
            .pad(15.0, 4.0)
            .min_height(38.0)
            .filled(palette::IVORY, 16.0)
            .edged(palette::NIGHT, 2.0)
            .style(|node| {
                node.min_width = px(2.0 * TAIL_ROOT.x + 12.0);
                node.max_width = percent(100);
            })
            .with([El::prose(text, style).centred()]);
        let towards_mouth =
            if self.is_mouth_on_the_left() { AlignItems::FlexStart } else { AlignItems::FlexEnd };
        let in_corner =
            El::column(0.0).at(self.room).justify(JustifyContent::FlexEnd).align(towards_mouth);

        let x = if self.is_mouth_on_the_left() {
            self.room.min.x + TAIL_ROOT.x
        } else {
            self.room.max.x - TAIL_ROOT.x
        };
        let root = Vec2::new(x, self.room.max.y - TAIL_ROOT.y);
        // The tail's fill starts at the bubble's edge, so as to open that edge and hide no word.
        let at_edge = root.lerp(AROUND_MOUTH / 2.0, 0.2);
        self.around_mouth(scale).with([
            tail("tail-outline", at_edge, palette::NIGHT),
            in_corner.with([bubble]),
            tail("tail", at_edge, palette::IVORY),
        ])
    }

    /// A call, in a burst.
    pub fn shout(self, text: String, scale: f32) -> El {
        let middle = self.room.center();
        let root = middle.lerp(AROUND_MOUTH / 2.0, 0.45);
        self.around_mouth(scale).with([
            tail("tail-outline", root, palette::NIGHT),
            burst(text).at(Rect::from_center_size(middle, Picture::Shout.size(SHOUT_WIDTH))),
            tail("tail", root, palette::SAFFRON),
        ])
    }

    fn is_mouth_on_the_left(self) -> bool {
        AROUND_MOUTH.x / 2.0 < self.room.center().x
    }

    fn around_mouth(self, scale: f32) -> El {
        let room = Rect::from_center_size(self.mouth, AROUND_MOUTH);
        El::row(0.0).at(room).unmirrored().ink(palette::NIGHT).scaled(scale)
    }
}

/// A shouted word, with no tail.
pub fn burst(text: String) -> El {
    let size = Picture::Shout.size(SHOUT_WIDTH);
    let spikes = El::picture(Picture::Shout, SHOUT_WIDTH).at(Rect::from_corners(Vec2::ZERO, size));
    let word = El::label(text, TextStyle::Title).ink(palette::NIGHT).turned(-0.06);
    El::row(0.0).centred().size(size.x, size.y).with([spikes, word])
}

/// From a point to the mouth.
fn tail(icon: &'static str, root: Vec2, colour: Color) -> El {
    let tip = AROUND_MOUTH / 2.0;
    let size = Vec2::new(root.distance(tip), TAIL_SIZE);
    let room = Rect::from_center_size(root.midpoint(tip), size);
    El::icon(icon, TAIL_SIZE).ink(colour).at(room).turned((tip - root).to_angle())
}
