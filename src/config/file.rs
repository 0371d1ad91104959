//! Finding, reading and checking a RON file.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::overlay::Overlay;
use crate::text::Lines;

/// How deep values may nest. Real files need a quarter of this.
const MAX_NESTING: usize = 64;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl ConfigError {
    pub fn new(path: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), line, cause: cause.to_string() }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.path.display(), self.cause),
            None => write!(f, "{}: {}", self.path.display(), self.cause),
        }
    }
}

impl std::error::Error for ConfigError {}

/// A mistake that is found only after a file is parsed, when its line is no longer known.
pub struct Flaw {
    /// The text to point at.
    culprit: String,
    cause: String,
}

impl Flaw {
    pub fn at(culprit: &str, cause: impl ToString) -> Self {
        Self { culprit: culprit.to_owned(), cause: cause.to_string() }
    }

    /// Points at a name, which the file has in quotes.
    pub fn at_name(name: &str, cause: impl ToString) -> Self {
        Self::at(&format!("{name:?}"), cause)
    }

    /// The error, at the first line that holds the culprit.
    pub fn locate(self, text: &str, path: &Path) -> ConfigError {
        let index = without_comments(text).position(|line| line.contains(&self.culprit));
        ConfigError::new(path, index.map(|index| index + 1), self.cause)
    }
}

/// Each line, up to any `//`.
fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.split("//").next().unwrap_or_default())
}

/// The contents of one config file.
pub trait ConfigFile: Overlay + Default {
    /// The file's name.
    const NAME: &'static str;
    /// The commented defaults.
    const BUILT_IN: &'static str;

    /// Checks what no single field can.
    fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }

    /// The defaults.
    fn built_in() -> Self {
        Self::default()
            .overlaid(Self::BUILT_IN, Path::new(Self::NAME))
            .expect("a test reads the built-in config")
    }

    /// The defaults, changed by the file in `dir` if it is there.
    fn load(dir: &Path) -> Result<Self, ConfigError> {
        let path = dir.join(Self::NAME);
        match read_text(&path)? {
            Some(text) => Self::built_in().overlaid(&text, &path),
            None => Ok(Self::built_in()),
        }
    }

    /// These values, changed by the text of the file at `path`.
    fn overlaid(mut self, text: &str, path: &Path) -> Result<Self, ConfigError> {
        if without_comments(text).all(|line| line.trim().is_empty()) {
            return Ok(self);
        }
        self.overlay(parse_ron(text, path)?);
        self.check().map_err(|flaw| flaw.locate(text, path))?;
        Ok(self)
    }
}

/// A file's text, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, ConfigError> {
    match File::open(path) {
        Ok(file) => decode(BufReader::new(file), path).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(ConfigError::new(path, None, error)),
    }
}

/// The whole text, with plain line endings and spaces. The `path` is for errors.
pub fn decode(reader: impl BufRead, path: &Path) -> Result<String, ConfigError> {
    let mut text = String::new();
    for (line, number) in Lines::of_file(reader).zip(1..) {
        let line = line.map_err(|error| ConfigError::new(path, None, error))?;
        let line = line.map_err(|too_long| ConfigError::new(path, Some(number), too_long))?;
        text += &line;
        text.push('\n');
    }
    // RON's spaces do not include the no-break one, which text pasted from the web often holds.
    Ok(text.replace('\u{A0}', " "))
}

/// Parses RON in which `Some` may be left out. The `path` is for errors.
pub fn parse_ron<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, ConfigError> {
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING);
    options.from_str(text).map_err(|error| {
        let cause = match error.code {
            ron::Error::ExceededRecursionLimit => {
                format!("values nest deeper than the limit of {MAX_NESTING}")
            }
            // The name of our own type would tell the player nothing.
            cause => {
                cause.to_string().replace(" in `Section`", "").replace(" for struct `Section`", "")
            }
        };
        ConfigError::new(path, Some(error.span.end.line), cause)
    })
}

/// Where config is read: the folder given, else `config` if it is there, else the platform's
/// folder for it.
///
/// # Errors
/// If a folder is given and it is not there, since a typing mistake would pass unseen.
pub fn config_dir(given: Option<&Path>) -> Result<PathBuf, ConfigError> {
    if let Some(dir) = given {
        if !dir.is_dir() {
            return Err(ConfigError::new(dir, None, "there is no such folder"));
        }
        return Ok(dir.to_owned());
    }
    let local = Path::new("config");
    match directories::ProjectDirs::from("", "", "Ronda") {
        Some(platform) if !local.is_dir() => Ok(platform.config_dir().to_owned()),
        _ => Ok(local.to_owned()),
    }
}
