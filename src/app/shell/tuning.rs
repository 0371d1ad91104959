//! The config in force, which follows its files while the game runs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::Stage;
use super::clock::Clock;
use super::desktop::Desktop;
use super::disk::Disk;
use super::notices::{Notice, Notices};
use super::waker::Waker;
use crate::config::NetworkConfig;
use crate::config::{AiConfig, AnimationConfig, ConfigError, ConfigFile, RulesConfig, config_dir};
use crate::store::{self, Trouble};

/// Polling sees what a watcher misses: a folder made later, and an editor that saves by renaming.
const POLL: Duration = Duration::from_millis(200);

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
    /// Raised by the polling thread, which ends when this is dropped.
    stale: Arc<AtomicBool>,
}

impl Tuning {
    pub fn in_folder(given: Option<&Path>) -> Result<Self, ConfigError> {
        Ok(Self {
            animation: ConfigFile::built_in(),
            ai: ConfigFile::built_in(),
            rules: ConfigFile::built_in(),
            network: ConfigFile::built_in(),
            dir: config_dir(given)?,
            stale: Arc::default(),
        })
    }

    /// Reads the files again. One with a mistake keeps its last good values.
    pub fn reload(&mut self, notices: &mut Notices) {
        fn reload<T: ConfigFile>(values: &mut T, dir: &Path, notices: &mut Notices) {
            notices.withdraw(T::NAME);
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

fn stamps(dir: &Path) -> [Option<(SystemTime, u64)>; FILES.len()] {
    FILES.map(|(name, _)| {
        let found = dir.join(name).metadata().ok()?;
        Some((found.modified().ok()?, found.len()))
    })
}

fn watch(mut tuning: ResMut<Tuning>, mut notices: ResMut<Notices>, waker: Res<Waker>) {
    let (dir, stale) = (tuning.dir.clone(), Arc::downgrade(&tuning.stale));
    let waker = waker.clone();
    let mut read = stamps(&dir);
    tuning.reload(&mut notices);
    std::thread::spawn(move || {
        let mut before = read;
        while let Some(stale) = stale.upgrade() {
            std::thread::sleep(POLL);
            let now = stamps(&dir);
            // A file that is still changing may be half written.
            if now != read && now == before {
                read = now;
                stale.store(true, Ordering::Release);
                waker.wake();
            }
            before = now;
        }
    });
}

fn reload_when_saved(
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
) {
    if tuning.stale.swap(false, Ordering::Acquire) {
        tuning.reload(&mut notices);
        clock.keep_awake();
    }
}

fn write_defaults(_: On<WriteConfig>, tuning: Res<Tuning>, disk: Res<Disk>) {
    let dir = std::path::absolute(&tuning.dir).unwrap_or_else(|_| tuning.dir.clone());
    let write = move |_: &_, _: &mut _| {
        let mut missing = FILES.iter().filter(|(name, _)| !dir.join(name).exists());
        missing
            .try_for_each(|(name, text)| store::write(&dir.join(name), text))
            .map(|()| dir.clone())
    };
    disk.ask(write, open_folder);
}

fn open_folder(
    In(written): In<Result<PathBuf, Trouble>>,
    mut desktop: Desktop,
    mut notices: ResMut<Notices>,
) {
    // The notice names the folder, so a desktop that cannot open it loses little.
    let opened = written.inspect(|dir| desktop.open(dir));
    notices.post(opened.map_or_else(Notice::Store, Notice::ConfigWritten));
}
