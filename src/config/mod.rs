//! The RON files that anyone can retune. The built-in copies are the defaults.

mod ai;
mod animation;
mod catalogue;
mod cure;
mod easing;
mod error;
mod file;
mod folder;
mod network;
mod overlay;
mod parse;
mod people;
mod presets;
mod slips;
#[cfg(any(feature = "gui", test))]
mod template;
#[cfg(test)]
mod tests;
mod values;

pub use ai::{AiConfig, Announcing, ChanceModel, Method, Profile, Seating, UnknownProfile};
pub use animation::{AnimationConfig, Impact, Move, RoomLife};
pub use catalogue::Catalogue;
pub use cure::Cure;
pub use easing::Easing;
pub use error::{Advice, ConfigError, Excerpt, Flaw};
pub use file::{ConfigFile, config_dir, decode, is_blank, read_text};
pub use folder::{FILES, is_hidden_or_a_copy, names_in, place_for_old, strays};
pub use network::{Limits, NetworkConfig};
pub use overlay::{Field, Overlay};
pub use parse::parse_ron;
pub use people::{ArmStance, Gesture, HandShape, Mood, People, Point, Stance};
pub use presets::{HouseRules, RulesConfig};
#[cfg(any(feature = "gui", test))]
pub use template::commented_out;
pub use values::{Count, Name, Seconds, Share, UpTo, Version, parse_speed};
