//! The game in a window. Each module imports only from those before it in [`add_game`].

mod art;
mod asset_checks;
mod figures;
mod fx;
mod gallery;
mod hud;
mod input;
mod measure;
mod play;
mod reader;
mod room;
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
use bevy::log::LogPlugin;
use bevy::prelude::*;
use clap::Parser;

use self::asset_checks::check_asset;
use self::shell::{AssetLayers, Disk, Flags, SaveStatus, Tuning, Waker};
use crate::config::ConfigError;
use crate::log;
use crate::store::Store;

/// Runs the game with the flags that the process was started with.
pub fn main() -> ExitCode {
    let flags = match Flags::try_parse() {
        Ok(flags) => flags,
        Err(answer) => return shell::answer_flags(&answer),
    };
    let store = Store::new(flags.data.clone());
    log::start(store.dir(), log::GAME);
    let save_status = SaveStatus::default();
    shell::explain_crashes(store.clone(), save_status.clone());

    let mut app = App::new();
    app.insert_resource(save_status);
    let assets = AssetLayers::new(flags.assets.clone(), check_asset);
    let engine = DefaultPlugins.set(shell::renderer());
    let added = add_game(&mut app, flags, store, assets, engine);
    if let Err(error) = added {
        shell::report_fatal(error);
        return ExitCode::FAILURE;
    }
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// What the app already has of the machine, such as its clipboard or speaker, is left in place.
fn add_game(
    app: &mut App,
    flags: Flags,
    store: Store,
    assets: AssetLayers,
    engine: PluginGroupBuilder,
) -> Result<(), ConfigError> {
    app.insert_resource(Tuning::in_folder(flags.config.as_deref(), check_asset)?);
    assets.install(app);
    // Both programs keep the same log, and `input` hands out keys in their order among the clicks.
    let engine = engine.disable::<LogPlugin>().disable::<InputDispatchPlugin>();
    app.add_plugins(engine.set(shell::window(&flags)));

    app.insert_resource(flags).init_resource::<Waker>();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Disk::new(store, waker)).add_plugins((
        shell::plugin,
        words::plugin,
        art::plugin,
        widgets::plugin,
        input::plugin,
        table::plugin,
        play::plugin,
        fx::plugin,
        hud::plugin,
        room::plugin,
        figures::plugin,
        reader::plugin,
        screens::plugin,
        measure::plugin,
        gallery::plugin,
    ));
    shell::run_systems_in_turn(app);
    Ok(())
}
