//! What is wrong with a file, where, and what would mend it.

use std::fmt;
use std::path::{Path, PathBuf};

use super::cure::Cure;
use super::slips::is_invisible;

/// So many characters of a long line are shown on each side of the place.
const CONTEXT: usize = 36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
    pub advice: Option<Box<Advice>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// There is none if the whole file is meant.
    pub excerpt: Option<Excerpt>,
    pub cure: Cure,
}

/// A line, cut in two at the place of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    pub from_there: String,
}

impl Excerpt {
    /// `column` counts characters from 0.
    fn of(line: &str, column: usize) -> Self {
        // An invisible character is shown, and a terminal's own is made harmless.
        let visible = |letter: char| match letter {
            '\t' => ' ',
            _ if letter.is_control() || is_invisible(letter) => '¤',
            _ => letter,
        };
        let start = column.saturating_sub(CONTEXT);
        let before: String = line.chars().take(column).skip(start).map(visible).collect();
        let from_there = line.chars().skip(column).take(CONTEXT).map(visible).collect();
        Self { before: before.trim_start().to_owned(), from_there }
    }
}

impl ConfigError {
    pub fn new(path: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), line, cause: cause.to_string(), advice: None }
    }

    /// A mistake at this byte of a file's text.
    pub(super) fn at(
        path: &Path,
        text: &str,
        offset: usize,
        cause: impl ToString,
        cure: Cure,
    ) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |end_of_last| end_of_last + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let excerpt = Some(Excerpt::of(line, before[line_start..].chars().count()));
        let number = before.matches('\n').count() + 1;
        Self {
            advice: Some(Box::new(Advice { excerpt, cure })),
            ..Self::new(path, Some(number), cause)
        }
    }

    /// A mistake that concerns a file as a whole.
    pub fn of_file(path: &Path, cause: impl ToString, cure: Cure) -> Self {
        Self {
            advice: Some(Box::new(Advice { excerpt: None, cure })),
            ..Self::new(path, None, cause)
        }
    }

    /// The file, the line and the cause.
    pub fn headline(&self) -> String {
        match self.line {
            Some(line) => format!("{}:{line}: {}", self.path.display(), self.cause),
            None => format!("{}: {}", self.path.display(), self.cause),
        }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        let Some(advice) = &self.advice else { return Ok(()) };
        if let Some(Excerpt { before, from_there }) = &advice.excerpt {
            let indent = " ".repeat(before.chars().count());
            write!(f, "\n    {before}{from_there}\n    {indent}^")?;
        }
        write!(f, "\n    {}", advice.cure)
    }
}

impl std::error::Error for ConfigError {}

/// A mistake that is found only after a file is parsed, when its place is no longer known.
pub struct Flaw {
    /// The text to point at.
    culprit: String,
    cause: String,
    cure: Cure,
}

impl Flaw {
    pub fn at(culprit: &str, cause: impl ToString) -> Self {
        Self { culprit: culprit.to_owned(), cause: cause.to_string(), cure: Cure::OtherValue }
    }

    pub fn cured_by(self, cure: Cure) -> Self {
        Self { cure, ..self }
    }

    /// Points at a name, which the file has in quotes.
    pub fn at_name(name: &str, cause: impl ToString) -> Self {
        Self::at(&format!("{name:?}"), cause)
    }

    /// The error, at the first place outside a comment that holds the culprit.
    pub fn locate(self, text: &str, path: &Path) -> ConfigError {
        let is_live = |&offset: &usize| {
            !text[..offset].rsplit('\n').next().is_some_and(|line| line.contains("//"))
        };
        match text.match_indices(&self.culprit).map(|(offset, _)| offset).find(is_live) {
            Some(offset) => ConfigError::at(path, text, offset, self.cause, self.cure),
            None => ConfigError::new(path, None, self.cause),
        }
    }
}
