//! The first loading of the assets, behind [`Screen::Loading`].

use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext, UntypedAssetLoadFailedEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::folder::TEXT_EXTENSIONS;
use super::library::{Library, ReadAssets};
use crate::app::shell::fatal::report_fatal;
use crate::app::shell::navigation::Screen;

#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "fonts/Cairo-SemiBold.ttf")]
    pub plain: Handle<Font>,
    #[asset(path = "fonts/Cairo-ExtraBold.ttf")]
    pub bold: Handle<Font>,
    #[asset(path = "fonts/NotoSansTifinagh-Regular.ttf")]
    pub tifinagh: Handle<Font>,
}

/// Every asset by its path. Holding the handles keeps them loaded.
#[derive(AssetCollection, Resource)]
pub(super) struct AllAssets {
    #[asset(path = "", collection(mapped))]
    pub handles: HashMap<String, UntypedHandle>,
}

#[derive(Asset, TypePath)]
pub(super) struct TextAsset(pub Arc<str>);

#[derive(TypePath)]
struct TextLoader;

impl AssetLoader for TextLoader {
    type Asset = TextAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> Result<TextAsset, BevyError> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(TextAsset(String::from_utf8(bytes)?.into()))
    }

    fn extensions(&self) -> &[&str] {
        &TEXT_EXTENSIONS
    }
}

pub fn plugin(app: &mut App) {
    let loading = LoadingState::new(Screen::Loading)
        .continue_to_state(Screen::Menu)
        .on_failure_continue_to_state(Screen::Failed)
        .load_collection::<Fonts>()
        .load_collection::<AllAssets>();
    app.init_asset::<TextAsset>()
        .register_asset_loader(TextLoader)
        .init_resource::<Library>()
        .add_loading_state(loading)
        .add_systems(OnExit(Screen::Loading), fill_library)
        .add_systems(OnEnter(Screen::Failed), explain_failure);
}

fn fill_library(
    mut commands: Commands,
    mut library: ResMut<Library>,
    all: If<Res<AllAssets>>,
    texts: Res<Assets<TextAsset>>,
) {
    for (path, handle) in &all.handles {
        let id = handle.id().try_typed::<TextAsset>().ok();
        if let Some(text) = id.and_then(|id| texts.get(id)) {
            library.insert(path, text.0.clone());
        }
    }
    commands.run_schedule(ReadAssets);
}

/// Without its fonts and words the game cannot say this in its window.
fn explain_failure(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut exit: MessageWriter<AppExit>,
) {
    let causes: String = failures.read().map(|failure| format!("\n{}", failure.error)).collect();
    report_fatal(format_args!("Ronda could not load its own files: install it again.{causes}"));
    exit.write(AppExit::error());
}
