//! The config and the packs in force, which follow their files while the game runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::clock::Clock;
use super::file_watch::{FileWatch, Stamp};
use super::notices::{Notice, Notices};
use super::preferences::Preferences;
use super::stage::Stage;
use super::waker::Waker;
use crate::config::{
    AiConfig, AnimationConfig, ConfigError, ConfigFile, FILES, NetworkConfig, RulesConfig,
    config_dir, read_text, strays,
};
use crate::pack::{CheckText, Defaults, InstalledPacks, Pack};
use crate::store::Settings;

#[derive(Resource)]
pub struct Tuning {
    pub animation: AnimationConfig,
    pub ai: AiConfig,
    pub rules: RulesConfig,
    pub network: NetworkConfig,
    pub installed: InstalledPacks,
    /// Those that are on.
    pub packs: Vec<Arc<Pack>>,
    /// Of the config's files, and of those that are not read. `installed` has the packs'.
    pub errors: Vec<ConfigError>,
    pub dir: PathBuf,
    /// The last good text of each file, by its name.
    good_texts: BTreeMap<&'static str, String>,
    pub(super) check: CheckText,
}

/// The systems that change the [`Tuning`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FollowFiles;

#[derive(Resource)]
struct ConfigWatch {
    files: FileWatch,
    reading: Option<Task<InstalledPacks>>,
}

impl Tuning {
    pub fn in_folder(given: Option<&Path>, check: CheckText) -> Result<Self, ConfigError> {
        let Defaults { animation, ai, rules } = Defaults::with(&[]);
        Ok(Self {
            animation,
            ai,
            rules,
            network: ConfigFile::built_in(),
            installed: InstalledPacks::default(),
            packs: Vec::new(),
            errors: Vec::new(),
            dir: config_dir(given)?,
            good_texts: BTreeMap::new(),
            check,
        })
    }

    /// Reads the files again, over the packs that are on. One with a mistake keeps its last good values.
    pub fn reload(&mut self, settings: &Settings) {
        self.packs = self.packs_on(settings);
        self.errors = strays(&self.dir);
        let Defaults { animation, ai, rules } = Defaults::with(&self.packs);
        self.animation = self.read_over(animation);
        self.ai = self.read_over(ai);
        self.rules = self.read_over(rules);
        self.network = self.read_over(NetworkConfig::built_in());
    }

    pub fn all_errors(&self) -> impl Iterator<Item = &ConfigError> {
        self.errors.iter().chain(self.installed.errors())
    }

    fn packs_on(&self, settings: &Settings) -> Vec<Arc<Pack>> {
        self.installed.packs(|id| !settings.packs_off.contains(id))
    }

    fn read_over<T: ConfigFile + Clone>(&mut self, defaults: T) -> T {
        let path = self.dir.join(T::NAME);
        let text = read_text(&path).map(Option::unwrap_or_default);
        match text.and_then(|text| Ok((defaults.clone().overlaid(&text, &path)?, text))) {
            Ok((values, text)) => {
                self.good_texts.insert(T::NAME, text);
                values
            }
            Err(error) => {
                self.errors.push(error);
                let last_good = self.good_texts.get(T::NAME).map_or("", String::as_str);
                defaults.clone().overlaid(last_good, &path).unwrap_or(defaults)
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    let follow_switches = follow_switches.run_if(resource_changed::<Preferences>);
    app.add_systems(Startup, watch).add_systems(
        Update,
        (read_when_saved, take_packs, follow_switches)
            .chain()
            .in_set(FollowFiles)
            .in_set(Stage::Prepare),
    );
}

/// All that changes when anything in the folder that matters is saved.
fn stamps(dir: &Path) -> impl PartialEq + Clone + Send + use<> {
    (FILES.map(|(name, _)| Stamp::of(&dir.join(name))), strays(dir), InstalledPacks::list(dir))
}

fn watch(
    mut commands: Commands,
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
    waker: Res<Waker>,
) {
    let dir = tuning.dir.clone();
    let files = FileWatch::start(stamps(&dir), move || stamps(&dir), waker.clone());
    commands.insert_resource(ConfigWatch { files, reading: None });
    // A match that is resumed at launch needs its regulars at once.
    tuning.installed = tuning.installed.read_again(&tuning.dir, tuning.check);
    tuning.reload(&preferences);
    notices.replace_config_errors(tuning.all_errors());
}

/// A pack may be large, so it is read off the main thread.
fn read_when_saved(tuning: Res<Tuning>, mut watch: ResMut<ConfigWatch>) {
    let was_saved = watch.files.take_change();
    if was_saved {
        let known = tuning.installed.clone();
        let dir = tuning.dir.clone();
        let check = tuning.check;
        let reading = async move { known.read_again(&dir, check) };
        watch.reading = Some(AsyncComputeTaskPool::get().spawn(reading));
    }
}

fn take_packs(
    mut watch: ResMut<ConfigWatch>,
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
    preferences: Res<Preferences>,
) {
    let Some(reading) = &mut watch.reading else { return };
    clock.keep_awake();
    let Some(installed) = check_ready(reading) else { return };
    watch.reading = None;

    let fresh_packs =
        installed.all.iter().filter(|it| it.error.is_none() && !tuning.installed.all.contains(it));
    let mut reloaded: Vec<_> = fresh_packs.map(|pack| pack.id.clone()).collect();
    let texts_before = tuning.good_texts.clone();
    tuning.installed = installed;
    tuning.reload(&preferences);

    let fresh_files =
        tuning.good_texts.iter().filter(|&(name, text)| texts_before.get(name) != Some(text));
    reloaded.extend(fresh_files.map(|(&name, _)| name.to_owned()));
    notices.replace_config_errors(tuning.all_errors());
    if !reloaded.is_empty() {
        notices.post(Notice::Reloaded(reloaded.join(", ")));
    }
}

fn follow_switches(
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
) {
    if tuning.packs != tuning.packs_on(&preferences) {
        tuning.reload(&preferences);
        notices.replace_config_errors(tuning.all_errors());
    }
}
