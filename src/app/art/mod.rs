//! How everything looks: the palette, the themes, and pictures painted from SVG.

mod paint;
mod painter;
pub mod palette;
mod picture;
mod svg;
mod table;
mod textures;
mod themes;

pub use picture::{CARD_ASPECT, Mood, Picture};
pub use svg::check_drawing;
pub use table::table_edges;
pub use textures::{Art, plugin};
pub use themes::{Themes, Venue};
