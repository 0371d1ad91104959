//! What the flags ask for, once the assets are loaded.

use bevy::prelude::*;

use super::replay::OpenReplay;
use crate::app::play::Begin;
use crate::app::shell::{Flags, Screen, Stage};

pub fn plugin(app: &mut App) {
    let once = launch.run_if(in_state(Screen::Menu).and_then(run_once));
    app.add_systems(Update, once.in_set(Stage::Act));
}

fn launch(mut commands: Commands, flags: Res<Flags>) {
    if let Some(path) = flags.open.as_ref().or(flags.file.as_ref()) {
        commands.trigger(OpenReplay::File(path.clone()));
    } else if flags.resume {
        commands.trigger(Begin::Resume);
    } else if flags.mode.is_some() || flags.autoplay {
        commands.trigger(Begin::New);
    }
}
