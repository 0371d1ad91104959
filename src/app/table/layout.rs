//! Where everything round the table goes, for a window's size and a language's direction.
//!
//! All is placed in the scene's units: across from the window's middle, and down from 720 above
//! its foot. What a larger window adds is more of the café.

use bevy::prelude::*;

use crate::app::art::scene_origin;
use crate::app::shell::Canvas;
use crate::rules::{Mode, Seat, Team};

/// The box round a head, with its hair or its hat.
const FACE_SIZE: Vec2 = Vec2::new(150.0, 176.0);
/// The side of the button that challenges a seat, with the gap beside it.
const TARGET_ROOM: f32 = 36.0;
/// The height of the replay's bar.
const TRANSPORT_HEIGHT: f32 = 96.0;

/// Play runs anticlockwise in every language, so these are never mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Side {
    Bottom,
    Right,
    Top,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Bottom, Self::Right, Self::Top, Self::Left];
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Vec2,
    pub mode: Mode,
    /// The seat at the bottom.
    pub viewer: Seat,
    /// The language runs from right to left.
    pub mirrored: bool,
    /// A replay makes room for its bar.
    pub replay: bool,
    /// The table's cards are smaller, to make room for the words under them.
    pub large_text: bool,
    /// The others' cards are face up, and so are held further apart.
    pub open_hands: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            size: Canvas::LEAST,
            mode: Mode::default(),
            viewer: Seat::ALL[0],
            mirrored: false,
            replay: false,
            large_text: false,
            open_hands: false,
        }
    }
}

/// From the scene to the canvas.
impl Layout {
    /// Where a point of the scene is on the canvas.
    pub fn scene(&self, point: Vec2) -> Vec2 {
        scene_origin(self.size) + point
    }

    /// Where a box of the scene is on the canvas, in any language.
    pub fn place(&self, part: Rect) -> Rect {
        self.fixed_box(part.min.x, part.min.y, part.max.x, part.max.y)
    }

    /// The same, but mirrored in a language that runs from the right.
    pub fn place_mirrored(&self, part: Rect) -> Rect {
        self.mirrorable_box(part.min.x, part.min.y, part.max.x, part.max.y)
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        self.scene(Vec2::new(x, y))
    }

    /// A box by its left, top, right and bottom, in any language.
    fn fixed_box(&self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_corners(self.point(left, top), self.point(right, bottom))
    }

    /// The same, but mirrored in a language that runs from the right.
    fn mirrorable_box(&self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        self.fixed_box(left * self.forwards(), top, right * self.forwards(), bottom)
    }

    /// A box for the right seat, mirrored for the left one.
    fn side_box(&self, side: Side, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        let outwards = if side == Side::Left { -1.0 } else { 1.0 };
        self.fixed_box(left * outwards, top, right * outwards, bottom)
    }

    /// 1 if the language runs to the right, and otherwise -1.
    pub fn forwards(&self) -> f32 {
        if self.mirrored { -1.0 } else { 1.0 }
    }

    /// From the middle to what stands in the window's corners.
    fn half_span(&self) -> f32 {
        (self.size.x / 2.0 - 10.0).min(640.0)
    }
}

/// The cards.
impl Layout {
    /// The width of a card in the row, unless the row is crowded.
    pub fn table_card_width(&self) -> f32 {
        match (self.replay, self.large_text) {
            (false, false) => 90.0,
            (false, true) | (true, false) => 74.0,
            (true, true) => 62.0,
        }
    }

    /// The middle of the row of cards on the table. The row's top clears the far seat's hands.
    pub fn middle(&self) -> Vec2 {
        self.point(0.0, 328.0 + self.table_card_width() * 0.775)
    }

    /// The width that the table's row may take.
    pub fn row_width(&self) -> f32 {
        660.0
    }

    /// The label on a darba that may still grow.
    pub fn darba_label(&self) -> Rect {
        let height = self.table_card_width() * 1.55;
        Rect::from_center_size(self.middle(), Vec2::new(160.0, height))
    }

    pub fn stock(&self) -> Vec2 {
        self.point(-222.0, 296.0)
    }

    /// The middle of a hand. The others' are fans, which follow the hands that hold them.
    pub fn hand(&self, seat: Seat) -> Vec2 {
        match self.side(seat) {
            Side::Bottom if self.replay => self.point(0.0, 566.0),
            Side::Bottom => self.point(0.0, 656.0),
            Side::Top => self.point(-9.0, 229.0),
            side => self.side_box(side, 419.0, 449.0, 419.0, 449.0).center(),
        }
    }

    /// The cloth in front of a seat, where it deals from and rakes its captures to.
    pub fn in_front_of(&self, seat: Seat) -> Vec2 {
        match self.side(seat) {
            Side::Bottom => self.point(0.0, 520.0),
            Side::Top => self.point(-20.0, 336.0),
            side => self.side_box(side, 262.0, 506.0, 262.0, 506.0).center(),
        }
    }

    /// The count under a team's pile.
    pub fn pile_label(&self, team: Team) -> Rect {
        Rect::from_center_size(self.pile(team) + Vec2::Y * 56.0, Vec2::new(104.0, 24.0))
    }

    pub fn pile(&self, team: Team) -> Vec2 {
        let towards = if team == self.viewer.team() { -self.forwards() } else { self.forwards() };
        let at = if self.replay { Vec2::new(334.0, 544.0) } else { Vec2::new(458.0, 649.0) };
        self.point(at.x * towards, at.y)
    }

    /// Where the pairs of a contest meet.
    pub fn contest(&self) -> Vec2 {
        self.point(0.0, 558.0)
    }
}

/// The people.
impl Layout {
    pub fn side(&self, seat: Seat) -> Side {
        let quarter_turns = self.mode.steps(self.viewer, seat) * 4 / self.mode.seat_count();
        Side::ALL[usize::from(quarter_turns)]
    }

    /// Who sits on a side, if anyone.
    pub fn seat(&self, side: Side) -> Option<Seat> {
        self.mode.seats().find(|&seat| self.side(seat) == side)
    }

    /// The box round a head at rest. The player has only a portrait, beside their name.
    pub fn face(&self, side: Side) -> Rect {
        let middle = match side {
            Side::Bottom => return self.name(side),
            Side::Right => self.point(470.0, 250.0),
            Side::Top => self.point(0.0, 100.0),
            Side::Left => self.point(-470.0, 250.0),
        };
        Rect::from_center_size(middle, FACE_SIZE)
    }

    /// A line of a seat's column of labels, counted from its name downwards.
    fn label_line(&self, side: Side, line: f32) -> Rect {
        let down = 30.0 * line;
        match side {
            Side::Bottom if self.replay => {
                self.mirrorable_box(-280.0, 553.0 + down, -132.0, 582.0 + down)
            }
            Side::Bottom => self.mirrorable_box(-400.0, 654.0 + down, -234.0, 683.0 + down),
            Side::Top => self.fixed_box(134.0, 262.0 + down, 310.0, 291.0 + down),
            side => self.side_box(side, 402.0, 536.0 + down, 572.0, 565.0 + down),
        }
    }

    /// Where a name stands, with the target beside it.
    pub fn name(&self, side: Side) -> Rect {
        self.label_line(side, 0.0)
    }

    /// What a seat has announced, and anything amiss with it.
    pub fn marks(&self, seat: Seat) -> Rect {
        self.label_line(self.side(seat), -1.0)
    }

    /// The cards that a seat has played in this round.
    pub fn trail(&self, seat: Seat) -> Rect {
        self.label_line(self.side(seat), 1.0)
    }

    /// The button by which a seat is challenged, at the end of its name that is nearer the table.
    pub fn target(&self, seat: Seat) -> Rect {
        let side = self.side(seat);
        let line = self.name(side);
        let x = if side == Side::Left { line.max.x - TARGET_ROOM } else { line.min.x };
        Rect::new(x, line.min.y, x + TARGET_ROOM, line.max.y)
    }

    /// The room for a seat's words.
    pub fn speech(&self, side: Side) -> Rect {
        match side {
            Side::Bottom if self.replay => self.mirrorable_box(132.0, 524.0, 280.0, 610.0),
            Side::Bottom => self.mirrorable_box(-400.0, 564.0, -234.0, 622.0),
            Side::Top => self.mirrorable_box(-306.0, 44.0, -80.0, 138.0),
            side => self.side_box(side, 150.0, 148.0, 392.0, 230.0),
        }
    }

    /// Where the tail of a seat's words ends: beside the mouth, on the side of those words.
    pub fn mouth(&self, side: Side) -> Vec2 {
        match side {
            Side::Bottom => self.name(side).center() - Vec2::new(44.0 * self.forwards(), 12.0),
            Side::Top => self.point(-42.0 * self.forwards(), 142.0),
            side => self.side_box(side, 426.0, 284.0, 426.0, 284.0).center(),
        }
    }
}

/// The panels.
impl Layout {
    /// The slate, on the wall.
    pub fn scoreboard(&self) -> Rect {
        self.mirrorable_box(-562.0, 10.0, -312.0, 134.0)
    }

    pub fn toolbar(&self) -> Rect {
        let above_scene = scene_origin(self.size).y;
        let edge = self.half_span();
        self.mirrorable_box(edge - 84.0, 8.0 - above_scene, edge, 46.0 - above_scene)
    }

    pub fn rank_counter(&self) -> Rect {
        self.mirrorable_box(186.0, 2.0, 476.0, 52.0)
    }

    /// The last moves, or a lesson's title.
    pub fn side_panel(&self) -> Rect {
        if self.replay {
            self.mirrorable_box(170.0, 4.0, 476.0, 146.0)
        } else {
            self.mirrorable_box(318.0, 54.0, 566.0, 146.0)
        }
    }

    /// A puzzle's slate, which hangs in the place of both the counter and the last moves.
    pub fn puzzle_slate(&self) -> Rect {
        self.mirrorable_box(140.0, 4.0, 472.0, 156.0)
    }

    /// The note on the wall that tells why a win will not pay.
    pub fn stakes(&self) -> Rect {
        self.mirrorable_box(112.0, 58.0, 312.0, 144.0)
    }

    /// Between the table's row and the player's hand: prompts, banners and the coach.
    pub fn prompt(&self) -> Rect {
        let top = 331.0 + self.table_card_width() * 1.55;
        if self.replay {
            self.fixed_box(-300.0, top, 300.0, 519.0)
        } else {
            self.fixed_box(-344.0, top, 344.0, 559.0)
        }
    }

    /// The Ronda buttons and the hint.
    pub fn hand_buttons(&self) -> Rect {
        self.mirrorable_box(234.0, 560.0, 400.0, 712.0)
    }

    /// The replay's bar.
    pub fn transport(&self) -> Rect {
        let half = self.half_span();
        self.fixed_box(-half, 712.0 - TRANSPORT_HEIGHT, half, 712.0)
    }
}
