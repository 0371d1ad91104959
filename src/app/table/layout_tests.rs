//! Nothing at the table covers anything else, in any layout.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::layout::{Layout, Side};
use super::place::Place;
use super::row::Row;
use crate::app::art::CARD_ASPECT;
use crate::app::shell::Canvas;
use crate::rules::{Mode, Rank, RankSet, Seat, Team};

const WINDOWS: [(u32, u32); 6] =
    [(960, 600), (1280, 720), (1000, 980), (1920, 1080), (3440, 1440), (3840, 2160)];

/// Every combination of a window and of what else a layout depends on.
fn every_layout() -> Vec<Layout> {
    let changes: [fn(Layout) -> Layout; 6] = [
        |layout| Layout { mode: Mode::ALL[1], ..layout },
        |layout| Layout { viewer: Seat::ALL[1], ..layout },
        |layout| Layout { mirrored: true, ..layout },
        |layout| Layout { replay: true, ..layout },
        |layout| Layout { large_text: true, ..layout },
        |layout| Layout { open_hands: true, ..layout },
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

/// The upright box round a card.
fn card_box(layout: &Layout, place: Place) -> Rect {
    let pose = place.pose(layout, 0.0);
    let size = Vec2::new(1.0, CARD_ASPECT) * pose.width;
    let is_sideways = pose.angle.abs() > 1.0;
    Rect::from_center_size(pose.at, if is_sideways { size.yx() } else { size })
}

/// All that can be on screen at once, each at its largest and with its name.
fn every_box(layout: &Layout, row: Row) -> Vec<(&'static str, Rect)> {
    let mut boxes = vec![
        ("slate", layout.scoreboard()),
        ("toolbar", layout.toolbar()),
        ("side panel", layout.side_panel()),
        ("prompt", layout.prompt()),
        ("stock", card_box(layout, Place::Stock { index: 0, count: 1 })),
    ];
    if layout.replay {
        boxes.push(("bar", layout.transport()));
    } else {
        boxes.extend([("buttons", layout.hand_buttons()), ("counter", layout.rank_counter())]);
        boxes.push(("stakes", layout.stakes()));
    }
    if row.is_parted {
        let ends = [0, 12].map(|index| card_box(layout, Place::Darba { index, count: 13 }));
        boxes.push(("darba", ends[0].union(ends[1]).union(layout.darba_label())));
    }
    for rank in row.slots.iter() {
        boxes.push(("row", card_box(layout, Place::Table { row, rank, layer: 0 })));
    }
    for seat in layout.mode.seats() {
        let side = layout.side(seat);
        let cards = (0..4).map(|index| card_box(layout, Place::Hand { seat, index, count: 4 }));
        boxes.extend(cards.reduce(|all, card| all.union(card)).map(|hand| ("hand", hand)));
        boxes.push(("name", layout.name(side)));
        boxes.extend([("marks", layout.marks(seat)), ("trail", layout.trail(seat))]);
        boxes.push(("speech", layout.speech(side)));
        if side != Side::Bottom {
            // The chin is lower in its box than this.
            let face = layout.face(side);
            boxes.push(("face", Rect { max: face.max - Vec2::Y * 10.0, ..face }));
        }
    }
    for team in Team::ALL {
        let pile = card_box(layout, Place::Pile { team, index: 0, count: 1 });
        boxes.push(("pile", pile));
    }
    boxes
}

#[test]
fn nothing_overlaps_or_is_cut_off_with_ten_cards_on_the_table_or_a_darba() {
    let nine: RankSet = Rank::all().skip(1).collect();
    let one: RankSet = Rank::all().take(1).collect();
    let rows = [
        Row { slots: RankSet::ALL, is_parted: false },
        Row { slots: one, is_parted: false },
        Row { slots: nine, is_parted: true },
    ];
    let mut faults = BTreeMap::new();
    for layout in every_layout() {
        // The player's cards reach below the window, as cards in one's hand do.
        let window = Rect::from_corners(Vec2::ZERO, layout.size);
        let with_foot = Rect { max: window.max + Vec2::Y * 34.0, ..window };
        for boxes in rows.map(|row| every_box(&layout, row)) {
            for (index, &(name, one)) in boxes.iter().enumerate() {
                let room = if name == "hand" { with_foot } else { window };
                if room.union(one) != room {
                    faults.entry((name, "the edge")).or_insert((layout, one, room));
                }
                for &(other_name, other) in &boxes[..index] {
                    if !one.intersect(other).is_empty() {
                        faults.entry((name, other_name)).or_insert((layout, one, other));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
