//! Lists that scroll.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::element::{Content, El};
use super::intent::{Look, Response};
use super::panels::Ui;
use crate::app::art::palette::EDGE;

const BAR: f32 = 10.0;
const SHORTEST_THUMB: f32 = 28.0;

/// Tells a list from the others on screen.
pub type ListId = &'static str;

/// The part of a list that clips and scrolls.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct List {
    pub id: ListId,
    /// The top of a row that is brought into the middle whenever it changes.
    follows: Option<f32>,
}

/// How far each list on screen is scrolled, and how it was last laid out.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Scrolls(BTreeMap<ListId, Scroll>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    pub offset: f32,
    pub view: Rect,
    /// The height of all that it holds.
    pub content: f32,
    /// Whether it can be used now, and so is not behind a dialog.
    pub is_in_reach: bool,
    followed: Option<f32>,
}

impl Scroll {
    pub fn hidden(&self) -> f32 {
        (self.content - self.view.height()).max(0.0)
    }

    pub fn can_move(&self) -> bool {
        self.is_in_reach && self.hidden() > 2.0
    }

    pub fn move_by(&mut self, distance: f32) {
        self.offset = (self.offset + distance).clamp(0.0, self.hidden());
    }

    /// The top and the height of its thumb, if it needs one.
    pub fn thumb(&self) -> Option<(f32, f32)> {
        let height = self.view.height();
        let length = (height * height / self.content).max(SHORTEST_THUMB).min(height);
        (self.hidden() > 2.0).then(|| ((height - length) * self.offset / self.hidden(), length))
    }

    /// The same, once it has caught up with the row that it follows.
    pub(super) fn following(mut self, list: List) -> Self {
        if let Some(offset) = list.follows.filter(|_| self.followed != list.follows) {
            (self.offset, self.followed) = (offset, list.follows);
        }
        self
    }
}

/// A list that is as high as its content, or as its parent allows.
pub fn list(id: ListId, content: El) -> El {
    scrolling(List { id, follows: None }, content)
}

fn scrolling(list: List, content: El) -> El {
    let shrinks = |node: &mut Node| (node.min_height, node.flex_shrink) = (px(0), 1.0);
    let view = El { list: Some(list), ..El::column(0.0) }.style(shrinks);
    let view = view.style(|node| node.overflow = Overflow::scroll_y());
    let thumb = El { content: Content::Thumb(list.id), ..El::row(0.0) }.width(BAR - 3.0).spoken("");
    let thumb = thumb.filled(EDGE, BAR / 2.0).responding(Look::Bare, Response::Thumb(list.id));
    let content = content.style(|node| node.flex_shrink = 0.0);
    El::column(0.0).style(shrinks).with([view.with([content]), thumb])
}

/// Any number of rows of one height, of which only those in sight are built. The row that is
/// `current` is kept in sight as it changes.
pub fn rows(
    ui: &Ui,
    id: ListId,
    [height, row_height]: [f32; 2],
    (count, current): (usize, Option<usize>),
    row: impl Fn(usize) -> El,
) -> El {
    /// So many more are built at each end, for the keys to move on to.
    const SPARE: usize = 2;
    let whole = count as f32 * row_height;
    let centred = |row: usize| (row as f32 + 0.5) * row_height - height / 2.0;
    let follows = current.map(|row| centred(row).clamp(0.0, (whole - height).max(0.0)));
    let list = List { id, follows };
    let offset = ui.scrolls.get(id).copied().unwrap_or_default().following(list).offset;
    let end = (((offset + height) / row_height) as usize + 1 + SPARE).min(count);
    let first = ((offset / row_height) as usize).saturating_sub(SPARE).min(end);
    let built = (first..end).map(|place| {
        let slot = El::column(0.0).justify(JustifyContent::Center).with([row(place)]);
        slot.style(|node| (node.height, node.flex_shrink) = (px(row_height), 0.0))
    });
    let content = El::column(0.0).with(built).style(|node| {
        (node.height, node.padding) = (px(whole), UiRect::horizontal(px(6)));
        node.padding.top = px(first as f32 * row_height);
    });
    scrolling(list, content).style(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
}
