//! The little that the game writes in the config folder, and only when it is asked to.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::desktop::Desktop;
use super::disk::Disk;
use super::notices::{Notice, Notices};
use super::preferences::Set;
use super::tuning::Tuning;
use crate::config::{ConfigError, FILES, commented_out, place_for_old};
use crate::pack;
use crate::store::{self, Change, Trouble};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum ConfigAction {
    /// Writes the files that are missing, with every value commented out, and opens their folder.
    Open,
    /// Puts such a file in the place of this one, which is kept beside it.
    Reset(&'static str),
    Install(PathBuf),
    /// Zips the pack of this id, and opens the folder that has the zip.
    Export(String),
}

pub fn plugin(app: &mut App) {
    app.add_observer(act);
}

fn act(action: On<ConfigAction>, tuning: Res<Tuning>, disk: Res<Disk>) {
    let dir = std::path::absolute(&tuning.dir).unwrap_or_else(|_| tuning.dir.clone());
    match action.clone() {
        ConfigAction::Open => {
            disk.ask(move |_, _| write_missing_files(&dir).map(|()| dir), open_folder);
        }
        ConfigAction::Reset(name) => disk.ask(move |_, _| reset(&dir, name), tell_of_reset),
        ConfigAction::Install(zip) => {
            let check = tuning.check;
            disk.ask(move |_, _| pack::install(&zip, &dir, check), turn_on);
        }
        ConfigAction::Export(id) => disk.ask(move |_, _| pack::export(&id, &dir), show_export),
    }
}

fn write_missing_files(dir: &Path) -> Result<(), Trouble> {
    for (name, built_in) in FILES {
        let path = dir.join(name);
        if !path.exists() {
            store::write(&path, &commented_out(built_in))?;
        }
    }
    let packs = pack::packs_dir(dir);
    fs::create_dir_all(&packs).map_err(store::cannot_write(&packs))
}

/// Tells where the old file is.
fn reset(dir: &Path, name: &str) -> Result<PathBuf, Trouble> {
    let path = dir.join(name);
    let old = place_for_old(&path);
    fs::rename(&path, &old).map_err(store::cannot_write(&old))?;
    write_missing_files(dir)?;
    Ok(old)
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

fn tell_of_reset(In(old): In<Result<PathBuf, Trouble>>, mut notices: ResMut<Notices>) {
    notices.post(old.map_or_else(Notice::Store, Notice::ConfigReset));
}

fn turn_on(
    In(installed): In<Result<String, ConfigError>>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
) {
    match installed {
        Ok(id) => {
            commands.trigger(Set(Change::Pack(id.clone(), true)));
            notices.post(Notice::PackInstalled(id));
        }
        Err(error) => notices.post(Notice::PackRefused(error)),
    }
}

fn show_export(
    In(zip): In<Result<PathBuf, ConfigError>>,
    mut desktop: Desktop,
    mut notices: ResMut<Notices>,
) {
    if let Some(folder) = zip.as_ref().ok().and_then(|zip| zip.parent()) {
        desktop.open(folder);
    }
    notices.post(zip.map_or_else(Notice::PackNotExported, Notice::PackExported));
}
