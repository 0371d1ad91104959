//! What the flags ask for, once the assets are loaded.

use bevy::prelude::*;

use super::replay::OpenReplay;
use crate::app::play::{Begin, FriendsAction, host_at};
use crate::app::shell::{Disk, Flags, Screen, Stage, Tuning};
use crate::net::{self, Rejoin};

pub fn plugin(app: &mut App) {
    let launch = launch.run_if(in_state(Screen::Menu).and_then(run_once));
    app.add_systems(Update, launch.in_set(Stage::Act));
}

fn launch(mut commands: Commands, flags: Res<Flags>, disk: Res<Disk>, tuning: Res<Tuning>) {
    let asks_for_new_match = !flags.resume && (flags.mode.is_some() || flags.autoplay);
    if let Some(invitation) = &flags.join {
        commands.trigger(FriendsAction::Join(invitation.clone()));
    } else if let Some(path) = flags.open.as_ref().or(flags.file.as_ref()) {
        commands.trigger(OpenReplay::File(path.clone()));
    } else if asks_for_new_match {
        commands.trigger(Begin::New);
    } else {
        let within = tuning.network.limits.rejoin.0;
        disk.ask(
            move |store, troubles| net::interrupted(store, within, troubles),
            rejoin_or_resume,
        );
    }
}

/// A player who was cut off from their friends goes back to them without being asked.
fn rejoin_or_resume(In(table): In<Option<Rejoin>>, mut commands: Commands, flags: Res<Flags>) {
    match table {
        Some(Rejoin::Host(file)) => commands.run_system_cached_with(host_at, *file),
        Some(Rejoin::Guest(invitation)) => commands.trigger(FriendsAction::Join(invitation)),
        None if flags.resume => commands.trigger(Begin::Resume),
        None => {}
    }
}
