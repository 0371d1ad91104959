//! The player's own mistakes, kept as puzzles in `mistakes/`.

use std::path::Path;

use super::save::other_than_damage;
use super::{Store, Trouble, set_aside, write};
use crate::config::read_text;
use crate::notation::Record;

const MISTAKES: &str = "mistakes";

impl Store {
    pub fn keep_mistake(&self, name: &str, text: &str) -> Result<(), Trouble> {
        let path = self.dir().join(MISTAKES).join(name).with_extension("ronda");
        if path.exists() { Ok(()) } else { write(&path, text) }
    }

    /// Each that `parse` can make sense of, with its name.
    pub fn mistakes<T>(
        &self,
        troubles: &mut Vec<Trouble>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Vec<(String, T)> {
        let mut mistakes = Vec::new();
        for path in self.records(MISTAKES) {
            let Some(name) = path.file_stem().and_then(|stem| stem.to_str()) else { continue };
            match read_mistake(&path, &parse) {
                Ok(Some(mistake)) => mistakes.push((name.to_owned(), mistake)),
                Ok(None) => {}
                Err(trouble) => troubles.push(trouble),
            }
        }
        mistakes
    }
}

/// `None` if the file has just gone.
fn read_mistake<T>(
    path: &Path,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, Trouble> {
    // Reading it as a record first holds it to a record's limits.
    if let Err(error) = Record::open(path) {
        return Err(other_than_damage(path, &error).unwrap_or_else(|| set_aside(path, error)));
    }
    let text = read_text(path).map_err(|error| Trouble::cannot_read(path, error.cause))?;
    let Some(text) = text else { return Ok(None) };
    match parse(&text) {
        Ok(mistake) => Ok(Some(mistake)),
        Err(cause) => Err(set_aside(path, cause)),
    }
}
