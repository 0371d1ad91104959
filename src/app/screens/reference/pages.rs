//! The reference's pages, from the file that describes their fields.

use std::path::Path;

use bevy::prelude::*;
use serde::Deserialize;

use crate::app::shell::{Library, ReadAssets};
use crate::config::{ConfigError, parse_ron};
use crate::notation::SyntaxError;
use crate::rules::Card;

const FILE: &str = "lessons/reference.ron";

#[derive(Resource, Default, Deref)]
pub struct ReferencePages(Vec<Page>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub id: String,
    pub figures: Vec<Figure>,
}

/// A row of cards, written like `"5o 6e 7b"`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Figure {
    pub cards: Vec<Card>,
}

impl TryFrom<String> for Figure {
    type Error = SyntaxError;

    fn try_from(text: String) -> Result<Self, SyntaxError> {
        let cards = text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self { cards })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ReferencePages>().add_systems(ReadAssets, read_reference);
}

fn read_reference(mut pages: ResMut<ReferencePages>, library: Res<Library>) {
    match parse_reference(Path::new(FILE), library.text(FILE)) {
        Ok(read) => pages.0 = read,
        Err(error) => error!("{error}"),
    }
}

pub fn parse_reference(path: &Path, text: &str) -> Result<Vec<Page>, ConfigError> {
    let pages: Vec<Page> = parse_ron(text, path)?;
    if pages.is_empty() {
        let last_line = text.lines().count();
        return Err(ConfigError::new(path, Some(last_line), "there must be a page"));
    }
    Ok(pages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_the_reference_is_named_with_its_line() {
        let path = Path::new(FILE);
        let text = "[\n(id: \"cards\", figures: [\"1o 1c\"]),\n]";
        assert_eq!(parse_reference(path, text).unwrap()[0].figures[0].cards.len(), 2);

        let error = parse_reference(path, &text.replace("1c", "8c")).unwrap_err();
        assert_eq!(error.line, Some(2), "{error}");
        assert!(error.cause.contains("8c"), "{error}");
        assert!(parse_reference(path, "[]").is_err());
    }
}
