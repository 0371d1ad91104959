//! The config folder as a whole: the files that are read, and those that only look as if they were.

use std::path::{Path, PathBuf};

use super::cure::Cure;
use super::error::ConfigError;
use super::{AiConfig, AnimationConfig, ConfigFile, NetworkConfig, RulesConfig};

/// Each config file's name, and its commented defaults.
pub const FILES: [(&str, &str); 4] = [
    (AnimationConfig::NAME, AnimationConfig::BUILT_IN),
    (AiConfig::NAME, AiConfig::BUILT_IN),
    (RulesConfig::NAME, RulesConfig::BUILT_IN),
    (NetworkConfig::NAME, NetworkConfig::BUILT_IN),
];
/// On macOS the player's other files share the folder.
const OTHER_FILES: [&str; 1] = ["settings.ron"];
/// How the copies end that we and editors keep.
const COPIES: [&str; 8] = [".old", ".bak", ".orig", ".swp", ".tmp", ".damaged", "~", "#"];

/// The names in a folder, in order, without those that are hidden or are kept copies.
pub fn names_in(dir: &Path) -> Vec<String> {
    let entries = dir.read_dir().into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = names.filter(|name| !is_hidden_or_a_copy(name)).collect();
    names.sort();
    names
}

pub fn is_hidden_or_a_copy(name: &str) -> bool {
    name.starts_with('.') || COPIES.iter().any(|ending| name.ends_with(ending))
}

/// A path beside this one that is free, and that nothing reads.
pub fn place_for_old(path: &Path) -> PathBuf {
    let numbered = (2..).map(|number| path.with_added_extension(format!("{number}.old")));
    let mut places = [path.with_added_extension("old")].into_iter().chain(numbered);
    places.find(|place| !place.exists()).unwrap_or_default()
}

/// The files that look meant for us and are not read.
pub fn strays(dir: &Path) -> Vec<ConfigError> {
    let names = names_in(dir);
    let mut strays = Vec::new();
    for name in names.iter().filter(|name| dir.join(name).is_file()) {
        let lower = name.to_lowercase();
        let stem = lower.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let is_like = |known: &&str| {
            known
                .strip_suffix(".ron")
                .is_some_and(|it| it.trim_end_matches('s') == stem.trim_end_matches('s'))
        };
        let meant = FILES.map(|(known, _)| known).into_iter().find(is_like);
        // Where names are matched without their case, `Animation.ron` is read.
        let is_read_all_the_same =
            meant == Some(lower.as_str()) && !names.contains(&lower) && dir.join(&lower).exists();
        if meant == Some(name.as_str())
            || is_read_all_the_same
            || OTHER_FILES.contains(&name.as_str())
        {
            continue;
        }
        let cure = match meant {
            Some(known) if !dir.join(known).exists() => Cure::Rename { word: known.to_owned() },
            Some(_) => Cure::MoveContents,
            None if lower.split('.').skip(1).any(|part| part == "ron") => Cure::MoveContents,
            None => continue,
        };
        let known = FILES.map(|(known, _)| known).join(", ");
        strays.push(ConfigError::of_file(
            &dir.join(name),
            format!("this file is not read; only {known} are"),
            cure,
        ));
    }
    strays
}
