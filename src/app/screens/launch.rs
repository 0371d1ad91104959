//! What the flags ask for, once the assets are loaded.

use bevy::prelude::*;

use crate::app::play::Release;
use crate::app::shell::{Flags, Intent, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), launch.after(Release).run_if(run_once));
}

fn launch(mut commands: Commands, flags: Res<Flags>) {
    if let Some(path) = flags.open.as_ref().or(flags.file.as_ref()) {
        commands.trigger(Intent::OpenRecord(path.clone()));
    } else if flags.resume {
        commands.trigger(Intent::Resume);
    } else if flags.mode.is_some() || flags.autoplay {
        commands.trigger(Intent::NewMatch);
    }
}
