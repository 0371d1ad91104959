//! How everything looks: the palette, the themes, and pictures painted from SVG.

mod beyond;
mod paint;
mod painter;
pub mod palette;
mod picture;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod textures;
mod themes;
mod things;

pub use picture::{CARD_ASPECT, Cutout, Mood, Picture};
pub use svg::check_drawing;
pub use table::{scene_origin, table_edges};
pub use textures::{Art, plugin};
pub use themes::{Themes, Venue};
pub use things::{Life, Thing, ThingSound, room_path};
