//! The controls and small pictures that more than one dialog shows.

use bevy::prelude::*;

use crate::app::art::{CARD_ASPECT, Mood, Picture, Prop, palette};
use crate::app::hud::{PORTRAITS, portrait};
use crate::app::shell::Set;
use crate::app::widgets::{
    Choice, El, Field, Intent, IntentMaker, Look, Ui, choices, control, field,
};
use crate::app::words::{Words, say};
use crate::config::{AiConfig, Name};
use crate::notation::Header;
use crate::rules::{Card, Seat};
use crate::store::Change;

/// These profiles exist to be measured against, not to be played with.
const BASELINES: [&str; 4] = ["first-expert", "random", "greedy", "sampler"];
/// How much of a card in a fan is not covered by the next.
const FAN_STEP: f32 = 0.46;
const GLASSES: [(&str, Prop); 4] = [
    ("easy", Prop::new("tea-easy", 80, 88)),
    ("medium", Prop::new("tea-medium", 80, 88)),
    ("hard", Prop::new("tea-hard", 80, 88)),
    ("expert", Prop::new("tea-expert", 80, 88)),
];
/// It stands for play with friends.
pub const TEA_TRAY: Prop = Prop::new("home-friends", 130, 96);
const TEAPOT: Prop = Prop::new("tea-own", 80, 88);

pub fn language_choices(words: &Words) -> El {
    let languages = words.languages_on_offer.map(|language| {
        let name = say!(words, &format!("language-{}", language.code()));
        Choice::new(name, words.language == language, Set(Change::Language(language)))
    });
    choices(words, languages).unmirrored()
}

pub fn name_field(ui: &Ui, width: f32) -> El {
    let name = Field {
        text: ui.preferences.name.clone(),
        max_chars: Header::MAX_NAME,
        change: IntentMaker(|name| Set(Change::Name(name)).into()),
        submit: Intent::NONE,
    };
    field(say!(ui, "setup-name"), width, name)
}

pub fn portrait_choices(ui: &Ui) -> El {
    let faces = PORTRAITS.into_iter().zip(1..).map(|(id, number)| {
        let is_chosen = ui.preferences.portrait == id;
        let look = if is_chosen { Look::Primary } else { Look::Quiet };
        control(look, Set(Change::Portrait(id.into())))
            .size(50.0, 50.0)
            .checked(is_chosen)
            .spoken(say!(ui, "spoken-portrait", number = number))
            .with([El::picture(portrait(id, Seat::ALL[0], Mood::Calm), 42.0)])
    });
    El::row(2.0).with(faces)
}

/// The profiles by which a house player can be asked to play, with the `chosen` one among them.
pub fn levels_on_offer(words: &Words, ai: &AiConfig, chosen: Option<&Name>) -> Vec<Name> {
    let is_a_level = |name: &str| words.regular(name).is_none() && !BASELINES.contains(&name);
    let names = ai.profiles.iter().map(|(name, _)| name);
    names.filter(|&name| Some(name) == chosen || is_a_level(name)).cloned().collect()
}

/// A level's glass. A profile of the player's own has the teapot.
pub fn tea_of(level: &str) -> Picture {
    let glass = GLASSES.into_iter().find(|&(name, _)| name == level);
    Picture::Prop(glass.map_or(TEAPOT, |(_, prop)| prop))
}

/// Marks what has yet to be won.
pub fn padlock() -> El {
    El::row(0.0)
        .centred()
        .size(32.0, 32.0)
        .filled(palette::NIGHT, 16.0)
        .edged(palette::BRASS, 1.5)
        .with([El::icon("lock", 18.0).ink(palette::BRASS)])
}

/// These cards of the notation, each covering all of the one before but its index.
pub fn fanned(names: &str, width: f32) -> El {
    let cards: Vec<Card> = names.split(' ').filter_map(|name| name.parse().ok()).collect();
    let size = Vec2::new(width, width * CARD_ASPECT);
    let corner = |place: usize| Vec2::X * place as f32 * width * FAN_STEP;
    let whole = corner(cards.len().saturating_sub(1)) + size;
    let faces = cards.into_iter().enumerate().map(|(place, card)| {
        let room = Rect::from_corners(corner(place), corner(place) + size);
        El::row(0.0).at(room).with([El::picture(Picture::Face(card), width)])
    });
    El::row(0.0).size(whole.x, whole.y).unmirrored().with(faces)
}
