//! Where everything round the table goes, for a window's size and a language's direction.

use bevy::prelude::*;

use super::PLAYER;
use crate::app::shell::Canvas;
use crate::rules::{Mode, Seat, Team};

/// From the window's edge to what stands on the cloth.
const MARGIN: f32 = 34.0;
const PLATE: Vec2 = Vec2::new(190.0, 56.0);
/// The height of the replay's bar.
const TRANSPORT: f32 = 92.0;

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
    pub mirrored: bool,
    /// A replay makes room for its bar.
    pub replay: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { size: Canvas::LEAST, mode: Mode::default(), mirrored: false, replay: false }
    }
}

fn rect(x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
    Rect::from_corners(Vec2::new(x, y), Vec2::new(x, y) + size.into())
}

impl Layout {
    pub fn side(&self, seat: Seat) -> Side {
        let quarters = self.mode.steps(PLAYER, seat) * 4 / self.mode.seat_count();
        [Side::Bottom, Side::Right, Side::Top, Side::Left][usize::from(quarters)]
    }

    /// The middle of the row of cards on the table.
    pub fn middle(&self) -> Vec2 {
        Vec2::new(self.size.x / 2.0, self.size.y / 2.0 - 42.0)
    }

    /// The lowest line on which things stand.
    fn floor(&self) -> f32 {
        self.size.y - MARGIN - if self.replay { TRANSPORT + 8.0 } else { 0.0 }
    }

    /// A box so far from the edge at which lines start.
    fn at_start(&self, x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
        let size = size.into();
        rect(if self.mirrored { self.size.x - x - size.x } else { x }, y, size)
    }

    fn at_end(&self, x: f32, y: f32, size: impl Into<Vec2>) -> Rect {
        Self { mirrored: !self.mirrored, ..*self }.at_start(x, y, size)
    }

    /// The width that the table's row may take. In a very wide window the side seats move in.
    pub fn row_width(&self) -> f32 {
        (self.size.x - 2.0 * (MARGIN + PLATE.x + 10.0)).min(1100.0)
    }

    pub fn scoreboard(&self) -> Rect {
        self.at_start(MARGIN, MARGIN, (310.0, 88.0))
    }

    pub fn stock(&self) -> Vec2 {
        self.at_start(MARGIN + 8.0, 140.0, (60.0, 93.0)).center()
    }

    /// The deck's number, the round, the stock's count and a tie.
    pub fn deck_facts(&self) -> Rect {
        self.at_start(MARGIN + 82.0, 132.0, (228.0, 108.0))
    }

    pub fn toolbar(&self) -> Rect {
        self.at_end(MARGIN, MARGIN, (290.0, 46.0))
    }

    /// The log, or a replay's review.
    pub fn side_panel(&self) -> Rect {
        let top = MARGIN + 52.0;
        self.at_end(MARGIN, top, (290.0, self.middle().y - 80.0 - top))
    }

    pub fn plate(&self, seat: Seat) -> Rect {
        let Vec2 { x, y } = self.middle();
        let aside = self.row_width() / 2.0 + 10.0;
        match self.side(seat) {
            Side::Bottom => self.at_start(x - 244.0 - PLATE.x, self.floor() - PLATE.y, PLATE),
            Side::Top => self.at_start(x - 195.0, MARGIN, PLATE),
            Side::Left => rect(x - aside - PLATE.x, y - 62.0, PLATE),
            Side::Right => rect(x + aside, y - 62.0, PLATE),
        }
    }

    /// The dealer's token and the announcements of a seat.
    pub fn badges(&self, seat: Seat) -> Rect {
        let plate = self.plate(seat);
        let y = match self.side(seat) {
            Side::Bottom => plate.min.y - 34.0,
            Side::Top => plate.max.y + 4.0,
            Side::Left | Side::Right => plate.max.y + 108.0,
        };
        rect(plate.min.x, y, (PLATE.x, 30.0))
    }

    /// The middle of a hand, which is also where its seat speaks.
    pub fn hand(&self, seat: Seat) -> Vec2 {
        let (x, plate) = (self.middle().x, self.plate(seat));
        match self.side(seat) {
            Side::Bottom => Vec2::new(x, self.floor() - if self.replay { 50.0 } else { 102.0 }),
            Side::Top => Vec2::new(2.0 * x - plate.center().x, MARGIN + 48.0),
            Side::Left | Side::Right => Vec2::new(plate.center().x, plate.max.y + 55.0),
        }
    }

    /// Where a darba waits.
    pub fn darba(&self) -> Vec2 {
        self.middle() - Vec2::Y * 136.0
    }

    /// The count under a team's pile.
    pub fn pile_label(&self, team: Team) -> Rect {
        let (y, size) = (self.floor() - 28.0, (100.0, 28.0));
        if team == PLAYER.team() {
            self.at_start(MARGIN, y, size)
        } else {
            self.at_end(MARGIN, y, size)
        }
    }

    pub fn pile(&self, team: Team) -> Vec2 {
        self.pile_label(team).center() - Vec2::Y * 66.0
    }

    /// Between the table's row and the player's hand: prompts, banners and the coach.
    pub fn prompt(&self) -> Rect {
        Rect::from_center_size(self.middle() + Vec2::Y * 122.0, Vec2::new(680.0, 92.0))
    }

    /// The Ronda buttons and the hint.
    pub fn hand_buttons(&self) -> Rect {
        self.at_end(self.middle().x - 244.0 - PLATE.x, self.floor() - 170.0, (PLATE.x, 170.0))
    }

    pub fn rank_counter(&self) -> Rect {
        self.at_start(MARGIN, self.floor() - 194.0, (250.0, 54.0))
    }

    pub fn transport(&self) -> Rect {
        let size = Vec2::new(self.size.x - 2.0 * MARGIN, TRANSPORT);
        rect(MARGIN, self.size.y - MARGIN - TRANSPORT, size)
    }
}
