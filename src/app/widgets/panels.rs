//! What a system needs to describe a panel.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::element::{El, Type};
use super::lists::Scrolls;
use crate::app::shell::{Canvas, Preferences};
use crate::app::words::Words;
use crate::store::Toggle;

/// The panels, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    /// The cards, in words.
    Cards,
    Score,
    Seats,
    Toolbar,
    Log,
    Hand,
    Transport,
    Banners,
    Prompt,
    Menu,
    Dialog,
    Notices,
    Tip,
}

#[derive(Resource, Default)]
pub(super) struct Described(pub BTreeMap<Panel, Vec<El>>);

/// It derefs to the words.
#[derive(SystemParam, Deref)]
pub struct Ui<'w> {
    #[deref]
    words: Res<'w, Words>,
    pub canvas: Res<'w, Canvas>,
    pub preferences: Res<'w, Preferences>,
    pub(super) scrolls: Res<'w, Scrolls>,
    described: ResMut<'w, Described>,
}

impl Ui<'_> {
    /// Shows these for this frame, on a layer as large as the window.
    pub fn show(&mut self, panel: Panel, elements: impl IntoIterator<Item = El>) {
        self.described.0.entry(panel).or_default().extend(elements);
    }

    /// Whether anything has laid claim to this panel in this frame.
    pub fn shows(&self, panel: Panel) -> bool {
        self.described.0.contains_key(&panel)
    }

    /// A length that grows with the text.
    pub fn grown(&self, length: f32) -> f32 {
        if self.preferences.is_on(Toggle::LargeText) { length * Type::LARGER } else { length }
    }
}
