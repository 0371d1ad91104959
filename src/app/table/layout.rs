//! Where everything round the table goes, for a window's size and a language's direction.
//!
//! Across, all is measured from the middle, since the table is always as wide. What a wider
//! window adds is more of the café.

use bevy::prelude::*;

use crate::app::art::table_edges;
use crate::app::shell::Canvas;
use crate::rules::{Mode, Seat, Team};

pub const PORTRAIT: f32 = 76.0;
const PLATE_HEIGHT: f32 = 54.0;
/// The width of a side seat's column, and from the middle to its inner edge.
const COLUMN: f32 = 190.0;
const TO_COLUMN: f32 = 376.0;
/// The width of what stands on either side of the player's hand, and from the middle to it.
const WING: f32 = 166.0;
const TO_WING: f32 = 244.0;
/// The height of the replay's bar.
const TRANSPORT: f32 = 96.0;

/// Play runs anticlockwise in every language, so these are never mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Bottom,
    Right,
    Top,
    Left,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Vec2,
    pub mode: Mode,
    /// The seat at the bottom.
    pub viewer: Seat,
    pub mirrored: bool,
    /// A replay makes room for its bar.
    pub replay: bool,
    /// The table's cards are smaller, to make room for the words under them.
    pub large_text: bool,
}

impl Default for Layout {
    fn default() -> Self {
        let (mode, mirrored, replay, large_text) = Default::default();
        Self { size: Canvas::LEAST, viewer: Seat::ALL[0], mode, mirrored, replay, large_text }
    }
}

impl Layout {
    pub fn side(&self, seat: Seat) -> Side {
        let quarters = self.mode.steps(self.viewer, seat) * 4 / self.mode.seat_count();
        [Side::Bottom, Side::Right, Side::Top, Side::Left][usize::from(quarters)]
    }

    /// The table's far edge.
    fn top(&self) -> f32 {
        table_edges(self.size).min.y
    }

    /// The line on which the side seats are centred.
    fn waist(&self) -> f32 {
        (self.top() + self.size.y) / 2.0 - 92.0
    }

    /// The lowest line on which things stand.
    fn floor(&self) -> f32 {
        self.size.y - 14.0 - if self.replay { TRANSPORT + 4.0 } else { 0.0 }
    }

    /// A box whose left edge is so far right of the middle, in any language.
    fn fixed(&self, x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
        let corner = Vec2::new(self.size.x / 2.0 + x, y);
        Rect::from_corners(corner, corner + size.into())
    }

    /// The same, but mirrored in a language that runs from the right.
    fn flowing(&self, x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
        let size = size.into();
        self.fixed(if self.mirrored { -x - size.x } else { x }, y, size)
    }

    /// From the middle to what stands in the window's corners.
    fn half_span(&self) -> f32 {
        (self.size.x / 2.0 - 10.0).min(640.0)
    }

    /// The middle of the row of cards on the table.
    pub fn middle(&self) -> Vec2 {
        Vec2::new(self.size.x / 2.0, self.waist() - if self.large_text { 14.0 } else { 0.0 })
    }

    /// The width that the table's row may take.
    pub fn row_width(&self) -> f32 {
        2.0 * TO_COLUMN - 12.0
    }

    pub fn table_card(&self) -> f32 {
        if self.large_text { 80.0 } else { 96.0 }
    }

    pub fn scoreboard(&self) -> Rect {
        self.flowing(-510.0, self.top() - 22.0, (290.0, 122.0))
    }

    pub fn stock(&self) -> Vec2 {
        self.flowing(-204.0, self.top() + 36.0, (60.0, 93.0)).center()
    }

    pub fn toolbar(&self) -> Rect {
        self.flowing(self.half_span() - 270.0, 8.0, (270.0, 46.0))
    }

    pub fn tie(&self) -> Rect {
        self.flowing(self.half_span() - 270.0, 60.0, (270.0, 32.0))
    }

    pub fn rank_counter(&self) -> Rect {
        self.flowing(-self.half_span(), 8.0, (290.0, 52.0))
    }

    /// The last moves, or a lesson's title.
    pub fn side_panel(&self) -> Rect {
        self.flowing(262.0, self.top() + 4.0, (248.0, 96.0))
    }

    /// A box in a side seat's column, so far below the waist.
    fn in_column(&self, side: Side, y: f32, size: impl Into<Vec2>) -> Rect {
        let (size, sign) = (size.into(), if side == Side::Left { -1.0 } else { 1.0 });
        self.fixed(sign * (TO_COLUMN + COLUMN / 2.0) - size.x / 2.0, self.waist() + y, size)
    }

    pub fn portrait(&self, seat: Seat) -> Rect {
        let size = Vec2::splat(PORTRAIT);
        match self.side(seat) {
            Side::Bottom if self.replay => {
                self.flowing(4.0 - TO_WING, self.floor() - PORTRAIT, size)
            }
            Side::Bottom => {
                self.flowing(-TO_WING - (WING + PORTRAIT) / 2.0, self.floor() - 132.0, size)
            }
            Side::Top => self.fixed(-PORTRAIT / 2.0, self.top() - 92.0, size),
            side => self.in_column(side, -112.0, size),
        }
    }

    pub fn plate(&self, seat: Seat) -> Rect {
        let size = (WING, PLATE_HEIGHT);
        match self.side(seat) {
            Side::Bottom => self.flowing(-TO_WING - WING, self.floor() - PLATE_HEIGHT, size),
            Side::Top => self.flowing(-46.0 - WING, self.top() - 88.0, size),
            side => self.in_column(side, -34.0, size),
        }
    }

    /// The icon by which a seat is challenged.
    pub fn target(&self, seat: Seat) -> Rect {
        let (portrait, size) = (self.portrait(seat), Vec2::splat(38.0));
        match self.side(seat) {
            Side::Left => Rect::from_center_size(portrait.center() + Vec2::new(64.0, 18.0), size),
            Side::Right => Rect::from_center_size(portrait.center() + Vec2::new(-64.0, 18.0), size),
            _ => self.flowing(-90.0 - WING, self.top() - 80.0, size),
        }
    }

    /// The cards that a seat has played in this round.
    pub fn trail(&self, seat: Seat) -> Rect {
        let size = (WING, 28.0);
        match self.side(seat) {
            Side::Bottom => self.flowing(
                -TO_WING - WING,
                self.floor() - if self.replay { 84.0 } else { 162.0 },
                size,
            ),
            Side::Top => self.flowing(-46.0 - WING, self.top() - 32.0, size),
            side => self.in_column(side, 122.0, size),
        }
    }

    /// Where a seat's words appear.
    pub fn speech(&self, seat: Seat) -> Rect {
        match self.side(seat) {
            Side::Bottom if self.replay => self.flowing(150.0, self.floor() - 80.0, (WING, 56.0)),
            Side::Bottom => self.flowing(4.0 - TO_COLUMN, self.floor() - 218.0, (132.0, 54.0)),
            Side::Top => self.flowing(-136.0, self.top() + 10.0, (392.0, 32.0)),
            side => self.in_column(side, 152.0, (COLUMN, if self.replay { 8.0 } else { 72.0 })),
        }
    }

    /// The middle of a hand.
    pub fn hand(&self, seat: Seat) -> Vec2 {
        match self.side(seat) {
            Side::Bottom => {
                Vec2::new(self.middle().x, self.floor() - if self.replay { 52.0 } else { 112.0 })
            }
            Side::Top => self.flowing(142.0, self.top() - 44.0, Vec2::ZERO).min,
            side => self.in_column(side, 69.0, Vec2::ZERO).min,
        }
    }

    /// Where a darba waits.
    pub fn darba(&self) -> Vec2 {
        Vec2::new(self.middle().x, self.waist() - 126.0)
    }

    pub fn darba_label(&self) -> Rect {
        self.flowing(126.0, self.darba().y - 44.0, (132.0, 88.0))
    }

    /// The count under a team's pile.
    pub fn pile_label(&self, team: Team) -> Rect {
        let x = if team == self.viewer.team() { -530.0 } else { 414.0 };
        self.flowing(x, self.floor() - 26.0, (116.0, 26.0))
    }

    pub fn pile(&self, team: Team) -> Vec2 {
        self.pile_label(team).center() - Vec2::Y * 63.0
    }

    /// Between the table's row and the player's hand: prompts, banners and the coach.
    pub fn prompt(&self) -> Rect {
        let top = self.waist() + if self.large_text { 52.0 } else { 78.0 };
        self.fixed(-self.row_width() / 2.0, top, (self.row_width(), self.waist() + 168.0 - top))
    }

    /// The Ronda buttons and the hint.
    pub fn hand_buttons(&self) -> Rect {
        self.flowing(TO_WING, self.floor() - 162.0, (WING, 162.0))
    }

    pub fn transport(&self) -> Rect {
        let half = self.half_span();
        self.fixed(-half, self.size.y - 10.0 - TRANSPORT, (2.0 * half, TRANSPORT))
    }
}
