//! Packs: folders of regulars, pictures, words, sounds and presets. `docs/modding.md` describes them.
//!
//! A pack is data from a stranger. A folder or a zip is first read into [`Files`](files::Files),
//! within the limits, and only what passes every check there becomes a [`Pack`].

mod archive;
mod colour;
mod contents;
mod drawing;
mod files;
mod installed;
mod look;
mod manifest;
mod media;
mod messages;
#[cfg(test)]
pub mod tests;
mod vorbis;

pub use archive::{export, install, unzip};
pub use contents::{CheckText, Pack};
pub use drawing::check as check_drawing;
pub use installed::{Defaults, Installed, InstalledPacks, packs_dir};
pub use look::Look;
pub use manifest::{Gender, OTHER_FACES, Regular, Table};
pub use media::{SECONDS_OF_A_SOUND, SECONDS_OF_MUSIC, check_sound};
pub use messages::check_messages;
#[cfg(all(test, feature = "gui"))]
pub use {contents::SOUNDS, manifest::MOMENTS};
