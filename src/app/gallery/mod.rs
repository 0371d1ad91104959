//! `--gallery`: goes through a plan of shots and saves a picture of each, for `scripts/gallery.py`.

mod camera;
mod moments;
mod plan;
mod run;
mod steps;

use bevy::prelude::*;

use super::shell::Flags;

pub fn plugin(app: &mut App) {
    if app.world().resource::<Flags>().gallery.is_some() {
        app.add_plugins((moments::plugin, camera::plugin, steps::plugin, run::plugin));
    }
}
