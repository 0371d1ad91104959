//! The text of every asset that the game itself reads: drawings, words, lessons and puzzles.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::intern::Interner;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

/// Paths are interned so that a picture can name its file and still be `Copy`.
static PATHS: Interner<str> = Interner::new();

/// The schedule in which features read their data from the [`Library`]. It runs once the assets
/// have loaded, and again whenever one is saved.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadAssets;

/// Texts by path, cheap to clone for another thread.
#[derive(Resource, Clone, Default)]
pub struct Library(Arc<BTreeMap<&'static str, Arc<str>>>);

impl Library {
    pub fn insert(&mut self, path: &str, text: Arc<str>) {
        Arc::make_mut(&mut self.0).insert(PATHS.intern(path).0, text);
    }

    pub(super) fn remove(&mut self, path: &str) {
        Arc::make_mut(&mut self.0).remove(path);
    }

    /// A file's text, which is empty if there is no such file.
    pub fn text(&self, path: &str) -> &str {
        let Some(text) = self.0.get(path) else {
            warn!("there is no asset {path:?}");
            return "";
        };
        text
    }

    /// The name and text of each file in a folder, in order.
    pub fn folder<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.files().filter_map(move |(path, text)| {
            let name = path.strip_prefix(folder)?.strip_prefix('/')?;
            Some((name, text))
        })
    }

    /// The path and text of every file, in order.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(&path, text)| (path, &**text))
    }

    /// The id of a folder's drawing, if it has one of that id. Players' files name them freely.
    pub fn drawing_id(&self, folder: &str, id: &str) -> Option<&'static str> {
        let (&path, _) = self.0.get_key_value(format!("{folder}/{id}.svg").as_str())?;
        path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".svg")
    }
}
