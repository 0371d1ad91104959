//! A pack that has passed every check, and which of its files is what.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::drawing;
use super::files::Files;
use super::manifest::{self, Manifest, ROOMS, Regular, Table};
use super::media::{
    LONGEST_SIDE, MOST_PIXELS, SECONDS_OF_A_SOUND, SECONDS_OF_MUSIC, check_png, check_sound,
    pixels_of_png,
};
use super::messages::check_messages;
use crate::config::{
    AiConfig, AnimationConfig, Catalogue, ConfigError, ConfigFile, Cure, Flaw, RulesConfig, decode,
    is_blank, parse_ron,
};
use crate::notation::is_profile_name;
use crate::rules::Card;
use crate::store::Language;
use crate::text::read_whole;

/// The sounds that a pack can replace.
pub const SOUNDS: [&str; 25] = [
    "shuffle",
    "deal",
    "lay",
    "gather",
    "capture",
    "darba",
    "darba-five",
    "darba-ten",
    "missa",
    "ronda",
    "tringla",
    "caught",
    "refused",
    "point",
    "tick",
    "click",
    "your-turn",
    "win",
    "loss",
    "chime",
    "drum",
    "clink",
    "purr",
    "chirp",
    "radio",
];
const GROUPS_OF_A_FACE: [&str; 3] = ["body", "head", "calm"];
/// A pack may carry such files about itself, which the game does not read.
const NOTES: [&str; 5] = ["", "md", "txt", "jpg", "png"];

/// The checks that only the window can make, of one of a pack's texts by its path among the assets.
pub type CheckText = fn(&Path, &str) -> Result<(), ConfigError>;

#[derive(Debug, Default, PartialEq)]
pub struct Pack {
    pub name: String,
    pub about: String,
    pub regulars: Vec<Regular>,
    pub tables: Catalogue<Table>,
    /// Drawings and Fluent files, by their paths among the assets.
    pub texts: BTreeMap<String, Arc<str>>,
    /// PNG files, likewise.
    pub pictures: BTreeMap<String, Arc<[u8]>>,
    /// By the names in [`SOUNDS`].
    pub sounds: BTreeMap<String, Arc<[u8]>>,
    /// In the order of their names.
    pub music: Vec<Arc<[u8]>>,
    /// The texts of its `animation.ron` and its `rules.ron`.
    pub animation: String,
    pub rules: String,
}

impl Pack {
    /// One that is nothing but this `pack.ron`.
    pub fn of_manifest(bytes: &[u8]) -> Result<Self, ConfigError> {
        let mut files = Files::new(Path::new(""));
        files.add(manifest::NAME, bytes)?;
        Self::of(&files)
    }

    pub(super) fn of(files: &Files) -> Result<Self, ConfigError> {
        let Some(bytes) = files.by_path.get(manifest::NAME) else {
            return Err(ConfigError::new(
                &files.origin,
                None,
                "this is not a pack: it has no pack.ron",
            ));
        };
        let path = files.path_of(manifest::NAME);
        let text = decode(&bytes[..], &path)?;
        let mut manifest =
            if is_blank(&text) { Manifest::default() } else { parse_ron(&text, &path)? };
        let regulars = manifest
            .take_regulars(AiConfig::original())
            .map_err(|flaw| flaw.locate(&text, &path))?;
        let mut pack = Self {
            name: manifest.name.0,
            about: manifest.about.0,
            regulars,
            tables: manifest.tables,
            ..Self::default()
        };
        check_pixels(files)?;
        for (name, bytes) in files.by_path.iter().filter(|(name, _)| *name != manifest::NAME) {
            pack.add(name, bytes, &files.path_of(name))?;
        }
        pack.check_rooms().map_err(|flaw| flaw.locate(&text, &path))?;
        Ok(pack)
    }

    /// Has the window's own readers judge its drawings and words. `origin` is for errors.
    pub(super) fn check_texts(&self, origin: &Path, check: CheckText) -> Result<(), ConfigError> {
        for (path, text) in &self.texts {
            check(Path::new(path), text)
                .map_err(|error| ConfigError { path: origin.join(path), ..error })?;
        }
        Ok(())
    }

    /// `name` is the file's path within the pack, and `path` is for errors.
    fn add(&mut self, name: &str, bytes: &Arc<[u8]>, path: &Path) -> Result<(), ConfigError> {
        let refuse = |cause: &dyn std::fmt::Display| ConfigError::new(path, None, cause);
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let is_a_card = stem.parse::<Card>().is_ok_and(|card| card.to_string() == stem);
        let is_of_a_language =
            |code: &str| Language::ALL.iter().any(|language| language.code() == code);
        match (folder, extension) {
            ("", "ron") if file == AnimationConfig::NAME => {
                self.animation = preset::<AnimationConfig>(bytes, path)?;
            }
            ("", "ron") if file == RulesConfig::NAME => {
                self.rules = preset::<RulesConfig>(bytes, path)?;
            }
            ("", _) if NOTES.contains(&extension) && !file.contains(".ron") => {}
            ("cards/deck", "svg" | "png") if !is_a_card => {
                return Err(refuse(
                    &"a card is named by its number and o, c, e or b, as in 7o.png",
                ));
            }
            ("cards/backs" | "faces" | "rooms", "svg" | "png") if !is_profile_name(stem) => {
                return Err(refuse(&"name it with 1 to 32 of a-z, 0-9, - and _"));
            }
            ("cards/deck" | "cards/backs", "png") => {
                check_png(bytes).map_err(|error| refuse(&error))?;
                self.pictures.insert(name.to_owned(), bytes.clone());
            }
            ("cards/deck" | "cards/backs" | "faces" | "rooms", "svg") => {
                let svg = read_whole(&bytes[..]).map_err(|error| refuse(&error))?;
                drawing::check(
                    path,
                    &svg,
                    if folder == "faces" { &GROUPS_OF_A_FACE } else { &[] },
                )?;
                self.texts.insert(name.to_owned(), svg.into());
            }
            (_, "ftl") if folder.strip_prefix("locales/").is_some_and(is_of_a_language) => {
                let messages = read_whole(&bytes[..]).map_err(|error| refuse(&error))?;
                check_messages(path, &messages)?;
                self.texts.insert(name.to_owned(), messages.into());
            }
            ("sounds", "wav" | "ogg") if !SOUNDS.contains(&stem) => {
                return Err(ConfigError::of_file(
                    path,
                    "the game has no such sound",
                    Cure::for_unknown(stem, &SOUNDS),
                ));
            }
            ("sounds", "wav" | "ogg") => {
                check_sound(bytes, SECONDS_OF_A_SOUND).map_err(|error| refuse(&error))?;
                self.sounds.insert(stem.to_owned(), bytes.clone());
            }
            ("music", "wav" | "ogg") => {
                check_sound(bytes, SECONDS_OF_MUSIC).map_err(|error| refuse(&error))?;
                self.music.push(bytes.clone());
            }
            _ => {
                return Err(ConfigError::of_file(
                    path,
                    "a pack has no place for this file",
                    places(),
                ));
            }
        }
        Ok(())
    }

    fn check_rooms(&self) -> Result<(), Flaw> {
        for (_, table) in self.tables.iter() {
            let room = table.room();
            if !ROOMS.contains(&room) && !self.texts.contains_key(&format!("rooms/{room}.svg")) {
                let flaw = Flaw::at_name(
                    room,
                    format!("the pack has no rooms/{room}.svg, and the game no such room"),
                );
                return Err(flaw.cured_by(Cure::for_unknown(room, &ROOMS)));
            }
        }
        Ok(())
    }
}

/// It goes by the pictures' headers, so that none is decoded in vain. One that is too large on its
/// own is refused by its name.
fn check_pixels(files: &Files) -> Result<(), ConfigError> {
    let largest = u64::from(LONGEST_SIDE).pow(2);
    let pixels = files.by_path.values().map(|bytes| pixels_of_png(bytes).min(largest));
    if pixels.sum::<u64>() > MOST_PIXELS {
        let cause =
            format!("a pack's pictures have at most {} million pixels", MOST_PIXELS / 1_000_000);
        return Err(ConfigError::new(&files.origin, None, cause));
    }
    Ok(())
}

fn places() -> Cure {
    let names = "pack.ron, animation.ron, rules.ron, faces/*.svg, rooms/*.svg, cards/deck/*.svg|png, \
        cards/backs/*.svg|png, locales/en|fr|ar|ary/*.ftl, sounds/*.wav|ogg, music/*.wav|ogg";
    Cure::OneOf { names: names.to_owned() }
}

/// The text of a config file that has no mistake.
fn preset<T: ConfigFile>(bytes: &[u8], path: &Path) -> Result<String, ConfigError> {
    let text = decode(bytes, path)?;
    T::built_in().overlaid(&text, path)?;
    Ok(text)
}
