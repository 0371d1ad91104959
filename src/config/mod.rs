//! The RON files that anyone can retune. The built-in copies are the defaults.

mod ai;
mod animation;
mod catalogue;
mod file;
mod overlay;
mod presets;
#[cfg(test)]
mod tests;
mod values;

pub use ai::{AiConfig, Method, Profile, UnknownProfile};
pub use animation::AnimationConfig;
pub use catalogue::Catalogue;
pub use file::{ConfigFile, config_dir, decode};
pub use presets::RulesConfig;
pub use values::{Count, Name, Seconds, Share, UpTo, Version};
#[cfg(feature = "gui")]
pub use {
    animation::{Easing, Impact, Move},
    file::{ConfigError, parse_ron, read_text},
    presets::HouseRules,
};
