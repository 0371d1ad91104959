//! The source from which Bevy reads every asset: each folder in turn, then the built-in files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
};
use bevy::prelude::*;
use bevy::tasks::futures_lite::{StreamExt, stream};

use super::folder::{AssetFolder, CheckAsset, is_asset};
use crate::config::ConfigError;

static BUILT_IN: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

#[derive(Resource)]
pub struct AssetLayers {
    /// A file in an earlier folder hides the same file in a later one.
    pub(super) folders: Vec<AssetFolder>,
    pub built_in: Dir,
}

impl AssetLayers {
    /// Reads the folders at once, so that the first frame already shows what they hold.
    pub fn new(folders: impl IntoIterator<Item = PathBuf>, check: CheckAsset) -> Self {
        let built_in = Dir::default();
        copy_files(&BUILT_IN, &built_in);
        let folders = folders.into_iter().map(|root| AssetFolder::open(root, check)).collect();
        Self { folders, built_in }
    }

    /// Makes these Bevy's default source. It must be done before Bevy's own plugins are added.
    pub fn install(self, app: &mut App) {
        let layers: Vec<Dir> = self.layers().cloned().collect();
        let source = AssetSourceBuilder::new(move || {
            let readers = layers.iter().map(|layer| MemoryAssetReader { root: layer.clone() });
            Box::new(LayeredReader(readers.collect()))
        });
        app.register_asset_source(AssetSourceId::Default, source).insert_resource(self);
    }

    /// What is wrong with the folders' files just now.
    pub fn errors(&self) -> impl Iterator<Item = ConfigError> {
        self.folders.iter().flat_map(AssetFolder::errors)
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.layers().any(|layer| layer.get_asset(Path::new(path)).is_some())
    }

    fn layers(&self) -> impl Iterator<Item = &Dir> {
        self.folders.iter().map(AssetFolder::good_files).chain([&self.built_in])
    }
}

fn copy_files(from: &'static include_dir::Dir, to: &Dir) {
    // Bevy fails to load a folder that holds anything else, such as the fonts' licence.
    for file in from.files().filter(|file| is_asset(file.path())) {
        to.insert_asset(file.path(), file.contents());
    }
    for folder in from.dirs() {
        copy_files(folder, to);
    }
}

/// Gives a file from the first layer that has it, and lists a folder's files from all of them.
struct LayeredReader(Vec<MemoryAssetReader>);

impl AssetReader for LayeredReader {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        for layer in &self.0 {
            if let Ok(file) = layer.read(path).await {
                return Ok(file);
            }
        }
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    /// No asset has settings of its own.
    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<Box<dyn Reader>, _>(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        let mut entries = BTreeSet::new();
        for layer in &self.0 {
            if let Ok(listed) = layer.read_directory(path).await {
                entries.extend(listed.collect::<Vec<_>>().await);
            }
        }
        Ok(Box::new(stream::iter(entries)))
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(self.0.iter().any(|layer| layer.root.get_dir(path).is_some()))
    }
}
