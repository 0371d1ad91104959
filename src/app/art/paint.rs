//! Which drawings make each picture.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::painter::Painter;
use super::picture::Picture;
use super::svg::document;
use super::table::paint_table;

pub fn paint(painter: &Painter, picture: Picture, pixels: UVec2) -> Option<Pixmap> {
    let whole_file = |path: &str| painter.library.text(path).to_owned();
    let svg = match picture {
        Picture::Table => return paint_table(painter, pixels),
        Picture::Face(card) => painter.card_face(card),
        Picture::Back => painter.card_back(),
        Picture::Halo => painter.card(&["cards/halo.svg"]),
        Picture::Place => painter.card(&["cards/place.svg"]),
        Picture::Icon(name) => whole_file(&format!("icons/{name}.svg")),
        Picture::Ornament => whole_file("table/ornament.svg"),
        Picture::Road => whole_file("scenes/road.svg"),
        Picture::Portrait(id, mood) => {
            let face = painter.content(&format!("faces/{id}.svg"));
            let mood = format!("{mood:?}").to_lowercase();
            document("0 0 200 200", &format!("{face}<use href='#{mood}'/>"))
        }
        Picture::Postcard(id) => {
            document("200 0 1280 240", &painter.content(&format!("scenes/{id}.svg")))
        }
    };
    painter.render(&svg, pixels)
}
