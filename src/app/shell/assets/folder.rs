//! A folder that is laid over the built-in assets.
//!
//! Its files are checked and copied into memory, so Bevy only ever loads a good version of each.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use bevy::asset::io::memory::Dir;

use crate::app::shell::file_watch::Stamp;
use crate::config::ConfigError;
use crate::text;

/// The kinds of asset that are text: drawings, words, data and records.
pub(super) const TEXT_EXTENSIONS: [&str; 4] = ["svg", "ftl", "ron", "ronda"];
const FONT_EXTENSION: &str = "ttf";
/// As deep as `cards/backs/fes.svg`. It also stops a link that leads back to its own folder.
const DEEPEST_FOLDER: usize = 2;

/// Says what is wrong, if anything, with the text of the asset at a path such as `faces/awa.svg`.
pub type CheckAsset = fn(path: &Path, text: &str) -> Result<(), ConfigError>;

/// The stamp of each asset in a folder, by its path there.
pub(super) type Listing = BTreeMap<String, Stamp>;

pub(super) struct AssetFolder {
    pub root: PathBuf,
    /// What the folder held when it was last read.
    pub listing: Listing,
    /// What is wrong with each file that is broken now.
    broken: BTreeMap<String, ConfigError>,
    /// The last good version of each file.
    good_files: Dir,
    check: CheckAsset,
}

impl AssetFolder {
    pub fn open(root: PathBuf, check: CheckAsset) -> Self {
        let mut folder = Self {
            root,
            listing: Listing::new(),
            broken: BTreeMap::new(),
            good_files: Dir::default(),
            check,
        };
        folder.read_changes();
        folder
    }

    pub fn good_files(&self) -> &Dir {
        &self.good_files
    }

    pub fn errors(&self) -> impl Iterator<Item = ConfigError> {
        self.broken.values().cloned()
    }

    /// Reads what has been saved or removed since the last call, and gives the paths whose good
    /// version has changed.
    pub fn read_changes(&mut self) -> Vec<String> {
        let listing = list(&self.root);
        let mut changed = Vec::new();

        let removed = self.listing.keys().filter(|path| !listing.contains_key(*path));
        for path in removed {
            self.broken.remove(path);
            self.good_files.remove_asset(Path::new(path));
            changed.push(path.clone());
        }

        let saved = listing.iter().filter(|&(path, stamp)| self.listing.get(path) != Some(stamp));
        for (path, _) in saved {
            match read_checked(&self.root, path, self.check) {
                Ok(bytes) => {
                    self.broken.remove(path);
                    self.good_files.insert_asset(Path::new(path), bytes);
                    changed.push(path.clone());
                }
                Err(error) => {
                    self.broken.insert(path.clone(), error);
                }
            }
        }

        self.listing = listing;
        changed
    }
}

pub(super) fn is_asset(path: impl AsRef<Path>) -> bool {
    is_text(&path) || has_extension(path.as_ref(), FONT_EXTENSION)
}

pub(super) fn is_text(path: impl AsRef<Path>) -> bool {
    TEXT_EXTENSIONS.iter().any(|extension| has_extension(path.as_ref(), extension))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// A file's bytes as Bevy should load them, which for text is clean UTF-8.
fn read_checked(root: &Path, path: &str, check: CheckAsset) -> Result<Vec<u8>, ConfigError> {
    let file = root.join(path);
    let in_file = |cause: &dyn std::fmt::Display| ConfigError::new(&file, None, cause);
    // Bevy takes what follows a `#` for the name of a part of the file.
    if path.contains('#') {
        return Err(in_file(&"an asset's name cannot hold a `#`"));
    }
    if is_text(path) {
        let read = File::open(&file).map(BufReader::new).and_then(text::read_whole);
        let text = read.map_err(|error| in_file(&error))?;
        check(Path::new(path), &text).map_err(|error| ConfigError { path: file, ..error })?;
        Ok(text.into_bytes())
    } else {
        let font = std::fs::read(&file).map_err(|error| in_file(&error))?;
        ttf_parser::Face::parse(&font, 0).map_err(|error| in_file(&error))?;
        Ok(font)
    }
}

/// Finds the assets in a folder. Hidden files, such as an editor's, are left out.
pub(super) fn list(root: &Path) -> Listing {
    let mut listing = Listing::new();
    list_into(&mut listing, root, "", 0);
    listing
}

fn list_into(listing: &mut Listing, root: &Path, prefix: &str, depth: usize) {
    // A folder that has gone holds nothing.
    let Ok(entries) = root.join(prefix).read_dir() else { return };
    let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    for name in names.filter(|name| !name.starts_with('.')) {
        let path = format!("{prefix}{name}");
        let on_disk = root.join(&path);
        if is_asset(&path) && on_disk.is_file() {
            listing.extend(Stamp::of(&on_disk).map(|stamp| (path, stamp)));
        } else if depth < DEEPEST_FOLDER && on_disk.is_dir() {
            list_into(listing, root, &format!("{path}/"), depth + 1);
        }
    }
}
