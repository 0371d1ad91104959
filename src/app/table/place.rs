//! A card has a place, not coordinates. One pure function gives the pose of a place.

use bevy::prelude::*;

use super::layout::{Layout, Side};
use super::scene::Scene;
use super::zones::{Holds, Table, Zone};
use crate::app::art::CARD_ASPECT;
use crate::app::widgets::SMALL_CARD;
use crate::rules::{FREE_CARDS, Rank, RankSet, Seat, Team};

const TABLE_CARD: f32 = 96.0;
const HAND_CARD: f32 = 124.0;
/// A shuffle's two halves take turns at so many cards.
const PACKET: u8 = 4;
/// The widths at which cards are painted.
pub const CARD_WIDTHS: [f32; 3] = [SMALL_CARD, TABLE_CARD, HAND_CARD];

/// Where in its zone a card lies. An `index` is from 0 among `count` cards.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Shuffle {
        index: u8,
        count: u8,
        apart: bool,
    },
    Stock {
        index: u8,
        count: u8,
    },
    Hand {
        seat: Seat,
        index: u8,
        count: u8,
    },
    Held(Seat),
    /// On the place of `rank`, among the places `slots`, with `layer` cards under it.
    Table {
        slots: RankSet,
        rank: Rank,
        layer: u8,
    },
    Darba {
        index: u8,
        count: u8,
    },
    Pile {
        team: Team,
        index: u8,
        count: u8,
    },
    Counted {
        team: Team,
        index: u8,
    },
}

impl Default for Place {
    fn default() -> Self {
        Self::Stock { index: 0, count: 1 }
    }
}

/// Gives each card the place that follows from its zone, and from its order there.
pub fn find_places(
    zones: Query<(&Zone, &Holds)>,
    mut places: Query<&mut Place>,
    (table, scene): (Single<&Table>, Res<Scene>),
) {
    for (&zone, cards) in &zones {
        let count = cards.len() as u8;
        for (index, card) in (0..).zip(cards.iter()) {
            let place = match (zone, table.shuffle) {
                (Zone::Stock, Some(apart)) => Place::Shuffle { index, count, apart },
                (Zone::Stock, None) => Place::Stock { index, count },
                (Zone::Hand(seat), _) => Place::Hand { seat, index, count },
                (Zone::Held(seat), _) => Place::Held(seat),
                (Zone::Table(rank), _) => Place::Table { slots: table.slots, rank, layer: index },
                (Zone::Darba, _) => Place::Darba { index, count },
                (Zone::Pile(team), _) => {
                    let left =
                        count.saturating_sub(scene.counted.map_or(0, |counted| counted[team]));
                    if index < left {
                        Place::Pile { team, index, count: left }
                    } else {
                        Place::Counted { team, index: count - 1 - index }
                    }
                }
            };
            places.get_mut(card).map(|mut old| old.set_if_neq(place)).ok();
        }
    }
}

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
        let local = Vec2::from_angle(-self.angle).rotate(point - self.at);
        local.abs().cmple(Vec2::new(1.0, CARD_ASPECT) * self.width / 2.0).all()
    }
}

impl Place {
    /// `fan` is the angle between two cards of a hand, in degrees.
    pub fn pose(self, layout: &Layout, fan: f32) -> Pose {
        let pose = |at, width, angle, index: u8| {
            let floor = if matches!(self, Self::Hand { .. } | Self::Held(_)) { 10.0 } else { 1.0 };
            Pose { at, width, angle, depth: floor + f32::from(index) / 10.0 }
        };
        let from_middle = |index: u8, count: u8| f32::from(index) - f32::from(count - 1) / 2.0;
        let stacked = |index: u8| Vec2::new(-0.12, -0.26) * f32::from(index);
        match self {
            Self::Shuffle { index, apart, .. } => {
                let half =
                    f32::from(apart) * if (index / PACKET).is_multiple_of(2) { -1.0 } else { 1.0 };
                let at = layout.middle() + stacked(index) + Vec2::X * 62.0 * half;
                pose(at, TABLE_CARD, -0.2 * half, index)
            }
            Self::Stock { index, .. } => {
                pose(layout.stock() + stacked(index), SMALL_CARD, 0.0, index)
            }
            Self::Hand { seat, index, count } => {
                let (width, step) = match layout.side(seat) {
                    Side::Bottom if !layout.replay => (HAND_CARD, 110.0),
                    Side::Bottom => (SMALL_CARD, 76.0),
                    _ => (SMALL_CARD, 39.0),
                };
                let offset = from_middle(index, count);
                let angle = offset * fan.to_radians();
                let arc = Vec2::new(offset, offset * angle / 2.0) * step;
                pose(layout.hand(seat) + arc, width, angle, index)
            }
            Self::Held(seat) => {
                let at = layout.hand(seat).lerp(layout.middle(), 0.2);
                pose(at, if seat == layout.viewer { HAND_CARD } else { TABLE_CARD }, 0.12, 9)
            }
            Self::Table { slots, rank, layer } => {
                let (x, width) = table_slot(slots, rank, layout);
                let askew = f32::from(layer.min(4));
                let at = layout.middle() + Vec2::new(x, 0.0) + Vec2::new(4.0, -6.0) * askew;
                pose(at, width, 0.045 * askew, layer)
            }
            Self::Darba { index, count } => {
                let offset = from_middle(index, count);
                let step = (190.0 / f32::from(count)).min(46.0);
                pose(layout.darba() + Vec2::X * offset * step, SMALL_CARD, offset * 0.02, index)
            }
            Self::Pile { team, index, .. } => {
                let untidy = (f32::from(index) * 2.4).sin() * 0.09;
                pose(layout.pile(team) + stacked(index) * 1.6, SMALL_CARD, untidy, index)
            }
            Self::Counted { team, index } => {
                // The cards that score stand apart.
                let gap = if index < FREE_CARDS { 0.0 } else { 66.0 };
                let along = f32::from(index) * 12.5 + gap - 230.0;
                let x = if layout.mirrored { -along } else { along };
                let y = if team == layout.viewer.team() { 26.0 } else { -46.0 };
                pose(layout.middle() + Vec2::new(x, y), SMALL_CARD, 0.0, index)
            }
        }
    }

    /// Whether the cards above hide it. Forty shadows on one spot would be black, and slow.
    pub fn is_buried(self) -> bool {
        match self {
            Self::Shuffle { index, count, .. } => {
                // Of each half, the top card shows and a few that give it depth.
                let (packet, packets) = (index / PACKET, count / PACKET);
                let tops_its_packet = index % PACKET == PACKET - 1;
                !(tops_its_packet && (packet % 3 == 0 || packet + 2 >= packets))
            }
            Self::Stock { index, count } | Self::Pile { index, count, .. } => {
                index % 5 != 0 && index + 2 < count
            }
            _ => false,
        }
    }
}

/// How far from the middle a rank's place is, and how wide its card. Runs lie close together.
fn table_slot(slots: RankSet, rank: Rank, layout: &Layout) -> (f32, f32) {
    const IN_RUN: f32 = 4.0;
    const BETWEEN_RUNS: f32 = 26.0;
    let (mut end, mut middle, mut previous) = (0.0, 0.0, None::<Rank>);
    for slot in slots.iter() {
        end += previous.map_or(0.0, |last| {
            if last.index() + 1 == slot.index() { IN_RUN } else { BETWEEN_RUNS }
        });
        if slot == rank {
            middle = end + TABLE_CARD / 2.0;
        }
        end += TABLE_CARD;
        previous = Some(slot);
    }
    let scale = (layout.row_width() / end).min(layout.table_card() / TABLE_CARD);
    ((middle - end / 2.0) * scale, TABLE_CARD * scale)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::shell::Canvas;
    use crate::rules::Mode;

    fn bounds(place: Place, layout: &Layout) -> Rect {
        let Pose { at, width, .. } = place.pose(layout, 0.0);
        Rect::from_center_size(at, Vec2::new(1.0, CARD_ASPECT) * width)
    }

    #[test]
    fn nothing_overlaps_or_is_cut_off_with_ten_cards_on_the_table() {
        let sizes =
            [(960, 600), (1280, 720), (1000, 980), (1920, 1080), (3440, 1440), (3840, 2160)];
        for (pixels, variant) in sizes.into_iter().flat_map(|size| (0..32).map(move |n| (size, n)))
        {
            let (size, mode) = (Canvas::of(pixels.into()).size, Mode::ALL[variant % 2]);
            let [mirrored, replay, large_text, is_turned] =
                [2, 4, 8, 16].map(|bit| variant & bit > 0);
            let viewer = Seat::ALL[usize::from(is_turned)];
            let layout = Layout { size, mode, viewer, mirrored, replay, large_text };
            let card = |place| bounds(place, &layout);
            let mut boxes = vec![layout.scoreboard(), layout.tie(), layout.toolbar()];
            boxes.extend([layout.side_panel(), layout.prompt(), layout.darba_label()]);
            boxes.extend(if layout.replay {
                vec![layout.transport()]
            } else {
                vec![layout.hand_buttons(), layout.rank_counter()]
            });
            boxes.push(card(Place::Stock { index: 0, count: 1 }));
            let ends = [0, 12].map(|index| card(Place::Darba { index, count: 13 }));
            boxes.push(ends[0].union(ends[1]));
            let slots = RankSet::ALL;
            boxes.extend(Rank::all().map(|rank| card(Place::Table { slots, rank, layer: 0 })));
            for seat in mode.seats() {
                let ends = [0, 3].map(|index| card(Place::Hand { seat, index, count: 4 }));
                boxes.extend([ends[0].union(ends[1]), layout.plate(seat), layout.trail(seat)]);
                boxes.extend([layout.portrait(seat), layout.speech(seat)]);
                boxes.extend((seat.team() != viewer.team()).then(|| layout.target(seat)));
            }
            for team in Team::ALL {
                let pile = card(Place::Pile { team, index: 0, count: 1 });
                boxes.extend([pile, layout.pile_label(team)]);
            }

            let window = Rect::from_corners(Vec2::ZERO, size);
            for (place, one) in boxes.iter().enumerate() {
                assert_eq!(window.union(*one), window, "{one:?} is cut off in {layout:?}");
                for other in &boxes[..place] {
                    assert!(one.intersect(*other).is_empty(), "{one:?} {other:?} in {layout:?}");
                }
            }
        }
    }
}
