//! How everything looks: the palette, the themes, and pictures painted from SVG.

mod beyond;
mod figure;
mod ink;
mod own_cards;
mod paint;
mod painter;
pub mod palette;
mod part;
mod picture;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod textures;
mod themes;
mod things;

pub use ink::Ink;
pub use part::{FACE_WIDTH, Gaze, Part};
pub use picture::{CARD_ASPECT, Cutout, Picture, Prop, ROAD_SIZE, TableEdge};
pub use svg::check_drawing;
pub use table::scene_origin;
pub use textures::{Art, plugin};
pub use themes::{Themes, Venue};
pub use things::{Life, Thing, ThingSound, room_path};

pub use crate::config::Mood;
