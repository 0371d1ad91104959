//! Lists that scroll.

use bevy::prelude::*;

use super::element::{Content, El};
use super::interaction::{Look, Response};
use super::panels::Ui;
use super::scroll::{List, ListId};
use crate::app::art::palette::EDGE;

const THUMB_WIDTH: f32 = 7.0;
const THUMB_RADIUS: f32 = 5.0;
/// So many rows are built beyond each end of the view, for the focus to move on to.
const SPARE_ROWS: usize = 2;

/// A list that is as high as its content, or as its parent allows.
pub(super) fn list(id: ListId, content: El) -> El {
    scrolling(List { id, target_offset: None }, content)
}

/// A list of any number of rows of one height, of which only those in sight are built.
pub struct Rows {
    pub id: ListId,
    /// The height of the list on screen.
    pub height: f32,
    pub row_height: f32,
    pub count: usize,
    /// A row that is brought into the middle whenever it changes.
    pub current: Option<usize>,
}

impl Rows {
    /// `row` describes the row at an index.
    pub fn build(self, ui: &Ui, row: impl Fn(usize) -> El) -> El {
        let target_offset = self.current.map(|index| self.offset_to_centre(index));
        let list = List { id: self.id, target_offset };

        // Mounting will make the same jump later in this frame.
        let mut scroll = ui.scrolls.get(self.id).copied().unwrap_or_default();
        scroll.follow_target(list);
        let built = self.rows_to_build(scroll.offset);
        let skipped_height = built.start as f32 * self.row_height;

        let slots = built.map(|index| {
            El::column(0.0)
                .justify(JustifyContent::Center)
                .height(self.row_height)
                .unshrinkable()
                .with([row(index)])
        });
        let content = El::column(0.0)
            .height(self.content_height())
            .pad(6.0, 0.0)
            .style(|node| node.padding.top = px(skipped_height))
            .with(slots);
        scrolling(list, content).height(self.height).unshrinkable()
    }

    fn content_height(&self) -> f32 {
        self.count as f32 * self.row_height
    }

    fn offset_to_centre(&self, index: usize) -> f32 {
        let middle_of_row = (index as f32 + 0.5) * self.row_height;
        let max_offset = (self.content_height() - self.height).max(0.0);
        (middle_of_row - self.height / 2.0).clamp(0.0, max_offset)
    }

    fn rows_to_build(&self, offset: f32) -> std::ops::Range<usize> {
        let first_in_sight = (offset / self.row_height) as usize;
        let last_in_sight = ((offset + self.height) / self.row_height) as usize;
        let end = (last_in_sight + 1 + SPARE_ROWS).min(self.count);
        let start = first_in_sight.saturating_sub(SPARE_ROWS).min(end);
        start..end
    }
}

/// A view that clips the content, and a scroll bar beside it.
fn scrolling(list: List, content: El) -> El {
    // Or a card's shadow would count as something to scroll to.
    let content = content.style(|node| node.overflow = Overflow::clip_y());
    let view = El { list: Some(list), ..shrinking_column() }
        .style(|node| node.overflow = Overflow::scroll_y())
        .with([content.unshrinkable()]);
    let thumb = El::holding(Content::Thumb(list.id))
        .width(THUMB_WIDTH)
        .filled(EDGE, THUMB_RADIUS)
        .spoken("")
        .responding(Look::Bare, Response::Thumb(list.id));
    shrinking_column().with([view, thumb])
}

/// A column that may be lower than what it holds.
fn shrinking_column() -> El {
    El::column(0.0).min_height(0.0).style(|node| node.flex_shrink = 1.0)
}
