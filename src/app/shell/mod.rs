//! What every screen stands on: flags, files, the window, time, and where the player is.

mod assets;
mod clock;
mod crash;
mod desktop;
mod disk;
mod flags;
mod graphics;
mod navigation;
mod notices;
mod preferences;
mod save_status;
mod tuning;
mod waker;
mod window;
mod window_shape;

#[cfg(test)]
pub use assets::AssetFolder;
pub use assets::{Fonts, Library, asset_id, embed_assets};
use bevy::prelude::*;
pub use clock::Clock;
pub use crash::{answer_flags, complain, explain_crashes, tell_last};
#[cfg(test)]
pub use desktop::Pretend;
pub use desktop::{CopyText, Desktop};
pub use disk::Disk;
pub use flags::Flags;
pub use graphics::renderer;
pub use navigation::{
    Dialog, Dialogs, Nav, Screen, dialog_is_open, in_dialog, in_dialog_with, no_dialog,
};
pub use notices::{Dismiss, Notice, Notices};
pub use preferences::{Preferences, Set};
pub use save_status::{SaveState, SaveStatus};
pub use tuning::{Tuning, WriteConfig};
pub use waker::Waker;
pub use window::{Canvas, window};

/// The order of a frame, once the assets are loaded. Input has come before, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Settings, config, the window's size and finished background work take effect.
    Prepare,
    /// The host, lessons and replays act.
    Act,
    /// The director performs what they caused.
    Direct,
    /// Cards and effects move.
    Animate,
    /// Panels are described.
    Describe,
    /// So are those that give way to the others.
    Overlay,
    /// Panels and pictures become entities and textures.
    Show,
}

/// Whether the assets are there, without which nothing can be shown.
pub fn is_loaded(screen: Res<State<Screen>>) -> bool {
    !matches!(screen.get(), Screen::Loading | Screen::Failed)
}

/// Runs once, when the assets have loaded.
pub const LOADED: OnTransition<Screen> =
    OnTransition { exited: Screen::Loading, entered: Screen::Menu };

pub fn plugin(app: &mut App) {
    use Stage::{Act, Animate, Describe, Direct, Overlay, Prepare, Show};
    let stages = (Prepare, Act, Direct, Animate, Describe, Overlay, Show);
    app.configure_sets(Update, stages.chain().run_if(is_loaded))
        .init_resource::<SaveStatus>()
        .add_plugins((navigation::plugin, assets::plugin, clock::plugin, notices::plugin))
        .add_plugins((disk::plugin, preferences::plugin, tuning::plugin, window::plugin))
        .add_plugins((desktop::plugin, window_shape::plugin, graphics::plugin));
}
