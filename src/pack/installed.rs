//! The packs in the config folder, and what they make of the config's defaults.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::contents::{CheckText, Pack};
use super::files::{self, Files, Listed};
use crate::config::{
    AiConfig, AnimationConfig, ConfigError, ConfigFile, Cure, RulesConfig, names_in,
};

pub const MOST_PACKS: usize = 32;

pub fn too_many_packs(path: &Path) -> ConfigError {
    ConfigError::new(path, None, format!("the game reads at most {MOST_PACKS} packs"))
}

pub fn packs_dir(config_dir: &Path) -> PathBuf {
    config_dir.join("packs")
}

/// What changes when a pack is saved.
pub type Listing = Result<Vec<Listed>, ConfigError>;

#[derive(Clone, Debug, PartialEq)]
pub struct Installed {
    /// The name of its folder.
    pub id: String,
    listing: Listing,
    /// Its last good version since launch.
    pub pack: Option<Arc<Pack>>,
    pub error: Option<ConfigError>,
}

impl Installed {
    /// `known` is what was read of it before.
    fn read(
        id: String,
        listing: Listing,
        folder: &Path,
        known: Option<&Self>,
        check: CheckText,
    ) -> Self {
        if let Some(known) = known.filter(|it| it.listing == listing && it.error.is_none()) {
            return known.clone();
        }
        match read_pack(folder, &listing, check) {
            Ok(pack) => Self { id, listing, pack: Some(pack), error: None },
            Err(error) => {
                let last_good = known.and_then(|known| known.pack.clone());
                Self { id, listing, pack: last_good, error: Some(error) }
            }
        }
    }
}

/// In the order of their ids. Where two change the same thing, the later one wins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InstalledPacks {
    pub all: Vec<Installed>,
}

impl InstalledPacks {
    pub fn read(config_dir: &Path) -> Self {
        Self::default().read_again(config_dir, |_, _| Ok(()))
    }

    /// Each pack's id, and its files as they are now.
    pub fn list(config_dir: &Path) -> Vec<(String, Listing)> {
        let dir = packs_dir(config_dir);
        let list = |place: usize, path: &Path| {
            if place >= MOST_PACKS {
                Err(too_many_packs(path))
            } else if path.is_dir() {
                files::list(path)
            } else {
                let is_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
                let cure = if is_zip { Cure::InstallZip } else { Cure::MoveContents };
                Err(ConfigError::of_file(
                    path,
                    "this file is not read, since a pack is a folder",
                    cure,
                ))
            }
        };
        let ids = names_in(&dir).into_iter().filter(|id| !files::is_litter(id));
        ids.enumerate().map(|(place, id)| (id.clone(), list(place, &dir.join(id)))).collect()
    }

    /// Reads those that have changed.
    pub fn read_again(&self, config_dir: &Path, check: CheckText) -> Self {
        let mut packs = Self::default();
        for (id, listing) in Self::list(config_dir) {
            let known = self.all.iter().find(|known| known.id == id);
            let folder = packs_dir(config_dir).join(&id);
            let mut installed = Installed::read(id, listing, &folder, known, check);
            let clash = installed
                .pack
                .as_ref()
                .and_then(|pack| packs.check_room_for(pack, &installed.id, &folder).err());
            if clash.is_some() {
                installed.pack = None;
                installed.error = clash;
            }
            packs.all.push(installed);
        }
        packs
    }

    /// No regular may have the id of another pack's. `origin` is for the error.
    pub(super) fn check_room_for(
        &self,
        pack: &Pack,
        id: &str,
        origin: &Path,
    ) -> Result<(), ConfigError> {
        for other in self.all.iter().filter(|other| other.id != id) {
            let theirs = other.pack.iter().flat_map(|pack| &pack.regulars);
            if let Some(twin) =
                theirs.into_iter().find(|it| pack.regulars.iter().any(|own| own.id == it.id))
            {
                let cause =
                    format!("the pack {:?} has a regular {:?} already", other.id, twin.id.as_str());
                return Err(ConfigError::new(origin, None, cause));
            }
        }
        Ok(())
    }

    pub fn errors(&self) -> impl Iterator<Item = &ConfigError> {
        self.all.iter().filter_map(|installed| installed.error.as_ref())
    }

    pub fn packs(&self, is_on: impl Fn(&str) -> bool) -> Vec<Arc<Pack>> {
        self.all.iter().filter(|it| is_on(&it.id)).filter_map(|it| it.pack.clone()).collect()
    }
}

fn read_pack(folder: &Path, listing: &Listing, check: CheckText) -> Result<Arc<Pack>, ConfigError> {
    let listing = listing.as_ref().map_err(Clone::clone)?;
    let pack = Pack::of(&Files::read(folder, listing)?)?;
    pack.check_texts(folder, check)?;
    Ok(Arc::new(pack))
}

/// What the player's own files are laid over.
#[derive(Clone)]
pub struct Defaults {
    pub animation: AnimationConfig,
    pub ai: AiConfig,
    pub rules: RulesConfig,
}

impl Defaults {
    pub fn with(packs: &[Arc<Pack>]) -> Self {
        // A launch asks more than once, and should parse only once.
        static BUILT_IN: LazyLock<Defaults> = LazyLock::new(|| Defaults {
            animation: ConfigFile::built_in(),
            ai: AiConfig::original().clone(),
            rules: ConfigFile::built_in(),
        });
        let mut defaults = BUILT_IN.clone();
        for pack in packs {
            lay_over(&mut defaults.animation, &pack.animation);
            lay_over(&mut defaults.rules, &pack.rules);
            for regular in &pack.regulars {
                defaults.ai.profiles.push(regular.id.clone(), regular.profile.clone());
            }
        }
        defaults
    }
}

/// A text that suits the built-in values suits these too, since no pack can take one away.
fn lay_over<T: ConfigFile + Clone>(values: &mut T, text: &str) {
    if let Ok(changed) = values.clone().overlaid(text, Path::new(T::NAME)) {
        *values = changed;
    }
}
