//! The things on the cloth at home. Each leads somewhere.

use bevy::prelude::*;

use super::left_off::LeftOff;
use crate::app::art::{Picture, Prop, Themes, palette};
use crate::app::play::{Begin, Friends, FriendsAction, company};
use crate::app::screens::dates::today;
use crate::app::screens::shared_controls::TEA_TRAY;
use crate::app::screens::things::{faces, fan, sealed};
use crate::app::screens::tour::stars_in_a_row;
use crate::app::shell::{Dialog, Nav, Tuning};
use crate::app::widgets::{El, Intent, Look, TextStyle, Ui, control, on_prop, slip, tag};
use crate::app::words::{Words, say, signed};
use crate::cafe::{Standing, Tour};
use crate::rules::{RuleSet, Suit};

/// A card of each suit.
const HAND: [(u8, Suit); 4] =
    [(10, Suit::Clubs), (11, Suit::Swords), (12, Suit::Cups), (1, Suit::Coins)];
const HAND_CARD_WIDTH: f32 = 76.0;
const POSTCARD_WIDTH: f32 = 164.0;
/// The room for a line on a button, and for one under a thing.
const BUTTON_LINE_WIDTH: f32 = 262.0;
const CAPTION_WIDTH: f32 = 204.0;

const DAY_LEAF: Prop = Prop::new("day-leaf", 130, 140);
const NOTEBOOK: Prop = Prop::new("home-puzzles", 130, 96);
const BOOK: Prop = Prop::new("home-learn", 130, 96);
const CHAIRS: Prop = Prop::new("home-seats", 130, 96);
const LEDGER: Prop = Prop::new("home-history", 130, 96);

/// A new match, after the one that can be continued. Whichever is first stands out.
pub fn play_buttons(ui: &Ui, left_off: LeftOff, tuning: &Tuning) -> El {
    let new_match = |look| play_button(look, say!(ui, "menu-play"), terms(ui, tuning), Begin::New);
    let mut hand = El::row(0.0).centred().with([fan(faces(&HAND), HAND_CARD_WIDTH)]);
    let mut buttons = Vec::new();
    if let LeftOff::Match { us, them } = left_off {
        let score = say!(ui, "menu-continue-about", us = us, them = them);
        buttons.push(play_button(Look::Primary, say!(ui, "continue"), score, Begin::Resume));
        buttons.push(new_match(Look::Paper));
        // The buttons cover the cards' feet.
        hand = hand.height(0.0).align(AlignItems::FlexEnd).moved(Vec2::Y * 24.0);
    } else {
        buttons.push(new_match(Look::Primary));
        hand = hand.moved(Vec2::Y * 14.0);
    }
    let justify = if buttons.len() > 1 { JustifyContent::FlexEnd } else { JustifyContent::Center };
    El::column(6.0).justify(justify).with([hand]).with(buttons)
}

/// The mode and the opponents of a new match, and whether its rules are not the standard ones.
fn terms(ui: &Ui, tuning: &Tuning) -> String {
    let mode = ui.preferences.mode;
    let company = company(mode, &ui.preferences, tuning, ui);
    let mut levels: Vec<_> = company.opponents().map(|seated| ui.level(&seated.profile)).collect();
    levels.dedup();

    let mut terms = vec![say!(ui, &format!("mode-{mode}"))];
    if ui.preferences.rules.0 != RuleSet::default() {
        terms.push(say!(ui, "house-rules"));
    }
    terms.push(levels.join(ui.comma()));
    terms.join(" · ")
}

fn play_button(look: Look, name: String, about: String, begin: Begin) -> El {
    let about = El::label(about, TextStyle::Small).truncated(BUTTON_LINE_WIDTH);
    let text = El::column(0.0).centred().with([El::label(name, TextStyle::Heading), about]);
    control(look, begin).pad(4.0, 2.0).default_focus(look == Look::Primary).with([text])
}

/// A postcard from the tour's next stop.
pub fn tour_postcard(
    words: &Words,
    standing: Option<&Standing>,
    tour: &Tour,
    themes: &Themes,
) -> El {
    let next = standing.map(|standing| (standing, standing.next_cafe(tour)));
    let mut picture = Picture::Road;
    let mut stars = None;
    let mut about = None;
    if let Some((standing, place)) = next {
        let id = &tour.cafes[place].id;
        picture = themes.postcard(id);
        stars = Some(stars_in_a_row(standing.stars(place), 20.0, palette::RED_INK).spoken(""));
        about = Some(say!(words, "home-next-stop", town = words.name("theme", id)));
    }
    let card = slip(El::column(2.0).centred().pad(5.0, 5.0))
        .with([El::picture(picture, POSTCARD_WIDTH)])
        .with(stars)
        .turned(-0.05);
    thing(card, caption(say!(words, "tour"), about), Nav::Open(Dialog::Tour))
}

/// Today's leaf of the calendar, sealed once its deck has been played.
pub fn daily_leaf(words: &Words, standing: Option<&Standing>) -> El {
    let date = today();
    let first_try = standing.map(|standing| standing.dailies.get(&date));
    let about = first_try.map(|first_try| match first_try.map(|first_try| first_try.lead) {
        None => say!(words, "home-daily-waiting"),
        Some(None) => say!(words, "history-unfinished"),
        Some(Some(lead)) => say!(words, "home-daily-played", lead = signed(lead)),
    });
    let is_played = first_try.flatten().is_some_and(|first_try| first_try.lead.is_some());

    let month = El::label(say!(words, &format!("month-{}", date.month())), TextStyle::Small);
    let written = El::column(0.0).pad(0.0, 10.0).spoken("").with([
        El::row(0.0).centred().height(34.0).with([month.ink(palette::PAPER).truncated(108.0)]),
        El::row(0.0).centred().grow().with([El::label(date.day(), TextStyle::Score)]),
    ]);
    let leaf = on_prop(DAY_LEAF, written.ink(palette::INK)).turned(0.05);
    thing(sealed(leaf, is_played), caption(say!(words, "daily"), about), Nav::Open(Dialog::Daily))
}

pub fn small_things(words: &Words, friends: &Friends) -> El {
    let small = |prop, key, intent: Intent| {
        let name = El::label(say!(words, key), TextStyle::Strong);
        // Each has the room that its name needs, and they share what is left.
        thing(El::prop(prop), [name], intent).style(|node| node.flex_grow = 1.0)
    };
    let open = |dialog| Intent::from(Nav::Open(dialog));
    let friends = if friends.is_at_a_table() {
        small(TEA_TRAY, "friends-return", FriendsAction::Return.into())
    } else {
        small(TEA_TRAY, "friends", open(Dialog::Friends))
    };
    let things = [
        small(BOOK, "learn", open(Dialog::Lessons)),
        small(NOTEBOOK, "puzzles", open(Dialog::Puzzles)),
        small(CHAIRS, "menu-setup", open(Dialog::Setup)),
        friends,
        small(LEDGER, "history", open(Dialog::History)),
    ];
    El::row(0.0).align(AlignItems::FlexStart).with(things)
}

/// A name, and a word on it.
fn caption(name: String, about: Option<String>) -> impl Iterator<Item = El> {
    let name = El::label(name, TextStyle::Strong);
    let about = about.map(|about| El::label(about, TextStyle::Small).ink(palette::PALE_SAFFRON));
    [name].into_iter().chain(about).map(|line| line.truncated(CAPTION_WIDTH))
}

/// A picture over its caption.
fn thing(picture: El, lines: impl IntoIterator<Item = El>, intent: impl Into<Intent>) -> El {
    let caption = tag().with([El::column(0.0).centred().with(lines)]);
    control(Look::Thing, intent).with([picture, caption]).justify(JustifyContent::FlexEnd).style(
        |node| {
            node.flex_direction = FlexDirection::Column;
            node.row_gap = px(3);
        },
    )
}
