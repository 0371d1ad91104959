//! Which drawings make each picture.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::figure::part_document;
use super::own_cards::paint_own_card;
use super::painter::Painter;
use super::picture::{Cutout, POSTCARD, Picture};
use super::svg::{definitions, document, view_box};
use super::table::{Light, paint_edge, paint_table};
use super::things::{Life, Thing, room_path};
use crate::config::Mood;

pub fn paint(painter: &Painter, picture: Picture, pixels: UVec2) -> Option<Pixmap> {
    let path_in_a_pack = match (picture, painter.back) {
        (Picture::Face(card), _) => Some(format!("cards/deck/{card}")),
        (Picture::BackOf(Some(id)), _) | (Picture::Back, Some(id)) => {
            Some(format!("cards/backs/{id}"))
        }
        _ => None,
    };
    if let Some(own) = path_in_a_pack.and_then(|path| painter.card_picture(&path)) {
        return paint_own_card(painter, &own, pixels);
    }
    let whole_file = |path: &str| painter.text(path).to_owned();
    let svg = match picture {
        Picture::Table => return paint_table(painter, pixels, Light::Evening),
        Picture::LateTable => return paint_table(painter, pixels, Light::Late),
        Picture::Face(card) => painter.card_face(card),
        Picture::Back => painter.card_back(painter.back),
        Picture::BackOf(id) => painter.card_back(id),
        Picture::Halo => painter.card(&["cards/halo.svg"]),
        Picture::Icon(name) => whole_file(&format!("icons/{name}.svg")),
        Picture::Figure(face, part) => part_document(painter, face, part),
        Picture::TableEdge(edge) => return paint_edge(painter, edge, pixels),
        Picture::Slate => whole_file("table/slate.svg"),
        Picture::Shout => whole_file("table/shout.svg"),
        Picture::Prop(prop) => whole_file(&format!("props/{}.svg", prop.id)),
        Picture::Road => whole_file("scenes/road.svg"),
        Picture::Portrait(id, mood) => badge(&whole_file(&format!("faces/{id}.svg")), mood),
        Picture::TableOf(_) => return postcard(painter, pixels),
        Picture::Cutout(Cutout { file, id, bounds }) => {
            let content = format!("{}<use href='#{id}'/>", definitions(painter.text(file)));
            document(&view_box(bounds.as_rect()), &content)
        }
    };
    painter.render(&svg, pixels)
}

/// The theme's table in its room, with the living things at rest.
fn postcard(painter: &Painter, pixels: UVec2) -> Option<Pixmap> {
    let room = room_path(&painter.theme.scene);
    let mut content = painter.content(&room);
    for Thing { life, at, drawing, .. } in Thing::all_in(&painter.library, &room) {
        if life != Life::Steam {
            content += &format!("<use href='#{}' x='{}' y='{}'/>", drawing.id, at.x, at.y);
        }
    }
    let view_box = view_box(POSTCARD);
    let mut picture = painter.render(&document(&view_box, &content), pixels)?;
    painter.draw(&document(&view_box, &painter.content("table/table.svg")), &mut picture)?;
    Some(picture)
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
