//! The tables that a player can choose among.

use bevy::prelude::*;

use crate::app::shell::Library;

/// A scene, and the colours of a cloth and a back; `assets/table/themes.ron` describes them.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Theme {
    pub id: String,
    pub(super) scene: String,
    pub cloth: String,
    pub(super) cloth_edge: String,
    tile_ground: String,
    tile_star: String,
    tile_accent: String,
    tile_line: String,
    back_ground: String,
    back_star: String,
    back_accent: String,
}

impl Theme {
    pub(super) fn colour(&self, svg: &str) -> String {
        let fields = [
            ("{tile_ground}", &self.tile_ground),
            ("{tile_star}", &self.tile_star),
            ("{tile_accent}", &self.tile_accent),
            ("{tile_line}", &self.tile_line),
            ("{back_ground}", &self.back_ground),
            ("{back_star}", &self.back_star),
            ("{back_accent}", &self.back_accent),
        ];
        fields.into_iter().fold(svg.to_owned(), |svg, (field, colour)| svg.replace(field, colour))
    }
}

/// The café whose table is shown in place of the one that the player has chosen.
#[derive(Resource, Default, PartialEq)]
pub struct Venue(pub Option<&'static str>);

#[derive(Resource, Deref)]
pub struct Themes(Vec<Theme>);

impl Themes {
    pub fn new(library: &Library) -> Self {
        Self(ron::from_str(library.text("table/themes.ron")).expect("a test reads the themes"))
    }

    /// The theme of this id, or else the first.
    pub fn get(&self, id: &str) -> &Theme {
        self.iter().find(|theme| theme.id == id).unwrap_or(&self[0])
    }
}
