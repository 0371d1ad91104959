//! Where everything round the table goes, for a window's size and a language's direction.
//!
//! Across, all is measured from the middle, since the table is always as wide. What a wider
//! window adds is more of the café.

use bevy::prelude::*;

use crate::app::art::table_edges;
use crate::app::shell::Canvas;
use crate::rules::{Mode, Seat, Team};

pub const PORTRAIT_SIZE: f32 = 76.0;
const PLATE_HEIGHT: f32 = 54.0;
/// A side seat's portrait, plate, cards and words stand in a column.
const COLUMN_WIDTH: f32 = 190.0;
/// To a column's inner edge.
const MIDDLE_TO_COLUMN: f32 = 376.0;
/// A wing stands on each side of the player's hand: their plate in one, their buttons in the other.
const WING_WIDTH: f32 = 166.0;
/// To a wing's inner edge.
const MIDDLE_TO_WING: f32 = 244.0;
/// The height of the replay's bar.
const TRANSPORT_HEIGHT: f32 = 96.0;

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
    /// The language runs from right to left.
    pub mirrored: bool,
    /// A replay makes room for its bar.
    pub replay: bool,
    /// The table's cards are smaller, to make room for the words under them.
    pub large_text: bool,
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
        }
    }
}

impl Layout {
    pub fn side(&self, seat: Seat) -> Side {
        let quarter_turns = self.mode.steps(self.viewer, seat) * 4 / self.mode.seat_count();
        match quarter_turns {
            0 => Side::Bottom,
            1 => Side::Right,
            2 => Side::Top,
            _ => Side::Left,
        }
    }

    fn far_edge(&self) -> f32 {
        table_edges(self.size).min.y
    }

    /// The line on which the side seats are centred.
    fn centre_line(&self) -> f32 {
        (self.far_edge() + self.size.y) / 2.0 - 92.0
    }

    /// The lowest line on which things stand.
    fn baseline(&self) -> f32 {
        let room_for_bar = if self.replay { TRANSPORT_HEIGHT + 4.0 } else { 0.0 };
        self.size.y - 14.0 - room_for_bar
    }

    /// A box whose left edge is so far right of the middle, in any language.
    fn fixed_box(&self, x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
        let corner = Vec2::new(self.size.x / 2.0 + x, y);
        Rect::from_corners(corner, corner + size.into())
    }

    /// The same, but mirrored in a language that runs from the right.
    fn mirrorable_box(&self, x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
        let size = size.into();
        let left_edge = if self.mirrored { -x - size.x } else { x };
        self.fixed_box(left_edge, y, size)
    }

    /// From the middle to what stands in the window's corners.
    fn half_span(&self) -> f32 {
        (self.size.x / 2.0 - 10.0).min(640.0)
    }

    /// The middle of the row of cards on the table.
    pub fn middle(&self) -> Vec2 {
        let raised = if self.large_text { 14.0 } else { 0.0 };
        Vec2::new(self.size.x / 2.0, self.centre_line() - raised)
    }

    /// The width that the table's row may take.
    pub fn row_width(&self) -> f32 {
        2.0 * MIDDLE_TO_COLUMN - 12.0
    }

    /// The width of a card in the row, unless the row is crowded.
    pub fn table_card_width(&self) -> f32 {
        if self.large_text { 80.0 } else { 96.0 }
    }

    pub fn scoreboard(&self) -> Rect {
        self.mirrorable_box(-510.0, self.far_edge() - 22.0, (290.0, 122.0))
    }

    pub fn stock(&self) -> Vec2 {
        self.mirrorable_box(-204.0, self.far_edge() + 36.0, (60.0, 93.0)).center()
    }

    pub fn toolbar(&self) -> Rect {
        self.mirrorable_box(self.half_span() - 270.0, 8.0, (270.0, 46.0))
    }

    /// The label that names a tied rank.
    pub fn tie(&self) -> Rect {
        self.mirrorable_box(self.half_span() - 270.0, 60.0, (270.0, 32.0))
    }

    pub fn rank_counter(&self) -> Rect {
        self.mirrorable_box(-self.half_span(), 8.0, (290.0, 52.0))
    }

    /// The last moves, or a lesson's title.
    pub fn side_panel(&self) -> Rect {
        self.mirrorable_box(262.0, self.far_edge() + 4.0, (248.0, 96.0))
    }

    /// A box in a side seat's column, so far below the centre line.
    fn in_column(&self, side: Side, y: f32, size: impl Into<Vec2>) -> Rect {
        let size = size.into();
        let distance = MIDDLE_TO_COLUMN + COLUMN_WIDTH / 2.0;
        let centre = if side == Side::Left { -distance } else { distance };
        self.fixed_box(centre - size.x / 2.0, self.centre_line() + y, size)
    }

    pub fn portrait(&self, seat: Seat) -> Rect {
        let size = Vec2::splat(PORTRAIT_SIZE);
        match self.side(seat) {
            Side::Bottom if self.replay => {
                self.mirrorable_box(4.0 - MIDDLE_TO_WING, self.baseline() - PORTRAIT_SIZE, size)
            }
            Side::Bottom => self.mirrorable_box(
                -MIDDLE_TO_WING - (WING_WIDTH + PORTRAIT_SIZE) / 2.0,
                self.baseline() - 132.0,
                size,
            ),
            Side::Top => self.fixed_box(-PORTRAIT_SIZE / 2.0, self.far_edge() - 92.0, size),
            side => self.in_column(side, -112.0, size),
        }
    }

    /// The plate with a seat's name.
    pub fn plate(&self, seat: Seat) -> Rect {
        let size = (WING_WIDTH, PLATE_HEIGHT);
        match self.side(seat) {
            Side::Bottom => self.mirrorable_box(
                -MIDDLE_TO_WING - WING_WIDTH,
                self.baseline() - PLATE_HEIGHT,
                size,
            ),
            Side::Top => self.mirrorable_box(-46.0 - WING_WIDTH, self.far_edge() - 88.0, size),
            side => self.in_column(side, -34.0, size),
        }
    }

    /// The icon by which a seat is challenged.
    pub fn target(&self, seat: Seat) -> Rect {
        let size = Vec2::splat(38.0);
        let portrait = self.portrait(seat);
        match self.side(seat) {
            Side::Left => Rect::from_center_size(portrait.center() + Vec2::new(64.0, 18.0), size),
            Side::Right => Rect::from_center_size(portrait.center() + Vec2::new(-64.0, 18.0), size),
            _ => self.mirrorable_box(-90.0 - WING_WIDTH, self.far_edge() - 80.0, size),
        }
    }

    /// The cards that a seat has played in this round.
    pub fn trail(&self, seat: Seat) -> Rect {
        let size = (WING_WIDTH, 28.0);
        match self.side(seat) {
            Side::Bottom => {
                let raised = if self.replay { 84.0 } else { 162.0 };
                self.mirrorable_box(-MIDDLE_TO_WING - WING_WIDTH, self.baseline() - raised, size)
            }
            Side::Top => self.mirrorable_box(-46.0 - WING_WIDTH, self.far_edge() - 32.0, size),
            side => self.in_column(side, 122.0, size),
        }
    }

    /// Where a seat's words appear.
    pub fn speech(&self, seat: Seat) -> Rect {
        match self.side(seat) {
            Side::Bottom if self.replay => {
                self.mirrorable_box(150.0, self.baseline() - 80.0, (WING_WIDTH, 56.0))
            }
            Side::Bottom => {
                self.mirrorable_box(4.0 - MIDDLE_TO_COLUMN, self.baseline() - 218.0, (132.0, 54.0))
            }
            Side::Top => self.mirrorable_box(-136.0, self.far_edge() + 10.0, (392.0, 32.0)),
            side => {
                let height = if self.replay { 8.0 } else { 72.0 };
                self.in_column(side, 152.0, (COLUMN_WIDTH, height))
            }
        }
    }

    /// The middle of a hand.
    pub fn hand(&self, seat: Seat) -> Vec2 {
        match self.side(seat) {
            Side::Bottom => {
                let raised = if self.replay { 52.0 } else { 112.0 };
                Vec2::new(self.middle().x, self.baseline() - raised)
            }
            Side::Top => self.mirrorable_box(142.0, self.far_edge() - 44.0, Vec2::ZERO).center(),
            side => self.in_column(side, 69.0, Vec2::ZERO).center(),
        }
    }

    /// Where a darba waits.
    pub fn darba(&self) -> Vec2 {
        Vec2::new(self.middle().x, self.centre_line() - 126.0)
    }

    pub fn darba_label(&self) -> Rect {
        self.mirrorable_box(126.0, self.darba().y - 44.0, (132.0, 88.0))
    }

    /// The count under a team's pile.
    pub fn pile_label(&self, team: Team) -> Rect {
        let x = if team == self.viewer.team() { -530.0 } else { 414.0 };
        self.mirrorable_box(x, self.baseline() - 26.0, (116.0, 26.0))
    }

    pub fn pile(&self, team: Team) -> Vec2 {
        self.pile_label(team).center() - Vec2::Y * 63.0
    }

    /// Between the table's row and the player's hand: prompts, banners and the coach.
    pub fn prompt(&self) -> Rect {
        let clear_of_row = if self.large_text { 52.0 } else { 78.0 };
        let top = self.centre_line() + clear_of_row;
        let bottom = self.centre_line() + 168.0;
        self.fixed_box(-self.row_width() / 2.0, top, (self.row_width(), bottom - top))
    }

    /// The Ronda buttons and the hint.
    pub fn hand_buttons(&self) -> Rect {
        self.mirrorable_box(MIDDLE_TO_WING, self.baseline() - 162.0, (WING_WIDTH, 162.0))
    }

    /// The replay's bar.
    pub fn transport(&self) -> Rect {
        let half = self.half_span();
        self.fixed_box(-half, self.size.y - 10.0 - TRANSPORT_HEIGHT, (2.0 * half, TRANSPORT_HEIGHT))
    }
}
