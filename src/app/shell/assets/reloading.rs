//! Brings a file that is saved in an asset folder into the [`Library`], while the game runs.

use std::path::PathBuf;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::folder::{self, Listing};
use super::library::{Library, ReadAssets};
use super::loading::{AllAssets, TextAsset};
use super::source::AssetLayers;
use crate::app::shell::clock::Clock;
use crate::app::shell::file_watch::FileWatch;
use crate::app::shell::notices::{Notice, Notices};
use crate::app::shell::stage::Stage;
use crate::app::shell::waker::Waker;

/// It exists only if there is a folder to watch.
#[derive(Resource)]
struct Reloading {
    watch: FileWatch,
    /// The paths of the assets that Bevy is loading again.
    under_way: HashSet<String>,
    /// Whether the library has changed since the features last read it.
    is_unread: bool,
}

pub fn plugin(app: &mut App) {
    let reload = (reload_saved_files, collect_reloaded, read_assets_again).chain();
    app.add_systems(Startup, watch_folders)
        .add_systems(Update, reload.run_if(resource_exists::<Reloading>).in_set(Stage::Prepare));
}

fn watch_folders(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    layers: Res<AssetLayers>,
    waker: Res<Waker>,
) {
    if layers.folders.is_empty() {
        return;
    }
    report_errors(&layers, &mut notices);
    let roots: Vec<PathBuf> = layers.folders.iter().map(|folder| folder.root.clone()).collect();
    let known: Vec<Listing> = layers.folders.iter().map(|folder| folder.listing.clone()).collect();
    let list_all = move || roots.iter().map(|root| folder::list(root)).collect();
    let watch = FileWatch::start(known, list_all, waker.clone());
    commands.insert_resource(Reloading { watch, under_way: HashSet::new(), is_unread: false });
}

fn report_errors(layers: &AssetLayers, notices: &mut Notices) {
    notices.replace_asset_errors(layers.errors());
}

fn reload_saved_files(
    mut reloading: ResMut<Reloading>,
    mut layers: ResMut<AssetLayers>,
    mut all: ResMut<AllAssets>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    server: Res<AssetServer>,
) {
    let was_saved = reloading.watch.take_change();
    if !was_saved {
        return;
    }
    let mut changed = Vec::new();
    for folder in &mut layers.folders {
        changed.extend(folder.read_changes());
    }
    report_errors(&layers, &mut notices);
    if !changed.is_empty() {
        notices.post(Notice::Reloaded(changed.join(", ")));
    }

    // Text that has been laid out keeps its font, so a font waits for the next launch.
    for path in changed.into_iter().filter(|path| folder::is_text(path)) {
        info!("the asset {path:?} has changed");
        if !layers.has(&path) {
            all.handles.remove(&path);
            library.remove(&path);
            reloading.is_unread = true;
            reloading.under_way.remove(&path);
            continue;
        }
        if all.handles.contains_key(&path) {
            server.reload(path.clone());
        }
        let handle = server.load::<TextAsset>(path.clone());
        reloading.under_way.insert(path.clone());
        all.handles.insert(path, handle.untyped());
    }
}

fn collect_reloaded(
    mut events: MessageReader<AssetEvent<TextAsset>>,
    mut reloading: ResMut<Reloading>,
    mut library: ResMut<Library>,
    mut clock: ResMut<Clock>,
    texts: Res<Assets<TextAsset>>,
    all: Res<AllAssets>,
) {
    // Bevy's loading wakes nobody.
    if !reloading.under_way.is_empty() {
        clock.keep_awake();
    }
    for event in events.read() {
        let (AssetEvent::Added { id } | AssetEvent::Modified { id }) = *event else { continue };
        let path = all.handles.iter().find(|(_, handle)| handle.id() == id).map(|(path, _)| path);
        let (Some(path), Some(text)) = (path, texts.get(id)) else { continue };
        let was_awaited = reloading.under_way.remove(path);
        // The library already has the assets that were added at launch.
        if was_awaited || event.is_modified(id) {
            library.insert(path, text.0.clone());
            reloading.is_unread = true;
        }
    }
}

/// It waits for all the files that were saved together, since one may name another.
fn read_assets_again(
    mut commands: Commands,
    mut reloading: ResMut<Reloading>,
    mut clock: ResMut<Clock>,
) {
    if reloading.is_unread && reloading.under_way.is_empty() {
        reloading.is_unread = false;
        commands.run_schedule(ReadAssets);
        clock.keep_awake();
    }
}
