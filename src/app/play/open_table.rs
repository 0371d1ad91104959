//! Replacing one table by another. These commands are the only ones that do.

use bevy::prelude::*;

use super::autosave;
use super::local_host::LocalHost;
use crate::app::shell::{Screen, TableKind};
use crate::host::Host;

pub fn plugin(app: &mut App) {
    // Only a match against bots stays set behind the menu, to be continued.
    let is_left_behind = |kind: Res<TableKind>| !kind.is_alone();
    app.add_systems(OnEnter(Screen::Menu), close_table.run_if(is_left_behind));
}

/// Sets a table whose host runs in this process, at the position that its record has reached.
pub fn open_local_table(kind: TableKind, host: Host) -> impl Command {
    move |world: &mut World| {
        close_table(world);
        world.insert_resource(kind);
        world.insert_resource(LocalHost::new(host));
        world.commands().run_system_cached(send_snapshot);
        world.flush();
    }
}

fn send_snapshot(mut commands: Commands, mut local: ResMut<LocalHost>) {
    local.send_updates(&mut commands);
}

/// Makes way for a table whose host is a session's. Its snapshot is to follow.
pub(super) fn open_remote_table(kind: TableKind) -> impl Command {
    move |world: &mut World| {
        close_table(world);
        world.insert_resource(kind);
    }
}

/// A match against bots stays saved, and can be resumed.
pub(super) fn close_table(world: &mut World) {
    autosave::close(world);
    world.remove_resource::<LocalHost>();
    world.insert_resource(TableKind::Empty);
}
