//! The settings in force, which apply at once and are kept.

use bevy::prelude::*;

use super::disk::Disk;
use super::flags::Flags;
use super::notices::Notices;
use crate::store::{Change, Settings, Toggle, Trouble};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Set(pub Change);

#[derive(Resource, Deref)]
pub struct Preferences(Settings);

/// The changes that have yet to be handed to the disk.
#[derive(Resource, Default)]
struct Unsaved(Vec<Change>);

impl Preferences {
    pub fn flip(&self, toggle: Toggle) -> Set {
        Set(Change::Toggle(toggle, !self.is_on(toggle)))
    }

    #[cfg(test)]
    pub fn apply_unsaved(&mut self, change: Change) {
        self.0.apply(change);
    }
}

impl FromWorld for Preferences {
    fn from_world(world: &mut World) -> Self {
        let mut settings = match world.resource::<Disk>().store.settings() {
            Ok(settings) => settings,
            Err(trouble) => {
                world.resource_mut::<Notices>().report([trouble]);
                Settings::default()
            }
        };
        // Only changes are saved, so the flag holds for this run alone.
        settings.language = world.resource::<Flags>().lang.or(settings.language);
        Self(settings)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .init_resource::<Unsaved>()
        .add_systems(Last, save)
        .add_observer(change);
}

fn change(set: On<Set>, mut preferences: ResMut<Preferences>, mut unsaved: ResMut<Unsaved>) {
    preferences.0.apply(set.0.clone());
    unsaved.0.push(set.0.clone());
}

/// While the disk is busy the changes gather, so that a burst of typing is one write.
fn save(
    mut unsaved: ResMut<Unsaved>,
    disk: Res<Disk>,
    preferences: Res<Preferences>,
    exits: Res<Messages<AppExit>>,
) {
    let is_quitting = !exits.is_empty();
    let can_wait = !disk.is_idle() && !is_quitting;
    if unsaved.0.is_empty() || can_wait {
        return;
    }
    let changes = std::mem::take(&mut unsaved.0);
    let whole = preferences.0.clone();
    disk.run(move |store, troubles| {
        let saved = store.save_changes(changes);
        // A damaged file has been moved away, and with it the settings that did not change.
        if matches!(saved, Err(Trouble::SetAside { .. })) {
            let rewritten = store.save_settings(&whole);
            troubles.extend(rewritten.err());
        }
        troubles.extend(saved.err());
    });
}
