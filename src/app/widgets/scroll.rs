//! How far each list is scrolled.

use std::collections::BTreeMap;

use bevy::prelude::*;

const SHORTEST_THUMB: f32 = 28.0;
/// A list that overflows by no more than this is taken to fit, since layout rounds to pixels.
const OVERFLOW_TOLERANCE: f32 = 2.0;
/// A pointer this near to a list counts as in it, which takes in its scroll bar.
const POINTER_MARGIN: f32 = 8.0;

/// Tells a list from the others on screen.
pub type ListId = &'static str;

/// The part of a list that clips and scrolls.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct List {
    pub id: ListId,
    /// The list jumps to this offset whenever it changes. In between, the player scrolls freely.
    pub(super) target_offset: Option<f32>,
}

/// The state of each list on screen.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Scrolls(BTreeMap<ListId, Scroll>);

impl Scrolls {
    /// The innermost list at a point that can scroll.
    pub fn movable_at(&self, point: Vec2) -> Option<ListId> {
        self.iter()
            .filter(|(_, scroll)| scroll.can_move())
            .filter(|(_, scroll)| scroll.view.inflate(POINTER_MARGIN).contains(point))
            .min_by_key(|(_, scroll)| scroll.view.size().element_product() as u32)
            .map(|(&id, _)| id)
    }
}

/// How far a list is scrolled, and how it was last laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    /// How much of its content is hidden above the view.
    pub offset: f32,
    /// Where it is on screen.
    pub view: Rect,
    pub content_height: f32,
    /// Whether it can be used now, and so is not behind a dialog.
    pub is_reachable: bool,
    /// The [`List::target_offset`] that it last jumped to.
    last_target: Option<f32>,
}

/// The handle of a scroll bar, measured from the top of its list's view.
#[derive(Clone, Copy, Default)]
pub(super) struct Thumb {
    pub top: f32,
    pub height: f32,
}

impl Scroll {
    /// The offset at which the end of the content is in view.
    pub fn max_offset(&self) -> f32 {
        (self.content_height - self.view.height()).max(0.0)
    }

    fn overflows(&self) -> bool {
        self.max_offset() > OVERFLOW_TOLERANCE
    }

    pub fn can_move(&self) -> bool {
        self.is_reachable && self.overflows()
    }

    /// Goes as near to this offset as the content allows.
    pub fn move_to(&mut self, offset: f32) {
        self.offset = offset.clamp(0.0, self.max_offset());
    }

    pub fn move_by(&mut self, distance: f32) {
        self.move_to(self.offset + distance);
    }

    /// Scrolls no further than it must to show this box, or its top if it is too tall.
    pub fn reveal(&mut self, rect: Rect) {
        let to_align_tops = rect.min.y - self.view.min.y;
        let hidden_below = (rect.max.y - self.view.max.y).max(0.0);
        self.move_by(hidden_below.min(to_align_tops));
    }

    /// Scrolls so that the thumb moves down by this distance.
    pub fn drag_thumb(&mut self, distance: f32) {
        let Some(thumb) = self.thumb() else { return };
        let travel = (self.view.height() - thumb.height).max(1.0);
        self.move_by(distance * self.max_offset() / travel);
    }

    /// A list that fits has none.
    pub(super) fn thumb(&self) -> Option<Thumb> {
        if !self.overflows() {
            return None;
        }
        let track = self.view.height();
        let height = (track * track / self.content_height).max(SHORTEST_THUMB).min(track);
        let top = (track - height) * self.offset / self.max_offset();
        Some(Thumb { top, height })
    }

    /// Jumps to the list's target, if that has changed. The list may not have been laid out yet,
    /// so the offset is not clamped.
    pub(super) fn follow_target(&mut self, list: List) {
        if let Some(target) = list.target_offset
            && self.last_target != Some(target)
        {
            self.offset = target;
            self.last_target = Some(target);
        }
    }
}
