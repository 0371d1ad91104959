//! Finding, reading and checking a RON file.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::error::{ConfigError, Flaw};
use super::overlay::Overlay;
use super::parse::parse_ron;
use crate::text::Lines;

/// Whether it holds nothing but `//` comments.
pub fn is_blank(text: &str) -> bool {
    text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with("//"))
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
        Self::built_in().overlaid_from(dir)
    }

    /// These values, changed by the file in `dir` if it is there.
    fn overlaid_from(self, dir: &Path) -> Result<Self, ConfigError> {
        let path = dir.join(Self::NAME);
        self.overlaid(&read_text(&path)?.unwrap_or_default(), &path)
    }

    /// These values, changed by the text of the file at `path`.
    fn overlaid(mut self, text: &str, path: &Path) -> Result<Self, ConfigError> {
        if is_blank(text) {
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
    // RON's spaces do not include the no-break ones, which the web and French keyboards leave.
    Ok(text.replace(['\u{A0}', '\u{202F}'], " "))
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
