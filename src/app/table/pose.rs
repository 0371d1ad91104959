//! One pure function gives the pose of a place.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::depth::{CARDS_ARM, HELD_IN_ARM, ON_CLOTH, OWN_HAND, UPPER_ARM};
use super::layout::{Layout, Side};
use super::place::{PACKET, Place};
use super::row::Row;
use crate::app::art::CARD_ASPECT;
use crate::app::widgets::SMALL_CARD;
use crate::rules::{FREE_CARDS, Rank, Seat, Team};

/// The widths of a card in the row, in the player's hand and in another's.
pub const TABLE_CARD: f32 = 90.0;
pub const HAND_CARD: f32 = 124.0;
const FANNED_CARD: f32 = 50.0;

/// How far a card in a stack lies from the one under it.
const STACK_STEP: Vec2 = Vec2::new(-0.12, -0.26);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub width: f32,
    /// Clockwise, in radians.
    pub angle: f32,
    pub depth: f32,
}

impl Pose {
    pub fn contains(&self, point: Vec2) -> bool {
        let from_middle = Vec2::from_angle(-self.angle).rotate(point - self.at);
        let half_size = Vec2::new(1.0, CARD_ASPECT) * self.width / 2.0;
        from_middle.abs().cmple(half_size).all()
    }
}

impl Place {
    /// `fan` is the angle between two cards of a hand, in degrees.
    pub fn pose(self, layout: &Layout, fan: f32) -> Pose {
        match self {
            Self::Shuffle { index, is_apart, .. } => in_shuffle(layout, index, is_apart),
            Self::Stock { index, .. } => in_stock(layout, index),
            Self::Dealing { dealer, index, .. } => in_dealers_hand(layout, dealer, index),
            Self::Hand { seat, index, count } if seat == layout.viewer => {
                in_own_hand(layout, index, count, fan)
            }
            Self::Hand { seat, index, count } => in_fan(layout, seat, index, count),
            Self::Held(seat) => held(layout, seat),
            Self::Table { row, rank, layer } => in_row(layout, row, rank, layer),
            Self::Darba { index, count } => in_darba(layout, index, count),
            Self::Pile { team, index, .. } => in_pile(layout, team, index),
            Self::Counted { team, index } => in_count(layout, team, index),
        }
    }
}

/// The depth of a card that has `index` others under it.
fn depth(lowest: f32, index: u8) -> f32 {
    lowest + f32::from(index) / 10.0
}

/// How many cards to the right of a spread's middle a card is.
fn offset_from_middle(index: u8, count: u8) -> f32 {
    f32::from(index) - f32::from(count - 1) / 2.0
}

fn stack_offset(index: u8) -> Vec2 {
    STACK_STEP * f32::from(index)
}

fn in_shuffle(layout: &Layout, index: u8, is_apart: bool) -> Pose {
    let is_in_left_half = (index / PACKET).is_multiple_of(2);
    let direction = match (is_apart, is_in_left_half) {
        (false, _) => 0.0,
        (true, true) => -1.0,
        (true, false) => 1.0,
    };
    Pose {
        at: layout.middle() + stack_offset(index) + Vec2::X * 62.0 * direction,
        width: TABLE_CARD,
        angle: -0.2 * direction,
        depth: depth(ON_CLOTH, index),
    }
}

/// The stock lies on its side, at the far edge.
fn in_stock(layout: &Layout, index: u8) -> Pose {
    let at = layout.stock() + stack_offset(index);
    Pose { at, width: FANNED_CARD, angle: -FRAC_PI_2, depth: depth(ON_CLOTH, index) }
}

fn in_dealers_hand(layout: &Layout, dealer: Seat, index: u8) -> Pose {
    let at = layout.in_front_of(dealer) + stack_offset(index);
    // Over the row, and under the dealer's hand.
    Pose { at, width: SMALL_CARD, angle: -0.3, depth: depth(ON_CLOTH + 0.5, index) }
}

fn in_own_hand(layout: &Layout, index: u8, count: u8, fan: f32) -> Pose {
    let (width, spacing) = if layout.replay { (SMALL_CARD, 64.0) } else { (HAND_CARD, 104.0) };
    let offset = offset_from_middle(index, count);
    let angle = offset * fan.to_radians();
    // The outer cards of a fan sit lower.
    let on_arc = Vec2::new(offset, offset * angle / 2.0) * spacing;
    let at = layout.hand(layout.viewer) + on_arc;
    Pose { at, width, angle, depth: depth(OWN_HAND, index) }
}

/// The point about which another seat's cards fan out, while its arm is at rest.
pub fn fan_pivot(layout: &Layout, seat: Seat) -> Vec2 {
    layout.hand(seat) + Vec2::Y * FANNED_CARD * CARD_ASPECT / 2.0
}

fn in_fan(layout: &Layout, seat: Seat, index: u8, count: u8) -> Pose {
    let offset = offset_from_middle(index, count);
    // Open cards must each show their rank, and are held over the fingers.
    let (width, angle, apart, lowest) = if layout.open_hands {
        (SMALL_CARD, offset * 0.1, offset * 25.0, UPPER_ARM + 1.0)
    } else {
        (FANNED_CARD, offset * 0.26, 0.0, CARDS_ARM + HELD_IN_ARM)
    };
    let up_the_card = Vec2::from_angle(angle).rotate(Vec2::NEG_Y);
    let half_height = FANNED_CARD * CARD_ASPECT / 2.0;
    let at = fan_pivot(layout, seat) + Vec2::X * apart + up_the_card * half_height;
    Pose { at, width, angle, depth: depth(lowest, index) }
}

fn held(layout: &Layout, seat: Seat) -> Pose {
    let (at, width) = match layout.side(seat) {
        Side::Bottom => (layout.in_front_of(seat) + Vec2::X * 96.0, HAND_CARD),
        _ => (layout.in_front_of(seat), SMALL_CARD),
    };
    Pose { at, width, angle: 0.12, depth: OWN_HAND + 1.0 }
}

fn in_row(layout: &Layout, row: Row, rank: Rank, layer: u8) -> Pose {
    let slot = row.slot(rank, layout.row_width(), layout.table_card_width());
    // Each of the first few cards on a slot lies a little more askew than the one under it.
    let askew = f32::from(layer.min(4));
    Pose {
        at: layout.middle() + Vec2::X * slot.offset + Vec2::new(4.0, -6.0) * askew,
        width: slot.card_width,
        angle: 0.045 * askew,
        depth: depth(ON_CLOTH, layer),
    }
}

/// One stack, in which each card lies a little to the left of the one on it, so that all show.
fn in_darba(layout: &Layout, index: u8, count: u8) -> Pose {
    const WIDEST_SPREAD: f32 = 56.0;
    const WIDEST_STEP: f32 = 17.0;
    let step = (WIDEST_SPREAD / f32::from(count)).min(WIDEST_STEP);
    let askew = if index.is_multiple_of(2) { -0.05 } else { 0.045 };
    Pose {
        at: layout.middle() + Vec2::X * offset_from_middle(index, count) * step,
        width: layout.table_card_width(),
        angle: askew,
        // It passes over the row as that parts.
        depth: depth(ON_CLOTH + 1.0, index),
    }
}

/// A pile is looser than the stock, and untidy.
fn in_pile(layout: &Layout, team: Team, index: u8) -> Pose {
    Pose {
        at: layout.pile(team) + stack_offset(index) * 1.6,
        width: SMALL_CARD,
        angle: (f32::from(index) * 2.4).sin() * 0.09,
        depth: depth(ON_CLOTH, index),
    }
}

/// Each team's cards are counted out in a line, in which those that score stand apart.
fn in_count(layout: &Layout, team: Team, index: u8) -> Pose {
    const START: f32 = -200.0;
    const SPACING: f32 = 11.0;
    let gap = if index < FREE_CARDS { 0.0 } else { 66.0 };
    let along = START + f32::from(index) * SPACING + gap;
    let x = if layout.mirrored { -along } else { along };
    let y = if team == layout.viewer.team() { 78.0 } else { -22.0 };
    let at = layout.middle() + Vec2::new(x, y);
    Pose { at, width: SMALL_CARD, angle: 0.0, depth: depth(ON_CLOTH, index) }
}
