//! The config in force, which follows its files while the game runs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::{Clock, Intent, Notice, Notices, Stage};
use crate::config::{AiConfig, AnimationConfig, ConfigError, ConfigFile, RulesConfig, config_dir};

/// Polling sees what a watcher misses: a folder made later, and an editor that saves by renaming.
const POLL: Duration = Duration::from_millis(200);

const FILES: [(&str, &str); 3] = [
    (AnimationConfig::NAME, AnimationConfig::BUILT_IN),
    (AiConfig::NAME, AiConfig::BUILT_IN),
    (RulesConfig::NAME, RulesConfig::BUILT_IN),
];

#[derive(Resource)]
pub struct Tuning {
    pub animation: AnimationConfig,
    pub ai: AiConfig,
    pub rules: RulesConfig,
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
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, watch)
        .add_systems(Update, reload_when_saved.in_set(Stage::Prepare))
        .add_observer(write_defaults);
}

fn stamps(dir: &Path) -> [Option<(SystemTime, u64)>; 3] {
    FILES.map(|(name, _)| {
        let found = dir.join(name).metadata().ok()?;
        Some((found.modified().ok()?, found.len()))
    })
}

fn watch(
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let (dir, stale) = (tuning.dir.clone(), Arc::downgrade(&tuning.stale));
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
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
                event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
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

/// Writes the commented defaults of the files that are missing, and opens their folder.
fn write_defaults(intent: On<Intent>, tuning: Res<Tuning>, mut notices: ResMut<Notices>) {
    if *intent != Intent::WriteConfig {
        return;
    }
    let dir = std::path::absolute(&tuning.dir).unwrap_or_else(|_| tuning.dir.clone());
    let mut missing = FILES.iter().filter(|(name, _)| !dir.join(name).exists());
    match missing.try_for_each(|(name, text)| crate::store::write(&dir.join(name), text)) {
        Ok(()) => {
            // The notice names the folder, so a desktop that cannot open it loses little.
            if !cfg!(test) {
                open::that_detached(&dir).ok();
            }
            notices.post(Notice::ConfigWritten(dir));
        }
        Err(trouble) => notices.post(Notice::Store(trouble)),
    }
}
