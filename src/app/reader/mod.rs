//! Play with a screen reader, through AccessKit.

mod actions;
mod ids;
mod table;
mod tree;

use bevy::a11y::{AccessibilityRequested, ManageAccessibilityUpdates};
use bevy::prelude::*;
#[cfg(test)]
pub use tree::Tree;

/// Has a screen reader say this, after all that came before.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Speak(pub String);

fn is_listening(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

pub fn plugin(app: &mut App) {
    // Bevy's own tree follows entities, which are reused here, and cannot order announcements.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_plugins((tree::plugin, actions::plugin, table::plugin));
}
