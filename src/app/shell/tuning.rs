//! The config in force, which follows its files while the game runs.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::clock::Clock;
use super::desktop::Desktop;
use super::disk::Disk;
use super::file_watch::{FileWatch, Stamp};
use super::notices::{Notice, Notices};
use super::stage::Stage;
use super::waker::Waker;
use crate::config::{
    AiConfig, AnimationConfig, ConfigError, ConfigFile, NetworkConfig, RulesConfig, config_dir,
};
use crate::store::{self, Trouble};

/// Each config file's name, and its commented defaults.
const FILES: [(&str, &str); 4] = [
    (AnimationConfig::NAME, AnimationConfig::BUILT_IN),
    (AiConfig::NAME, AiConfig::BUILT_IN),
    (RulesConfig::NAME, RulesConfig::BUILT_IN),
    (NetworkConfig::NAME, NetworkConfig::BUILT_IN),
];

/// Writes the commented defaults of the files that are missing, and opens their folder.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WriteConfig;

#[derive(Resource)]
pub struct Tuning {
    pub animation: AnimationConfig,
    pub ai: AiConfig,
    pub rules: RulesConfig,
    pub network: NetworkConfig,
    dir: PathBuf,
}

#[derive(Resource)]
struct ConfigWatch(FileWatch);

impl Tuning {
    pub fn in_folder(given: Option<&Path>) -> Result<Self, ConfigError> {
        Ok(Self {
            animation: ConfigFile::built_in(),
            ai: ConfigFile::built_in(),
            rules: ConfigFile::built_in(),
            network: ConfigFile::built_in(),
            dir: config_dir(given)?,
        })
    }

    /// Reads the files again. One with a mistake keeps its last good values.
    pub fn reload(&mut self, notices: &mut Notices) {
        fn reload<T: ConfigFile>(values: &mut T, dir: &Path, notices: &mut Notices) {
            notices.withdraw_config_error(T::NAME);
            match T::load(dir) {
                Ok(fresh) => *values = fresh,
                Err(error) => notices.post(Notice::Config(error)),
            }
        }
        reload(&mut self.animation, &self.dir, notices);
        reload(&mut self.ai, &self.dir, notices);
        reload(&mut self.rules, &self.dir, notices);
        reload(&mut self.network, &self.dir, notices);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, watch)
        .add_systems(Update, reload_when_saved.in_set(Stage::Prepare))
        .add_observer(write_defaults);
}

fn stamps(dir: &Path) -> [Option<Stamp>; FILES.len()] {
    FILES.map(|(name, _)| Stamp::of(&dir.join(name)))
}

fn watch(
    mut commands: Commands,
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    waker: Res<Waker>,
) {
    let dir = tuning.dir.clone();
    let watch = FileWatch::start(stamps(&dir), move || stamps(&dir), waker.clone());
    commands.insert_resource(ConfigWatch(watch));
    tuning.reload(&mut notices);
}

fn reload_when_saved(
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
    watch: Res<ConfigWatch>,
) {
    let was_saved = watch.0.take_change();
    if was_saved {
        tuning.reload(&mut notices);
        clock.keep_awake();
    }
}

fn write_defaults(_: On<WriteConfig>, tuning: Res<Tuning>, disk: Res<Disk>) {
    let dir = std::path::absolute(&tuning.dir).unwrap_or_else(|_| tuning.dir.clone());
    disk.ask(move |_, _| write_missing_files(dir), open_folder);
}

fn write_missing_files(dir: PathBuf) -> Result<PathBuf, Trouble> {
    for (name, defaults) in FILES {
        let path = dir.join(name);
        if !path.exists() {
            store::write(&path, defaults)?;
        }
    }
    Ok(dir)
}

fn open_folder(
    In(written): In<Result<PathBuf, Trouble>>,
    mut desktop: Desktop,
    mut notices: ResMut<Notices>,
) {
    match written {
        Ok(dir) => {
            desktop.open(&dir);
            // The notice names the folder, so a desktop that cannot open it loses little.
            notices.post(Notice::ConfigWritten(dir));
        }
        Err(trouble) => notices.post(Notice::Store(trouble)),
    }
}
