//! The player's own mistakes, kept as puzzles in `mistakes/`.

use super::{Store, Trouble, set_aside, write};
use crate::config::read_text;
use crate::notation::{Cause, Record};

const MISTAKES: &str = "mistakes";

impl Store {
    pub fn keep_mistake(&self, name: &str, text: &str) -> Result<(), Trouble> {
        let path = self.dir.join(MISTAKES).join(name).with_extension("ronda");
        if path.exists() { Ok(()) } else { write(&path, text) }
    }

    /// Each that `read` can make sense of, with its name.
    pub fn mistakes<T>(
        &self,
        troubles: &mut Vec<Trouble>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Vec<(String, T)> {
        let found = self.records(MISTAKES).into_iter().filter_map(|path| {
            // Reading it as a record first holds it to a record's limits.
            let text = match Record::open(&path) {
                Err(error) if error.is_from_newer_version() => {
                    troubles.push(Trouble::Newer { path });
                    return None;
                }
                Err(error) if matches!(error.cause, Cause::Io(_)) => {
                    troubles.push(Trouble::CannotRead { path, cause: error.cause.to_string() });
                    return None;
                }
                Err(error) => Err(error.to_string()),
                Ok(_) => Ok(read_text(&path).ok()??),
            };
            let puzzle = text.and_then(|text| read(&text));
            let puzzle = puzzle.map_err(|cause| troubles.push(set_aside(&path, cause))).ok()?;
            Some((path.file_stem()?.to_str()?.to_owned(), puzzle))
        });
        found.collect()
    }
}
