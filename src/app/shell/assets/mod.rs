//! The assets: those built into the binary, under any folders that are laid over them.

mod folder;
mod library;
mod loading;
mod reloading;
mod source;

use bevy::prelude::*;
pub use library::{Additions, CardPicture, Library, ReadAssets};
pub use loading::Fonts;
pub use source::AssetLayers;

pub fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, reloading::plugin));
}
