//! Which drawings make each picture.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::painter::Painter;
use super::picture::{Mood, Picture};
use super::svg::{definitions, document};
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
        Picture::Portrait(id, mood) => badge(&whole_file(&format!("faces/{id}.svg")), mood),
        Picture::Postcard(id) => {
            document("200 0 1280 240", &painter.content(&format!("scenes/{id}.svg")))
        }
    };
    painter.render(&svg, pixels)
}

/// A figure's head and shoulders on its own ground, in a brass ring.
fn badge(figure: &str, mood: Mood) -> String {
    let mood = format!("{mood:?}").to_lowercase();
    let layers = ["ground", "behind", "body", "head", &mood];
    let layers = layers.map(|id| format!("<use href='#{id}'/>")).concat();
    let definitions = definitions(figure);
    let content = format!(
        "{definitions}
        <clipPath id='badge'><circle cx='100' cy='100' r='97'/></clipPath>
        <g clip-path='url(#badge)'>{layers}</g>
        <circle cx='100' cy='100' r='96.5' fill='none' stroke='#D6B05C' stroke-width='3'/>"
    );
    document("0 0 200 200", &content)
}
