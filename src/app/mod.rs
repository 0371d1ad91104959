//! The game in a window. Each module imports only from those before it in [`add_game`].

mod art;
mod fx;
mod hud;
mod input;
mod measure;
mod play;
mod reader;
mod screens;
mod shell;
mod table;
#[cfg(test)]
mod tests;
mod widgets;
mod words;

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use clap::Parser;

use self::shell::{Disk, Flags, SaveStatus, Tuning};
use crate::config::ConfigError;
use crate::store::Store;

/// Runs the game with the flags that the process was started with.
pub fn main() -> ExitCode {
    let flags = match Flags::try_parse() {
        Ok(flags) => flags,
        Err(answer) => return shell::answer_flags(&answer),
    };
    let (store, status) = (Store::new(flags.data.clone()), SaveStatus::default());
    shell::explain_crashes(store.clone(), status.clone());
    let engine =
        DefaultPlugins.set(LogPlugin { level: Level::ERROR, ..default() }).set(shell::renderer());
    let mut app = App::new();
    app.insert_resource(status);
    match add_game(&mut app, flags, store, engine).map(|()| app.run()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => code.get().into(),
        Err(error) => {
            shell::tell_last(error);
            ExitCode::FAILURE
        }
    }
}

/// What the app already has of the machine, such as its clipboard or speaker, is left in place.
fn add_game(
    app: &mut App,
    flags: Flags,
    store: Store,
    engine: PluginGroupBuilder,
) -> Result<(), ConfigError> {
    // `input` hands out the keys itself, in their order among the clicks.
    let engine = engine.set(shell::window(&flags)).disable::<InputDispatchPlugin>();
    app.insert_resource(Tuning::in_folder(flags.config.as_deref())?)
        .add_plugins(shell::embed_assets)
        .add_plugins(engine)
        .insert_resource(flags);
    let disk = Disk::new(store, app.world_mut());
    app.insert_resource(disk)
        .add_plugins((shell::plugin, words::plugin, art::plugin, widgets::plugin, input::plugin))
        .add_plugins((table::plugin, play::plugin, fx::plugin, hud::plugin))
        .add_plugins((reader::plugin, screens::plugin, measure::plugin));
    Ok(())
}
