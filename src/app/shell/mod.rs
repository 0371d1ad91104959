//! What every screen stands on: flags, files, the window, time, and where the player is.

mod additions;
mod ambience;
mod assets;
mod clock;
mod config_folder;
mod desktop;
mod disk;
mod fatal;
mod file_watch;
mod flags;
mod graphics;
mod navigation;
mod notices;
mod preferences;
mod save_status;
mod stage;
mod table_kind;
mod tour;
mod tuning;
mod waker;
mod window;
mod window_shape;

pub use ambience::{Ambience, SceneHidden};
pub use assets::{AssetLayers, CardPicture, Fonts, Library, ReadAssets};
use bevy::prelude::*;
pub use clock::Clock;
pub use config_folder::ConfigAction;
#[cfg(test)]
pub use desktop::FakeDesktop;
pub use desktop::{CopyText, Desktop, ShowLog};
pub use disk::Disk;
pub use fatal::{answer_flags, explain_crashes, print_error, report_fatal};
pub use flags::Flags;
pub use graphics::renderer;
pub use navigation::{
    AsksBeforeQuitting, Dialog, Dialogs, Nav, Screen, dialog_is_open, in_dialog, in_dialog_with,
    no_dialog,
};
pub use notices::{Dismiss, Notice, Notices};
pub use preferences::{Preferences, Set};
pub use save_status::{SaveState, SaveStatus};
pub use stage::{LOADED, Stage, is_loaded, run_systems_in_turn};
pub use table_kind::{PlayedBy, TableKind, at_match, at_table};
pub use tour::CurrentTour;
pub use tuning::Tuning;
pub use waker::Waker;
pub use window::{Canvas, window};

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveStatus>().init_resource::<TableKind>().add_plugins((
        navigation::plugin,
        stage::plugin,
        assets::plugin,
        clock::plugin,
        ambience::plugin,
        tour::plugin,
        notices::plugin,
        disk::plugin,
        preferences::plugin,
        (tuning::plugin, additions::plugin, config_folder::plugin),
        window::plugin,
        desktop::plugin,
        window_shape::plugin,
        graphics::plugin,
    ));
}
