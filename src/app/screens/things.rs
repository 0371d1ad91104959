//! Cards and other things that lie in the café, and stand for a choice.

use bevy::prelude::*;

use crate::app::art::{CARD_ASPECT, Picture, Prop};
use crate::app::widgets::El;
use crate::rules::{Card, Rank, Suit};

/// The mark of something that is done.
const SEAL: Prop = Prop::new("seal", 48, 48);

/// From one card of a fan to the next: the turn in radians, and the way along in cards' widths.
const FAN_TURN: f32 = 0.19;
const FAN_SPREAD: f32 = 0.55;
/// A card sinks by this share of its width, times the square of its distance from the middle.
const FAN_DROOP: f32 = 0.055;

/// The faces of those of these cards that exist.
pub fn faces(cards: &[(u8, Suit)]) -> Vec<Picture> {
    let card = |&(number, suit): &(u8, Suit)| Some(Card::new(Rank::new(number)?, suit));
    cards.iter().filter_map(card).map(Picture::Face).collect()
}

/// Cards of this width, spread as in a hand.
pub fn fan(cards: Vec<Picture>, width: f32) -> El {
    let gaps = cards.len().saturating_sub(1) as f32;
    let spread = cards.into_iter().enumerate().map(|(place, card)| {
        let from_middle = place as f32 - gaps / 2.0;
        let offset = Vec2::new(from_middle * FAN_SPREAD, from_middle * from_middle * FAN_DROOP);
        El::picture(card, width).floating().turned(from_middle * FAN_TURN).moved(offset * width)
    });
    let size = Vec2::new(1.0 + gaps * FAN_SPREAD, CARD_ASPECT) * width;
    El::row(0.0).centred().size(size.x, size.y).unmirrored().with(spread)
}

/// A picture with the seal on its lower corner, if what it stands for is done.
pub fn sealed(picture: El, is_done: bool) -> El {
    let seal = El::picture(Picture::Prop(SEAL), 36.0).floating().style(|node| {
        node.right = px(-12);
        node.bottom = px(4);
    });
    El::row(0.0).centred().with([picture]).with(is_done.then_some(seal))
}
