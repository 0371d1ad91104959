//! A card that a pack has as one picture.

use bevy::prelude::*;
use resvg::tiny_skia::{FilterQuality, Mask, MaskType, Pixmap, PixmapPaint, Transform};

use super::painter::Painter;
use super::picture::{CARD_ASPECT, CARD_MARGIN, CARD_WIDTH, Picture};
use crate::app::shell::CardPicture;

/// It is stretched to a card's shape, with its corners rounded, on blank card and over a shadow.
pub(super) fn paint_own_card(
    painter: &Painter,
    picture: &CardPicture,
    pixels: UVec2,
) -> Option<Pixmap> {
    let scale = pixels.as_vec2() / Picture::Back.size(CARD_WIDTH);
    let size = Vec2::new(CARD_WIDTH, CARD_WIDTH * CARD_ASPECT) * scale;
    let source = match picture {
        CardPicture::Svg(svg) => painter.render(svg, size.ceil().as_uvec2())?,
        CardPicture::Png(png) => reduced(Pixmap::decode_png(png).ok()?, size)?,
    };
    let blank = painter.render(&painter.card(&["cards/blank.svg"]), pixels)?;
    let mut card =
        painter.render(&painter.card(&["cards/shadow.svg", "cards/blank.svg"]), pixels)?;
    let stretch = size / size_of(&source);
    let corner = CARD_MARGIN * scale;
    let place = Transform::from_row(stretch.x, 0.0, 0.0, stretch.y, corner.x, corner.y);
    let shape = Mask::from_pixmap(blank.as_ref(), MaskType::Alpha);
    card.draw_pixmap(0, 0, source.as_ref(), &smoothly(), place, Some(&shape));
    Some(card)
}

fn size_of(picture: &Pixmap) -> Vec2 {
    UVec2::new(picture.width(), picture.height()).as_vec2()
}

fn smoothly() -> PixmapPaint {
    PixmapPaint { quality: FilterQuality::Bilinear, ..default() }
}

/// Halved for as long as it is twice too large. One great step would skip most of its pixels.
fn reduced(mut picture: Pixmap, wanted: Vec2) -> Option<Pixmap> {
    while size_of(&picture).cmpge(2.0 * wanted.max(Vec2::ONE)).all() {
        let mut half = Pixmap::new(picture.width() / 2, picture.height() / 2)?;
        let scale = size_of(&half) / size_of(&picture);
        half.draw_pixmap(
            0,
            0,
            picture.as_ref(),
            &smoothly(),
            Transform::from_scale(scale.x, scale.y),
            None,
        );
        picture = half;
    }
    Some(picture)
}
