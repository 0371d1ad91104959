//! The game in a window. Each module imports only from those before it in [`game`].

mod fx;
mod hud;
mod measure;
mod play;
mod screens;
mod shell;
mod table;
#[cfg(test)]
mod tests;
mod theme;

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use clap::Parser;

use self::shell::{Flags, Storage, Tuning};
use crate::store::Store;

/// Runs the game with the flags that the process was started with.
pub fn main() -> ExitCode {
    let flags = Flags::parse();
    let store = Store::new(flags.data.clone());
    shell::explain_crashes(store.clone());
    let engine = DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A game that sleeps between frames must not fall asleep before its shaders are ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    match game(flags, store, engine).map(|mut app| app.run()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => code.get().into(),
        Err(error) => {
            shell::complain(error);
            ExitCode::FAILURE
        }
    }
}

fn game(
    flags: Flags,
    store: Store,
    engine: PluginGroupBuilder,
) -> Result<App, crate::config::ConfigError> {
    let mut app = App::new();
    app.insert_resource(Tuning::in_folder(flags.config.as_deref())?)
        .insert_resource(Storage(store))
        .add_plugins(shell::embed_assets)
        .add_plugins(engine.set(shell::window(&flags)))
        .insert_resource(flags)
        .add_plugins((shell::plugin, theme::plugin, table::plugin, play::plugin))
        .add_plugins((fx::plugin, hud::plugin, screens::plugin, measure::plugin));
    Ok(app)
}
