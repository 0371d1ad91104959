//! The text of every asset that the game itself reads: drawings, words, lessons and puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::ecs::intern::Interner;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::config::Name;
use crate::pack::Table;

/// Paths are interned so that a picture can name its file and still be `Copy`.
static PATHS: Interner<str> = Interner::new();

/// The schedule in which features read their data from the [`Library`]. It runs once the assets
/// have loaded, and again whenever one is saved.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadAssets;

type Texts = BTreeMap<&'static str, Arc<str>>;

/// Texts by path, cheap to clone for another thread.
#[derive(Resource, Clone, Default)]
pub struct Library {
    /// Those of the game and of `--assets`.
    own: Arc<Texts>,
    additions: Arc<Additions>,
    /// Both together.
    all: Arc<Texts>,
}

/// What the packs and the player's own profiles lay over the assets.
#[derive(Default, PartialEq)]
pub struct Additions {
    pub texts: BTreeMap<String, Arc<str>>,
    /// PNG files.
    pub pictures: BTreeMap<String, Arc<[u8]>>,
    /// By the key of the message that each stands for. They are a player's text, and not Fluent.
    pub words: BTreeMap<String, String>,
    pub tables: Vec<(Name, Table)>,
}

/// A whole picture of a card, from a pack.
pub enum CardPicture<'a> {
    Svg(&'a str),
    Png(&'a [u8]),
}

impl Library {
    pub fn insert(&mut self, path: &str, text: Arc<str>) {
        let path = PATHS.intern(path).0;
        Arc::make_mut(&mut self.own).insert(path, text.clone());
        if !self.additions.texts.contains_key(path) {
            Arc::make_mut(&mut self.all).insert(path, text);
        }
    }

    pub(super) fn remove(&mut self, path: &str) {
        Arc::make_mut(&mut self.own).remove(path);
        self.merge();
    }

    pub fn additions(&self) -> &Additions {
        &self.additions
    }

    pub fn set_additions(&mut self, additions: Additions) {
        self.additions = Arc::new(additions);
        self.merge();
    }

    fn merge(&mut self) {
        let mut all = Texts::clone(&self.own);
        for (path, text) in &self.additions.texts {
            all.insert(PATHS.intern(path).0, text.clone());
        }
        self.all = Arc::new(all);
    }

    /// Whether a file is the same in both, or in neither.
    pub fn agrees_with(&self, other: &Self, path: &str) -> bool {
        self.all.get(path) == other.all.get(path)
            && self.additions.pictures.get(path) == other.additions.pictures.get(path)
    }

    pub fn has_own(&self, path: &str) -> bool {
        self.own.contains_key(path)
    }

    pub fn own_words(&self, key: &str) -> Option<&str> {
        self.additions.words.get(key).map(String::as_str)
    }

    /// `path` has no extension.
    pub fn card_picture(&self, path: &str) -> Option<CardPicture<'_>> {
        let png = self.additions.pictures.get(&format!("{path}.png"));
        let svg = self.additions.texts.get(&format!("{path}.svg"));
        png.map(|png| CardPicture::Png(png)).or(svg.map(|svg| CardPicture::Svg(svg)))
    }

    /// A file's text, which is empty if there is no such file.
    pub fn text(&self, path: &str) -> &str {
        let Some(text) = self.all.get(path) else {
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
        self.all.iter().map(|(&path, text)| (path, &**text))
    }

    /// The id of a folder's drawing, if it has one of that id. Players' files name them freely.
    pub fn drawing_id(&self, folder: &str, id: &str) -> Option<&'static str> {
        let path = format!("{folder}/{id}");
        let exists = self.all.contains_key(format!("{path}.svg").as_str())
            || self.card_picture(&path).is_some();
        exists.then(|| PATHS.intern(id).0)
    }

    /// The ids of a folder's drawings and pictures, in order.
    pub fn drawing_ids(&self, folder: &str) -> BTreeSet<&'static str> {
        let paths =
            self.all.keys().copied().chain(self.additions.pictures.keys().map(String::as_str));
        let ids = paths.filter_map(|path| {
            Some(path.strip_prefix(folder)?.strip_prefix('/')?.rsplit_once('.')?.0)
        });
        ids.filter_map(|id| self.drawing_id(folder, id)).collect()
    }
}
