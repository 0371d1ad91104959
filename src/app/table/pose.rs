//! One pure function gives the pose of a place.

use bevy::prelude::*;

use super::layout::{Layout, Side};
use super::place::{PACKET, Place};
use crate::app::art::CARD_ASPECT;
use crate::app::widgets::SMALL_CARD;
use crate::rules::{FREE_CARDS, Rank, RankSet, Seat, Team};

/// The widths of a card in the row and in the player's hand.
pub const TABLE_CARD: f32 = 96.0;
pub const HAND_CARD: f32 = 124.0;

/// The depths of the lowest card of a stack, on the cloth and in a hand.
const ON_CLOTH: f32 = 1.0;
const IN_HAND: f32 = 10.0;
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
            Self::Hand { seat, index, count } => in_hand(layout, seat, index, count, fan),
            Self::Held(seat) => held(layout, seat),
            Self::Table { slots, rank, layer } => in_row(layout, slots, rank, layer),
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

fn in_stock(layout: &Layout, index: u8) -> Pose {
    let at = layout.stock() + stack_offset(index);
    Pose { at, width: SMALL_CARD, angle: 0.0, depth: depth(ON_CLOTH, index) }
}

fn in_hand(layout: &Layout, seat: Seat, index: u8, count: u8, fan: f32) -> Pose {
    let (width, spacing) = match layout.side(seat) {
        Side::Bottom if layout.replay => (SMALL_CARD, 76.0),
        Side::Bottom => (HAND_CARD, 110.0),
        _ => (SMALL_CARD, 39.0),
    };
    let offset = offset_from_middle(index, count);
    let angle = offset * fan.to_radians();
    // The outer cards of a fan sit lower.
    let on_arc = Vec2::new(offset, offset * angle / 2.0) * spacing;
    Pose { at: layout.hand(seat) + on_arc, width, angle, depth: depth(IN_HAND, index) }
}

fn held(layout: &Layout, seat: Seat) -> Pose {
    const ABOVE_ANY_HAND: u8 = 9;
    Pose {
        at: layout.hand(seat).lerp(layout.middle(), 0.2),
        width: if seat == layout.viewer { HAND_CARD } else { TABLE_CARD },
        angle: 0.12,
        depth: depth(IN_HAND, ABOVE_ANY_HAND),
    }
}

fn in_row(layout: &Layout, slots: RankSet, rank: Rank, layer: u8) -> Pose {
    let row = measure_row(slots, rank);
    let scale = (layout.row_width() / row.width).min(layout.table_card_width() / TABLE_CARD);
    let from_middle = (row.to_slot - row.width / 2.0) * scale;
    // Each of the first few cards on a slot lies a little more askew than the one under it.
    let askew = f32::from(layer.min(4));
    Pose {
        at: layout.middle() + Vec2::X * from_middle + Vec2::new(4.0, -6.0) * askew,
        width: TABLE_CARD * scale,
        angle: 0.045 * askew,
        depth: depth(ON_CLOTH, layer),
    }
}

/// The row at full size, before it is scaled to fit.
struct RowMeasure {
    width: f32,
    /// From its left end to the middle of one rank's slot.
    to_slot: f32,
}

/// The cards of a run lie close together.
fn measure_row(slots: RankSet, rank: Rank) -> RowMeasure {
    const GAP_IN_RUN: f32 = 4.0;
    const GAP_BETWEEN_RUNS: f32 = 26.0;
    let mut row = RowMeasure { width: 0.0, to_slot: 0.0 };
    let mut previous: Option<Rank> = None;
    for slot in slots.iter() {
        row.width += match previous {
            None => 0.0,
            Some(previous) if previous.index() + 1 == slot.index() => GAP_IN_RUN,
            Some(_) => GAP_BETWEEN_RUNS,
        };
        if slot == rank {
            row.to_slot = row.width + TABLE_CARD / 2.0;
        }
        row.width += TABLE_CARD;
        previous = Some(slot);
    }
    row
}

fn in_darba(layout: &Layout, index: u8, count: u8) -> Pose {
    const ROOM: f32 = 190.0;
    const WIDEST_SPACING: f32 = 46.0;
    let offset = offset_from_middle(index, count);
    let spacing = (ROOM / f32::from(count)).min(WIDEST_SPACING);
    Pose {
        at: layout.darba() + Vec2::X * offset * spacing,
        width: SMALL_CARD,
        angle: offset * 0.02,
        depth: depth(ON_CLOTH, index),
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
    const START: f32 = -230.0;
    const SPACING: f32 = 12.5;
    let gap = if index < FREE_CARDS { 0.0 } else { 66.0 };
    let along = START + f32::from(index) * SPACING + gap;
    let x = if layout.mirrored { -along } else { along };
    let y = if team == layout.viewer.team() { 26.0 } else { -46.0 };
    let at = layout.middle() + Vec2::new(x, y);
    Pose { at, width: SMALL_CARD, angle: 0.0, depth: depth(ON_CLOTH, index) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::shell::Canvas;
    use crate::rules::Mode;

    const WINDOWS: [(u32, u32); 6] =
        [(960, 600), (1280, 720), (1000, 980), (1920, 1080), (3440, 1440), (3840, 2160)];

    /// Every combination of a window and of what else a layout depends on.
    fn every_layout() -> Vec<Layout> {
        let changes: [fn(Layout) -> Layout; 5] = [
            |layout| Layout { mode: Mode::ALL[1], ..layout },
            |layout| Layout { viewer: Seat::ALL[1], ..layout },
            |layout| Layout { mirrored: true, ..layout },
            |layout| Layout { replay: true, ..layout },
            |layout| Layout { large_text: true, ..layout },
        ];
        let plain = Layout { mode: Mode::ALL[0], ..default() };
        let sizes = WINDOWS.map(|pixels| Canvas::of(pixels.into()).size);
        let mut layouts = sizes.map(|size| Layout { size, ..plain }).to_vec();
        for change in changes {
            let changed: Vec<Layout> = layouts.iter().copied().map(change).collect();
            layouts.extend(changed);
        }
        layouts
    }

    fn card_box(layout: &Layout, place: Place) -> Rect {
        let Pose { at, width, .. } = place.pose(layout, 0.0);
        Rect::from_center_size(at, Vec2::new(1.0, CARD_ASPECT) * width)
    }

    /// The box round all of a spread of so many cards.
    fn spread_box(layout: &Layout, count: u8, place: impl Fn(u8) -> Place) -> Rect {
        card_box(layout, place(0)).union(card_box(layout, place(count - 1)))
    }

    /// All that can be on screen at once, each at its largest.
    fn every_box(layout: &Layout) -> Vec<Rect> {
        let mut boxes = vec![
            layout.scoreboard(),
            layout.tie(),
            layout.toolbar(),
            layout.side_panel(),
            layout.prompt(),
            layout.darba_label(),
            card_box(layout, Place::Stock { index: 0, count: 1 }),
            spread_box(layout, 13, |index| Place::Darba { index, count: 13 }),
        ];
        if layout.replay {
            boxes.push(layout.transport());
        } else {
            boxes.extend([layout.hand_buttons(), layout.rank_counter()]);
        }
        for rank in Rank::all() {
            boxes.push(card_box(layout, Place::Table { slots: RankSet::ALL, rank, layer: 0 }));
        }
        for seat in layout.mode.seats() {
            boxes.push(spread_box(layout, 4, |index| Place::Hand { seat, index, count: 4 }));
            boxes.extend([layout.plate(seat), layout.trail(seat)]);
            boxes.extend([layout.portrait(seat), layout.speech(seat)]);
            if seat.team() != layout.viewer.team() {
                boxes.push(layout.target(seat));
            }
        }
        for team in Team::ALL {
            boxes.push(card_box(layout, Place::Pile { team, index: 0, count: 1 }));
            boxes.push(layout.pile_label(team));
        }
        boxes
    }

    #[test]
    fn nothing_overlaps_or_is_cut_off_with_ten_cards_on_the_table() {
        for layout in every_layout() {
            let window = Rect::from_corners(Vec2::ZERO, layout.size);
            let boxes = every_box(&layout);
            for (index, &one) in boxes.iter().enumerate() {
                assert_eq!(window.union(one), window, "{one:?} is cut off in {layout:?}");
                for &other in &boxes[..index] {
                    assert!(one.intersect(other).is_empty(), "{one:?} {other:?} in {layout:?}");
                }
            }
        }
    }
}
