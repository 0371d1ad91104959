//! A café's stars and prizes, as they land on the result's slate.

use bevy::prelude::*;

use super::ceremony::{Ceremony, PRIZES};
use crate::app::art::{Mood, Picture, Prop, Themes, palette};
use crate::app::screens::tour::goal_text;
use crate::app::shell::Library;
use crate::app::widgets::{El, TextStyle};
use crate::app::words::{Words, say};
use crate::cafe::{Cafe, Reward};

const GOLD_STAR: Prop = Prop::new("gold-star", 96, 96);
const EMPTY_STAR: Prop = Prop::new("empty-star", 96, 96);
const STAR_SIZE: f32 = 58.0;
/// A star falls on the slate from so many times its size.
const STAR_FALLS_FROM: f32 = 3.2;
const PRIZE_HEIGHT: f32 = 66.0;
/// A star that an earlier match earned is paler than those of this one.
const EARLIER_OPACITY: f32 = 0.45;

/// `held` are the stars that the café has given in all.
pub fn stars(words: &Words, cafe: &Cafe, reward: Reward, held: [bool; 3], shown: &Ceremony) -> El {
    let columns = cafe.stars.into_iter().enumerate().map(|(place, goal)| {
        let landed = shown.star(reward, place);
        let was_held = held[place] && !reward.new_stars[place];
        let resting = if was_held {
            El::picture(Picture::Prop(GOLD_STAR), STAR_SIZE).faded(EARLIER_OPACITY)
        } else {
            El::picture(Picture::Prop(EMPTY_STAR), STAR_SIZE)
        };
        let fall = EaseFunction::CubicIn.sample_clamped(landed);
        let falling = El::picture(Picture::Prop(GOLD_STAR), STAR_SIZE)
            .floating()
            .scaled(STAR_FALLS_FROM.lerp(1.0, fall))
            .turned(fall - 1.0)
            .faded(landed);

        let text = goal_text(words, goal);
        let answer = say!(words, if held[place] { "yes" } else { "no" });
        let ink = if landed < 1.0 { palette::FAINT_CHALK } else { palette::PALE_SAFFRON };
        El::column(0.0).grow().spoken(format!("{text}: {answer}")).with([
            El::row(0.0).centred().with([resting, falling]),
            El::prose(text, TextStyle::Small).centred().ink(ink),
        ])
    });
    El::row(10.0).align(AlignItems::FlexStart).with(columns)
}

/// What the first win at a café brings: its table, its card back, and its regulars as partners.
pub fn prizes(
    words: &Words,
    cafe: &Cafe,
    reward: Reward,
    shown: &Ceremony,
    themes: &Themes,
    library: &Library,
) -> El {
    let back = Picture::BackOf(library.drawing_id("cards/backs", &cafe.id));
    let [first, second] = cafe.regulars.each_ref().map(|id| {
        let face = Picture::Portrait(words.regular(id).unwrap_or("plain"), Mood::Glad);
        (El::picture(face, PRIZE_HEIGHT), say!(words, "prize-partner", who = words.character(id)))
    });
    let prizes: [_; PRIZES] = [
        (El::picture(themes.postcard(&cafe.id), 98.0), say!(words, "prize-table")),
        (El::picture(back, 42.0), say!(words, "prize-back")),
        first,
        second,
    ];
    let columns = prizes.into_iter().enumerate().map(|(place, (picture, name))| {
        let landed = shown.prize(reward, place);
        let picture = picture.scaled(EaseFunction::BackOut.sample_clamped(landed).max(0.01));
        El::column(0.0).grow().faded(landed).with([
            El::row(0.0).centred().height(PRIZE_HEIGHT).with([picture]),
            El::prose(name, TextStyle::Small).centred(),
        ])
    });
    El::row(6.0).align(AlignItems::FlexStart).with(columns)
}
