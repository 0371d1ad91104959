//! What a system needs to describe a panel.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::element::El;
use super::scroll::Scrolls;
use super::text::TextStyle;
use crate::app::shell::{Canvas, Preferences, SceneHidden};
use crate::app::words::Words;
use crate::store::Toggle;

/// The panels, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Panel {
    /// The cards in words, for a screen reader.
    Cards,
    Score,
    Seats,
    Stakes,
    Toolbar,
    Log,
    Hand,
    Transport,
    Speech,
    Contest,
    Banners,
    Prompt,
    /// Hides a scene that is still being painted.
    Curtain,
    Menu,
    Dialog,
    Notices,
    Tip,
}

/// The elements that each panel has been given in this frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Descriptions(BTreeMap<Panel, Vec<El>>);

/// Takes the descriptions of panels. It derefs to [`Words`], so that `say!` accepts it.
#[derive(SystemParam, Deref)]
pub struct Ui<'w> {
    #[deref]
    words: Res<'w, Words>,
    pub canvas: Res<'w, Canvas>,
    pub preferences: Res<'w, Preferences>,
    pub(super) scrolls: Res<'w, Scrolls>,
    descriptions: ResMut<'w, Descriptions>,
    scene_hidden: ResMut<'w, SceneHidden>,
}

impl Ui<'_> {
    /// Shows these for this frame, on a layer as large as the window.
    pub fn show(&mut self, panel: Panel, elements: impl IntoIterator<Item = El>) {
        self.descriptions.entry(panel).or_default().extend(elements);
    }

    /// Says that what is shown in this frame hides the café, which can then rest.
    pub fn hide_scene(&mut self) {
        self.scene_hidden.0 = true;
    }

    /// Whether [`Ui::show`] has been called for this panel in this frame.
    pub fn shows(&self, panel: Panel) -> bool {
        self.descriptions.contains_key(&panel)
    }

    /// This length, scaled like the text by the setting for larger text.
    pub fn scaled_with_text(&self, length: f32) -> f32 {
        if self.preferences.is_on(Toggle::LargeText) { length * TextStyle::LARGER } else { length }
    }
}
