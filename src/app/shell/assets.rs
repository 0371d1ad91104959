//! The assets, which the binary holds, loaded behind [`Screen::Loading`].

use std::sync::Arc;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext, UntypedAssetLoadFailedEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::crash::tell_last;
use super::navigation::Screen;

static EMBEDDED: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where assets are read from: the binary's copy of `assets`.
#[derive(Resource)]
pub struct AssetFolder(pub Dir);

impl Default for AssetFolder {
    fn default() -> Self {
        let root = Dir::default();
        let mut folders = vec![&EMBEDDED];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            folder.files().for_each(|file| root.insert_asset(file.path(), file.contents()));
        }
        Self(root)
    }
}

/// Makes that folder the default source. It must come before the engine.
pub fn embed_assets(app: &mut App) {
    let root = app.world_mut().get_resource_or_init::<AssetFolder>().0.clone();
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// The name of a folder's SVG file, if there is such a file. Players' files name them freely.
pub fn asset_id(folder: &str, id: &str) -> Option<&'static str> {
    let mut files = EMBEDDED.get_dir(folder)?.files();
    files.find_map(|file| file.path().file_stem()?.to_str().filter(|&stem| stem == id))
}

pub fn plugin(app: &mut App) {
    app.init_asset::<Source>()
        .register_asset_loader(SourceLoader)
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Menu)
                .on_failure_continue_to_state(Screen::Failed)
                .load_collection::<Fonts>()
                .load_collection::<Sources>()
                .finally_init_resource::<Library>(),
        )
        .add_systems(OnEnter(Screen::Failed), explain_failure);
}

/// Without its fonts and words the game cannot say this in its window.
fn explain_failure(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut exit: MessageWriter<AppExit>,
) {
    let causes: String = failures.read().map(|failure| format!("\n{}", failure.error)).collect();
    tell_last(format_args!("Ronda could not load its own files: install it again.{causes}"));
    exit.write(AppExit::error());
}

#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "fonts/Cairo-SemiBold.ttf")]
    pub plain: Handle<Font>,
    #[asset(path = "fonts/Cairo-ExtraBold.ttf")]
    pub bold: Handle<Font>,
    #[asset(path = "fonts/NotoSansTifinagh-Regular.ttf")]
    pub tifinagh: Handle<Font>,
}

#[derive(AssetCollection, Resource)]
struct Sources {
    #[asset(path = "cards", collection(typed, mapped))]
    cards: HashMap<String, Handle<Source>>,
    #[asset(path = "icons", collection(typed, mapped))]
    icons: HashMap<String, Handle<Source>>,
    #[asset(path = "faces", collection(typed, mapped))]
    faces: HashMap<String, Handle<Source>>,
    #[asset(path = "scenes", collection(typed, mapped))]
    scenes: HashMap<String, Handle<Source>>,
    #[asset(path = "table", collection(typed, mapped))]
    table: HashMap<String, Handle<Source>>,
    #[asset(path = "locales", collection(typed, mapped))]
    locales: HashMap<String, Handle<Source>>,
    #[asset(path = "lessons", collection(typed, mapped))]
    lessons: HashMap<String, Handle<Source>>,
    #[asset(path = "puzzles", collection(typed, mapped))]
    puzzles: HashMap<String, Handle<Source>>,
}

/// The text of an asset that the game itself reads: art, words, a lesson or a puzzle.
#[derive(Asset, TypePath)]
struct Source(String);

#[derive(TypePath)]
struct SourceLoader;

impl AssetLoader for SourceLoader {
    type Asset = Source;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> Result<Source, BevyError> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Source(String::from_utf8(bytes)?))
    }

    fn extensions(&self) -> &[&str] {
        &["svg", "ftl", "ron", "ronda"]
    }
}

/// Those texts by path, in a form that other threads can share.
#[derive(Resource, Clone)]
pub struct Library(Arc<std::collections::BTreeMap<String, String>>);

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        let Sources { cards, icons, faces, scenes, table, locales, lessons, puzzles } =
            world.resource();
        let loaded = world.resource::<Assets<Source>>();
        let handles =
            [cards, icons, faces, scenes, table, locales, lessons, puzzles].into_iter().flatten();
        let texts =
            handles.filter_map(|(path, id)| Some((path.clone(), loaded.get(id)?.0.clone())));
        Self(Arc::new(texts.collect()))
    }
}

impl Library {
    /// A file's text, or nothing if there is no such file.
    pub fn text(&self, path: &str) -> &str {
        debug_assert!(self.0.contains_key(path), "there is no asset {path}");
        self.0.get(path).map_or("", String::as_str)
    }

    /// The name and text of each file in a folder, in order.
    pub fn folder<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().filter_map(move |(path, text)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?, text.as_str()))
        })
    }
}
