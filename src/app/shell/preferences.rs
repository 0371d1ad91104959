//! The settings in force, which apply at once and are kept.

use bevy::prelude::*;

use super::{Flags, Intent, Notices};
use crate::store::{Change, Settings, Store, Toggle, Trouble};

#[derive(Resource, Deref)]
pub struct Storage(pub Store);

#[derive(Resource, Deref)]
pub struct Preferences(Settings);

impl Preferences {
    /// The intent to flip a setting.
    pub fn flip(&self, toggle: Toggle) -> Intent {
        Intent::Set(Change::Toggle(toggle, !self.is_on(toggle)))
    }
}

impl FromWorld for Preferences {
    fn from_world(world: &mut World) -> Self {
        let mut settings = world.resource::<Storage>().settings().unwrap_or_else(|trouble| {
            world.resource_mut::<Notices>().report([trouble]);
            Settings::default()
        });
        // Only changes are saved, so the flag holds for this run alone.
        settings.language = world.resource::<Flags>().lang.or(settings.language);
        Self(settings)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_observer(change);
}

fn change(
    intent: On<Intent>,
    mut preferences: ResMut<Preferences>,
    store: Res<Storage>,
    mut notices: ResMut<Notices>,
) {
    let Intent::Set(change) = &*intent else { return };
    preferences.0.apply(change.clone());
    let saved = store.save_change(change.clone());
    if matches!(saved, Err(Trouble::SetAside { .. })) {
        notices.report(store.save_settings(&preferences).err());
    }
    notices.report(saved.err());
}
