//! The tables that a player can choose among.

use std::path::Path;

use bevy::prelude::*;

use super::picture::Picture;
use crate::app::shell::Preferences;
use crate::config::{ConfigError, parse_ron};
use crate::pack::Table;

/// A room, and the colours of a cloth and a back; `assets/table/themes.ron` describes them.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub id: String,
    pub scene: String,
    #[serde(deserialize_with = "hex_colour")]
    pub cloth: String,
    #[serde(deserialize_with = "hex_colour")]
    cloth_edge: String,
    #[serde(deserialize_with = "hex_colour")]
    tile_ground: String,
    #[serde(deserialize_with = "hex_colour")]
    tile_star: String,
    #[serde(deserialize_with = "hex_colour")]
    tile_accent: String,
    #[serde(deserialize_with = "hex_colour")]
    tile_line: String,
    #[serde(deserialize_with = "hex_colour")]
    back_ground: String,
    #[serde(deserialize_with = "hex_colour")]
    back_star: String,
    #[serde(deserialize_with = "hex_colour")]
    back_accent: String,
}

fn hex_colour<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text: String = serde::Deserialize::deserialize(from)?;
    if text.starts_with('#') && Srgba::hex(&text).is_ok() {
        Ok(text)
    } else {
        Err(serde::de::Error::custom(format!("{text:?} is not a colour such as \"#17603f\"")))
    }
}

impl Theme {
    /// This one, as a pack's table changes it.
    fn changed_by(&self, id: &str, table: &Table) -> Self {
        let mut theme = Self { id: id.to_owned(), scene: table.room().to_owned(), ..self.clone() };
        if let Some(cloth) = table.cloth {
            theme.cloth = cloth.to_string();
            theme.cloth_edge = cloth.darkened().to_string();
        }
        if let Some(tiles) = table.tiles {
            theme.tile_star = tiles.to_string();
        }
        if let Some(back) = table.back {
            theme.back_ground = back.darkened().to_string();
            theme.back_star = back.to_string();
        }
        theme
    }

    /// A drawing with this theme's colours in place of their names.
    pub(super) fn colour(&self, svg: &str) -> String {
        let fields = [
            ("{cloth}", &self.cloth),
            ("{cloth_edge}", &self.cloth_edge),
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
pub struct Venue(pub Option<String>);

#[derive(Resource, Deref)]
pub struct Themes(Vec<Theme>);

impl Themes {
    pub const PATH: &str = "table/themes.ron";

    pub fn read(text: &str) -> Result<Self, ConfigError> {
        let path = Path::new(Self::PATH);
        let themes: Vec<Theme> = parse_ron(text, path)?;
        if themes.is_empty() {
            return Err(ConfigError::new(path, None, "there must be at least one theme"));
        }
        Ok(Self(themes))
    }

    /// Adds a pack's table, in place of any of its id.
    pub(super) fn add(&mut self, id: &str, table: &Table) {
        let theme = self[0].changed_by(id, table);
        match self.0.iter_mut().find(|known| known.id == id) {
            Some(known) => *known = theme,
            None => self.0.push(theme),
        }
    }

    /// The theme that is on screen.
    pub fn shown(&self, venue: &Venue, preferences: &Preferences) -> &Theme {
        self.get(venue.0.as_deref().unwrap_or(&preferences.theme))
    }

    /// A postcard of the theme of this id, or else of the first.
    pub fn postcard(&self, id: &str) -> Picture {
        Picture::TableOf(self.iter().position(|theme| theme.id == id).unwrap_or(0))
    }

    /// The theme of this id, or else the first.
    pub fn get(&self, id: &str) -> &Theme {
        self.iter().find(|theme| theme.id == id).unwrap_or(&self[0])
    }
}
