//! `pack.ron`.

use serde::Deserialize;

use super::colour::Colour;
use super::look::Look;
use crate::config::{AiConfig, Catalogue, Cure, Flaw, Name, Overlay, Profile, Version};

pub const NAME: &str = "pack.ron";

/// What a regular can have lines for. `assets/locales/en/talk.ftl` describes each.
pub const MOMENTS: [&str; 33] = [
    "greet",
    "deal",
    "call",
    "darba",
    "hit",
    "answer",
    "answered",
    "run",
    "missa",
    "robbed",
    "catch",
    "caught",
    "king",
    "comeback",
    "close",
    "wait",
    "cheer",
    "console",
    "retort",
    "agree",
    "win",
    "loss",
    "bye",
    "re-hello",
    "re-good-luck",
    "re-well-played",
    "re-thanks",
    "re-oops",
    "re-ouch",
    "re-laugh",
    "re-moment",
    "re-your-turn",
    "re-good-game",
];
/// The game's faces that have no profile of their name.
pub const OTHER_FACES: [&str; 11] = [
    "larbi", "hamid", "samira", "naima", "plain", "player-1", "player-2", "player-3", "player-4",
    "player-5", "player-6",
];
/// The game's own rooms. A table stands in the first unless it names another.
pub const ROOMS: [&str; 7] =
    ["home", "tangier", "chaouen", "fes", "atlas", "merzouga", "marrakech"];
const USUAL_LEVEL: &str = "medium";
const MOST_LINES: usize = 50;

/// A player's words, on one line and of at most so many characters.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const LONGEST: usize>(pub String);

impl<const LONGEST: usize> TryFrom<String> for Text<LONGEST> {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        let words: Vec<_> = text
            .split(|it: char| it.is_whitespace() || it.is_control())
            .filter(|it| !it.is_empty())
            .collect();
        let text = words.join(" ");
        if text.chars().count() > LONGEST {
            return Err(format!("this has room for {LONGEST} characters"));
        }
        Ok(Self(text))
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(default, rename = "version")]
    _version: Version<1>,
    #[serde(default)]
    pub name: Text<40>,
    #[serde(default)]
    pub about: Text<200>,
    #[serde(default)]
    regulars: Catalogue<WrittenRegular>,
    #[serde(default)]
    pub tables: Catalogue<Table>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Gender {
    Feminine,
    Masculine,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRegular {
    #[serde(default)]
    name: Text<24>,
    #[serde(default)]
    about: Text<80>,
    #[serde(default)]
    habit: Text<80>,
    gender: Option<Gender>,
    /// The built-in profile that `plays` is laid over.
    like: Option<Name>,
    plays: Option<<Profile as Overlay>::Patch>,
    #[serde(default)]
    look: Look,
    #[serde(default)]
    lines: Catalogue<Vec<Text<60>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Regular {
    pub id: Name,
    pub name: String,
    pub about: String,
    pub habit: String,
    pub gender: Option<Gender>,
    pub profile: Profile,
    pub look: Look,
    /// By moment.
    pub lines: Catalogue<Vec<Text<60>>>,
}

/// A cloth in a room. A colour that is left out is that of the game's first table.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(default)]
    pub name: Text<24>,
    pub room: Option<Name>,
    pub cloth: Option<Colour>,
    pub tiles: Option<Colour>,
    pub back: Option<Colour>,
}

impl Table {
    pub fn room(&self) -> &str {
        self.room.as_deref().unwrap_or(ROOMS[0])
    }
}

impl Manifest {
    /// Takes out the regulars, each with a whole profile.
    pub fn take_regulars(&mut self, built_in: &AiConfig) -> Result<Vec<Regular>, Flaw> {
        let written = std::mem::take(&mut self.regulars).into_iter();
        written.map(|(id, regular)| regular.complete(id, built_in)).collect()
    }
}

impl WrittenRegular {
    fn complete(self, id: Name, built_in: &AiConfig) -> Result<Regular, Flaw> {
        if built_in.profile(&id).is_ok() || OTHER_FACES.contains(&id.as_str()) {
            return Err(Flaw::at_name(
                &id,
                format!("the game has its own {:?}: choose another id", id.as_str()),
            ));
        }
        for (moment, lines) in self.lines.iter() {
            if !MOMENTS.contains(&moment.as_str()) {
                let cure = Cure::for_unknown(moment, &MOMENTS);
                return Err(Flaw::at_name(moment, "there is no such moment").cured_by(cure));
            }
            if lines.len() > MOST_LINES {
                return Err(Flaw::at_name(
                    moment,
                    format!("a moment has at most {MOST_LINES} lines"),
                ));
            }
        }
        let like = self.like.as_deref().unwrap_or(USUAL_LEVEL);
        let mut profile =
            built_in.profile(like).map_err(|unknown| Flaw::at_name(like, unknown))?.clone();
        if let Some(changes) = self.plays {
            profile.overlay(changes);
        }
        let Self { name, about, habit, gender, look, lines, .. } = self;
        Ok(Regular {
            id,
            name: name.0,
            about: about.0,
            habit: habit.0,
            gender,
            profile,
            look,
            lines,
        })
    }
}
