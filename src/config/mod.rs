//! The RON files that anyone can retune. The built-in copies are the defaults.

mod ai;
mod catalogue;
mod file;
mod overlay;
mod values;

pub use ai::{AiConfig, Method, Profile, UnknownProfile};
pub use catalogue::Catalogue;
pub use file::{ConfigError, ConfigFile, config_dir};
pub use values::{Count, Name, Seconds, Share, UpTo, Version};
