//! The living things of a room: the groups of its drawing that have a `data-life` attribute.

use std::path::Path;

use bevy::ecs::intern::Interner;
use bevy::prelude::*;
use resvg::usvg::roxmltree::Node;

use super::picture::Cutout;
use super::svg::parse_drawing;
use crate::app::shell::Library;
use crate::config::ConfigError;

/// Names are interned so that a picture can hold them and still be `Copy`.
static NAMES: Interner<str> = Interner::new();

/// Some editors write `data-name` on every group.
const ATTRIBUTES: [&str; 5] = ["data-life", "data-at", "data-box", "data-sound", "data-name"];
/// No number of a place or a box is further from 0.
const FURTHEST: f32 = 1280.0;
/// The drawing that holds the wisp of every room's steam.
const RIG: &str = "figures/rig.svg";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub life: Life,
    /// Its pivot, in scene units.
    pub at: Vec2,
    pub drawing: Cutout,
    /// What takes that drawing's place while it is awake.
    pub awake: Option<Cutout>,
    /// It answers a click only if it has a sound.
    pub sound: Option<ThingSound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// Light that flickers.
    Glow,
    /// It hangs from its pivot.
    Swing,
    /// It stands on its pivot.
    Hop,
    /// An animal.
    Wake,
    Steam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingSound {
    Chime,
    Drum,
    Clink,
    Purr,
    Chirp,
    Radio,
}

const LIVES: [(&str, Life); 5] = [
    ("glow", Life::Glow),
    ("swing", Life::Swing),
    ("hop", Life::Hop),
    ("wake", Life::Wake),
    ("steam", Life::Steam),
];

const SOUNDS: [(&str, ThingSound); 6] = [
    ("chime", ThingSound::Chime),
    ("drum", ThingSound::Drum),
    ("clink", ThingSound::Clink),
    ("purr", ThingSound::Purr),
    ("chirp", ThingSound::Chirp),
    ("radio", ThingSound::Radio),
];

pub fn room_path(id: &str) -> String {
    format!("rooms/{id}.svg")
}

impl Thing {
    /// Those of a room's file, from the back to the front. The library holds only files that have
    /// been checked, so there are none only if the file is missing.
    pub fn all_in(library: &Library, path: &str) -> Vec<Self> {
        Self::read_all(Path::new(path), library.text(path)).unwrap_or_default()
    }

    pub fn read_all(path: &Path, svg: &str) -> Result<Vec<Self>, ConfigError> {
        let file = parse_drawing(path, svg)?;
        let is_thing = |node: &Node| {
            ["data-life", "data-at", "data-sound"].iter().any(|&name| node.has_attribute(name))
        };
        file.descendants().filter(is_thing).map(|node| Group { path, node }.thing()).collect()
    }
}

/// An element of the file at `path`.
#[derive(Clone, Copy)]
struct Group<'a> {
    path: &'a Path,
    node: Node<'a, 'a>,
}

impl<'a> Group<'a> {
    fn thing(self) -> Result<Thing, ConfigError> {
        self.check_attribute_names()?;
        let life = self.choice("data-life", &LIVES)?;
        let at = Vec2::from_array(self.numbers("data-at", "x and y")?);
        let drawing = match life {
            Life::Steam => Cutout { file: RIG, id: "steam", bounds: self.bounds()? },
            _ => self.cutout()?,
        };
        let awake = (life == Life::Wake).then(|| self.awake_group()?.cutout()).transpose()?;
        let has_sound = self.node.has_attribute("data-sound");
        let sound = has_sound.then(|| self.choice("data-sound", &SOUNDS)).transpose()?;
        Ok(Thing { life, at, drawing, awake, sound })
    }

    fn check_attribute_names(self) -> Result<(), ConfigError> {
        let mut names = self.node.attributes().map(|attribute| attribute.name());
        match names.find(|name| name.starts_with("data-") && !ATTRIBUTES.contains(name)) {
            Some(name) => {
                Err(self.error(name, "is not data-life, data-at, data-box or data-sound"))
            }
            None => Ok(()),
        }
    }

    fn cutout(self) -> Result<Cutout, ConfigError> {
        // Anywhere else it would be painted into the room as well.
        if !self.node.ancestors().any(|node| node.has_tag_name("defs")) {
            return Err(self.error("id", "must be inside <defs>"));
        }
        let file = NAMES.intern(&self.path.to_string_lossy().replace('\\', "/")).0;
        let id = NAMES.intern(self.text("id")?).0;
        Ok(Cutout { file, id, bounds: self.bounds()? })
    }

    fn awake_group(self) -> Result<Self, ConfigError> {
        let id = format!("{}-awake", self.text("id")?);
        let mut nodes = self.node.document().descendants();
        match nodes.find(|node| node.attribute("id") == Some(&id)) {
            Some(node) => Ok(Self { node, ..self }),
            None => Err(self.error("data-life", &format!("needs a group with the id \"{id}\""))),
        }
    }

    fn bounds(self) -> Result<IRect, ConfigError> {
        let [x, y, width, height] = self.numbers("data-box", "x, y, width and height")?;
        if width < 1.0 || height < 1.0 {
            return Err(self.error("data-box", "must be at least 1 wide and 1 high"));
        }
        let min = Vec2::new(x, y).floor();
        let max = Vec2::new(x + width, y + height).ceil();
        Ok(IRect::from_corners(min.as_ivec2(), max.as_ivec2()))
    }

    fn numbers<const N: usize>(self, name: &str, meaning: &str) -> Result<[f32; N], ConfigError> {
        let words = self.text(name)?.split([' ', ',']).filter(|word| !word.is_empty());
        let parse = |word: &str| word.parse().ok().filter(|number: &f32| number.abs() <= FURTHEST);
        let numbers: Option<Vec<f32>> = words.map(parse).collect();
        let wanted = format!("must be {N} numbers from -{FURTHEST} to {FURTHEST}: {meaning}");
        numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| self.error(name, &wanted))
    }

    fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<T, ConfigError> {
        let text = self.text(name)?;
        if let Some(&(_, choice)) = choices.iter().find(|&&(word, _)| word == text) {
            return Ok(choice);
        }
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        Err(self.error(name, &format!("must be one of {}", words.join(", "))))
    }

    fn text(self, name: &str) -> Result<&'a str, ConfigError> {
        self.node.attribute(name).ok_or_else(|| self.error(name, "is missing"))
    }

    /// At the attribute's own line, or else at the element's.
    fn error(self, name: &str, fault: &str) -> ConfigError {
        let (start, cause) = match self.node.attribute_node(name) {
            Some(found) => (found.range().start, format!("{name}=\"{}\" {fault}", found.value())),
            None => (self.node.range().start, format!("{name} {fault}")),
        };
        let line = self.node.document().text_pos_at(start).row as usize;
        ConfigError::new(self.path, Some(line), cause)
    }
}
