//! What the command line lays the player's config over.

use std::path::Path;

use super::output::warn;
use crate::pack::{Defaults, InstalledPacks};

/// It takes every pack to be on. A broken one is told of, and stops nothing.
pub fn defaults_with_packs(config_dir: &Path) -> Defaults {
    let installed = InstalledPacks::read(config_dir);
    for error in installed.errors() {
        tracing::warn!("{error}");
        warn(error);
    }
    Defaults::with(&installed.packs(|_| true))
}
