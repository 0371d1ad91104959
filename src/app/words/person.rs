//! The people whom a message speaks of, and the gender that each has from their face.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use resvg::usvg::roxmltree::{Document, ParsingOptions};

use crate::app::shell::Library;
use crate::config::ConfigError;

/// The attribute of a face's `<svg>` element that gives its gender.
const ATTRIBUTE: &str = "data-gender";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gender {
    Feminine,
    Masculine,
    /// Someone behind an emblem, or several people who differ.
    #[default]
    Unknown,
}

/// Someone to name in a message. As text, they are their name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub gender: Gender,
    /// Whether it is the one who reads the message, whose name may be the pronoun "You".
    pub is_viewer: bool,
}

impl fmt::Display for Person {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

/// The gender of each face that states one, by the face's id.
pub(super) fn genders(library: &Library) -> BTreeMap<String, Gender> {
    let faces = library.folder("faces").filter_map(|(name, svg)| {
        let id = name.strip_suffix(".svg")?;
        // The library holds only files that pass `check_gender`.
        let gender = read_gender(Path::new(name), svg).ok()?;
        Some((id.to_owned(), gender))
    });
    faces.collect()
}

/// Whether a drawing's gender, if it states one, is one that the messages know.
pub fn check_gender(path: &Path, svg: &str) -> Result<(), ConfigError> {
    read_gender(path, svg)?;
    Ok(())
}

fn read_gender(path: &Path, svg: &str) -> Result<Gender, ConfigError> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let file = Document::parse_with_options(svg, options)
        .map_err(|error| ConfigError::new(path, Some(error.pos().row as usize), error))?;
    let root = file.root_element();
    match root.attribute(ATTRIBUTE) {
        None => Ok(Gender::Unknown),
        Some("feminine") => Ok(Gender::Feminine),
        Some("masculine") => Ok(Gender::Masculine),
        Some(other) => {
            let line = file.text_pos_at(root.range().start).row as usize;
            let cause =
                format!("{ATTRIBUTE} is {other:?}, and must be \"feminine\" or \"masculine\"");
            Err(ConfigError::new(path, Some(line), cause))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_gender_is_refused_with_its_line() {
        let error = check_gender(Path::new("faces/nour.svg"), "\n<svg data-gender='female'/>");
        let error = error.unwrap_err();
        assert_eq!(error.line, Some(2));
        assert!(error.cause.contains("\"female\", and must be \"feminine\""), "{error}");
    }
}
