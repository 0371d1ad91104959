//! Which reader judges each kind of asset, before a folder's file takes the place of a good one.

use std::path::Path;

use super::art::{Themes, Thing, check_drawing};
use super::screens::{parse_lesson, parse_moment, parse_puzzle, parse_reference};
use super::words::check_gender;
use crate::cafe::Tour;
use crate::config::ConfigError;
use crate::pack::check_messages;

/// `path` is the asset's own, such as `faces/awa.svg`.
pub fn check_asset(path: &Path, text: &str) -> Result<(), ConfigError> {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("svg") if path.starts_with("rooms") => {
            check_drawing(path, text)?;
            Thing::read_all(path, text)?;
        }
        Some("svg") => {
            check_drawing(path, text)?;
            check_gender(path, text)?;
        }
        Some("ftl") => check_messages(path, text)?,
        Some("ronda") if path.starts_with("lessons") => {
            parse_lesson(path, text)?;
        }
        Some("ronda") if path.starts_with("puzzles") => {
            parse_puzzle(path, text)?;
        }
        Some("ronda") if path.starts_with("workshop") => {
            parse_moment(path, text)?;
        }
        _ if path == Themes::PATH => {
            Themes::read(text)?;
        }
        _ if path == Tour::PATH => {
            Tour::read(text)?;
        }
        _ if path == "lessons/reference.ron" => {
            parse_reference(path, text)?;
        }
        _ => {}
    }
    Ok(())
}
