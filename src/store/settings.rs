//! What the player has chosen, in `settings.ron`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::chairs::{Chair, Companion};
use super::language::Language;
use super::lock::Lock;
use super::missed_puzzles::MissedPuzzles;
use super::{Store, Trouble, cannot_write, set_aside, write};
use crate::config::{HouseRules, Name, Version, parse_ron, read_text};
use crate::notation::plain_name;
use crate::rules::{Mode, RuleSet};

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Toggle {
    Muted,
    FullScreen,
    ReducedMotion,
    LargeText,
    CapturePreview,
    AnnounceForMe,
    RankCounter,
    Log,
    Trail,
    PlayLastCard,
    MutePhrases,
    /// Alone, the challenge window waits until the player passes.
    NoCountdown,
    /// No choice of the player's: a screen reader has been used, and has turned on `NoCountdown`.
    ReaderHasActed,
    /// Nor is this: they have been asked whether they know Ronda.
    Welcomed,
}

/// How much the regulars say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Talk {
    Off,
    Little,
    Lively,
}

/// The window as it was left. Its size is in the system's logical pixels, before it was maximised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowShape {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

const VERSION: u64 = 3;

const MAX_VOLUME: u16 = 100;
/// In seconds.
const MAX_CHALLENGE_WINDOW: u8 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version<VERSION>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: String,
    /// In percent.
    pub speed: u16,
    /// In percent.
    pub volume: u16,
    /// Of the packs' music, in percent.
    pub music_volume: u16,
    on: BTreeSet<Toggle>,
    pub mode: Mode,
    /// A chair that is left out follows the seating in `ai.ron`.
    pub chairs: BTreeMap<Chair, Companion>,
    /// Versions 1 and 2 have these two in place of `chairs`, into which they are read.
    #[serde(skip_serializing)]
    opponents: Option<Name>,
    #[serde(skip_serializing)]
    partner: Option<Name>,
    pub name: String,
    pub rules: HouseRules,
    pub lessons_done: BTreeSet<String>,
    pub window: Option<WindowShape>,
    /// In seconds. `None` follows `animation.ron`.
    pub challenge_window: Option<u8>,
    pub talk: Talk,
    pub portrait: String,
    /// `None` is the table's own.
    pub card_back: Option<String>,
    pub puzzles_done: BTreeSet<String>,
    pub puzzles_missed: MissedPuzzles,
    /// By the names of their folders.
    pub packs_off: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            language: None,
            theme: "emerald".into(),
            speed: 100,
            volume: 70,
            music_volume: 40,
            on: [Toggle::CapturePreview].into(),
            mode: Mode::TwoVsTwo,
            chairs: BTreeMap::new(),
            opponents: None,
            partner: None,
            name: String::new(),
            rules: HouseRules::default(),
            lessons_done: BTreeSet::new(),
            window: None,
            challenge_window: None,
            talk: Talk::Lively,
            portrait: "emblem-tea".into(),
            card_back: None,
            puzzles_done: BTreeSet::new(),
            puzzles_missed: MissedPuzzles::default(),
            packs_off: BTreeSet::new(),
        }
    }
}

/// One choice. Choices are saved one by one, so two copies of the game keep each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Language(Language),
    Theme(String),
    Speed(u16),
    Volume(u16),
    MusicVolume(u16),
    Toggle(Toggle, bool),
    Mode(Mode),
    Chair(Chair, Companion),
    /// Has every chair follow `ai.ron` again.
    EmptyChairs,
    /// Turns a pack on or off.
    Pack(String, bool),
    Name(String),
    Rules(RuleSet),
    LessonDone(String),
    Window(WindowShape),
    ChallengeWindow(u8),
    Talk(Talk),
    Portrait(String),
    CardBack(Option<String>),
    PuzzleDone(String),
    PuzzleMissed(String, Date),
}

impl Settings {
    /// The speeds on offer, in percent.
    pub const SPEEDS: [u16; 6] = [50, 75, 100, 150, 200, 300];

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.on.contains(&toggle)
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = Some(language),
            Change::Theme(theme) => self.theme = theme,
            Change::Speed(speed) => self.speed = speed,
            Change::Volume(volume) => self.volume = volume,
            Change::Toggle(toggle, true) => {
                self.on.insert(toggle);
            }
            Change::Toggle(toggle, false) => {
                self.on.remove(&toggle);
            }
            Change::Mode(mode) => self.mode = mode,
            Change::Chair(chair, companion) => {
                self.chairs.insert(chair, companion);
            }
            Change::EmptyChairs => self.chairs.clear(),
            Change::Pack(id, true) => {
                self.packs_off.remove(&id);
            }
            Change::Pack(id, false) => {
                self.packs_off.insert(id);
            }
            Change::MusicVolume(volume) => self.music_volume = volume,
            Change::Name(name) => self.name = name,
            Change::Rules(rules) => self.rules = HouseRules(rules),
            Change::LessonDone(lesson) => {
                self.lessons_done.insert(lesson);
            }
            Change::Window(shape) => self.window = Some(shape),
            Change::ChallengeWindow(seconds) => self.challenge_window = Some(seconds),
            Change::Talk(talk) => self.talk = talk,
            Change::Portrait(portrait) => self.portrait = portrait,
            Change::CardBack(back) => self.card_back = back,
            Change::PuzzleDone(puzzle) => {
                self.puzzles_done.insert(puzzle);
            }
            Change::PuzzleMissed(puzzle, day) => self.puzzles_missed.add(puzzle, day),
        }
        self.bring_in_range();
    }

    /// Seats the partner and the opponents that an older version's file names.
    fn seat_old_choices(&mut self) {
        let opponents = self.opponents.take();
        let old_choices = [
            (Chair::Partner, self.partner.take()),
            (Chair::Right, opponents.clone()),
            (Chair::Left, opponents.clone()),
            (Chair::Rival, opponents),
        ];
        for (chair, profile) in old_choices {
            if let Some(profile) = profile {
                self.chairs.entry(chair).or_insert(Companion { profile, face: None });
            }
        }
    }

    fn bring_in_range(&mut self) {
        let [slowest, .., fastest] = Self::SPEEDS;
        self.speed = self.speed.clamp(slowest, fastest);
        self.volume = self.volume.min(MAX_VOLUME);
        self.music_volume = self.music_volume.min(MAX_VOLUME);
        self.name = plain_name(&self.name);
        self.challenge_window =
            self.challenge_window.map(|seconds| seconds.clamp(1, MAX_CHALLENGE_WINDOW));
    }
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.dir().join("settings.ron")
    }

    /// The saved settings, or the defaults if there are none.
    pub fn settings(&self) -> Result<Settings, Trouble> {
        read(&self.settings_path())
    }

    /// Makes these changes to the saved settings.
    pub fn save_changes(&self, changes: impl IntoIterator<Item = Change>) -> Result<(), Trouble> {
        let path = self.settings_path();
        let _lock = Lock::wait_for(&path).map_err(cannot_write(&path))?;
        let mut settings = read(&path)?;
        for change in changes {
            settings.apply(change);
        }
        self.save_settings(&settings)
    }

    /// Replaces the saved settings whole.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), Trouble> {
        let path = self.settings_path();
        let text = ron::ser::to_string_pretty(settings, ron::ser::PrettyConfig::new());
        let text = text.map_err(std::io::Error::other).map_err(cannot_write(&path))?;
        write(&path, &text)
    }
}

fn read(path: &Path) -> Result<Settings, Trouble> {
    /// All that is sure of a newer version's file.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let text = match read_text(path) {
        Ok(Some(text)) => text,
        Ok(None) => return Ok(Settings::default()),
        Err(error) if error.line.is_some() => return Err(set_aside(path, error.cause)),
        Err(error) => return Err(Trouble::cannot_read(path, error.cause)),
    };
    if parse_ron(&text, path).is_ok_and(|Versioned { version }| version > VERSION) {
        return Err(Trouble::newer(path));
    }
    match parse_ron::<Settings>(&text, path) {
        Ok(mut settings) => {
            settings.seat_old_choices();
            settings.bring_in_range();
            Ok(settings)
        }
        Err(error) => {
            let cause = format!("line {}: {}", error.line.unwrap_or(1), error.cause);
            Err(set_aside(path, cause))
        }
    }
}
