//! The RON files that anyone can retune. The built-in copies are the defaults.

mod ai;
mod animation;
mod catalogue;
mod easing;
mod file;
mod network;
mod overlay;
mod people;
mod presets;
#[cfg(test)]
mod tests;
mod values;

pub use ai::{AiConfig, Announcing, Method, Profile, UnknownProfile};
pub use animation::{AnimationConfig, Impact, Move, RoomLife};
pub use catalogue::Catalogue;
pub use easing::Easing;
pub use file::{ConfigError, ConfigFile, Flaw, config_dir, decode, parse_ron, read_text};
pub use network::{Limits, NetworkConfig};
pub use people::{ArmStance, Gesture, HandShape, Mood, People, Point, Stance};
pub use presets::{HouseRules, RulesConfig};
pub use values::{Count, Name, Seconds, Share, UpTo, Version, parse_speed};
