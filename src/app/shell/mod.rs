//! What every screen stands on: flags, files, the window, time, and the player's intents.

mod assets;
mod clock;
mod crash;
mod flags;
mod intent;
mod notices;
mod preferences;
mod tuning;
mod window;

pub use assets::{Fonts, Library, embed_assets};
use bevy::prelude::*;
pub use clock::Clock;
pub use crash::{complain, explain_crashes};
pub use flags::Flags;
pub use intent::{Dialog, Dialogs, Intent, Screen};
pub use notices::{Notice, Notices};
pub use preferences::{Preferences, Storage};
pub use tuning::Tuning;
pub use window::{Canvas, window};

/// The order of a frame, once the assets are loaded. Input has come before, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Settings, config and the window's size take effect.
    Prepare,
    /// Bots, lessons and replays act.
    Act,
    /// The director performs what they caused.
    Direct,
    /// Cards and effects move.
    Animate,
    /// Panels are described.
    Describe,
    /// Panels and pictures become entities and textures.
    Show,
}

pub fn plugin(app: &mut App) {
    use Stage::{Act, Animate, Describe, Direct, Prepare, Show};
    let stages = (Prepare, Act, Direct, Animate, Describe, Show);
    app.configure_sets(Update, stages.chain().run_if(not(in_state(Screen::Loading))))
        .add_plugins((intent::plugin, assets::plugin, notices::plugin, preferences::plugin))
        .add_plugins((tuning::plugin, window::plugin, clock::plugin));
}
