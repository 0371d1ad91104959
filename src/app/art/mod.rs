//! How everything looks: the palette, the themes, and pictures painted from SVG.

mod paint;
pub mod palette;
mod picture;
mod table;
mod textures;
mod themes;

pub use picture::{CARD_ASPECT, Mood, Picture};
pub use table::table_edges;
pub use textures::{Art, plugin};
pub use themes::{Themes, Venue};
