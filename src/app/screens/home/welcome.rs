//! The one question of a first launch.

use bevy::prelude::*;

use super::left_off::LeftOff;
use crate::app::art::palette;
use crate::app::play::Begin;
use crate::app::screens::learn::StartLesson;
use crate::app::screens::shared_controls::language_choices;
use crate::app::shell::{Preferences, Set};
use crate::app::widgets::{El, Look, TextStyle, button, control, slate};
use crate::app::words::{Words, say};
use crate::store::{Change, Toggle};

/// An answer to "Do you know Ronda?"
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Welcome {
    Teach,
    Deal,
    LookAround,
}

/// A run condition: the player has done nothing here yet, and has not been asked.
pub fn is_newcomer(left_off: Res<LeftOff>, preferences: Res<Preferences>) -> bool {
    *left_off == LeftOff::NeverPlayed
        && !preferences.is_on(Toggle::Welcomed)
        && preferences.lessons_done.is_empty()
        && preferences.puzzles_done.is_empty()
}

pub fn answer(answer: On<Welcome>, mut commands: Commands) {
    commands.trigger(Set(Change::Toggle(Toggle::Welcomed, true)));
    match *answer {
        Welcome::Teach => commands.trigger(StartLesson(0)),
        Welcome::Deal => commands.trigger(Begin::New),
        Welcome::LookAround => {}
    }
}

pub fn question(words: &Words) -> El {
    let choice = |look, key: &str, answer| {
        let name = El::prose(say!(words, key), TextStyle::Heading).centred();
        let about = El::prose(say!(words, &format!("{key}-about")), TextStyle::Small).centred();
        let text = El::column(0.0).grow().with([name, about]);
        control(look, answer)
            .grow()
            .pad(10.0, 8.0)
            .default_focus(look == Look::Primary)
            .with([text])
    };
    let question = El::prose(say!(words, "welcome-question"), TextStyle::Title).centred();
    let look_around = button(Look::Chalk, say!(words, "welcome-look"), Welcome::LookAround);
    let chalked = El::column(12.0).pad(18.0, 12.0).with([
        question.ink(palette::PALE_SAFFRON),
        El::row(12.0).align(AlignItems::Stretch).with([
            choice(Look::Primary, "welcome-teach", Welcome::Teach),
            choice(Look::Paper, "welcome-deal", Welcome::Deal),
        ]),
        El::row(0.0).centred().with([look_around.key(KeyCode::Escape)]),
    ]);
    let languages = El::row(0.0).centred().grouped(say!(words, "setting-language"));
    El::column(12.0)
        .justify(JustifyContent::Center)
        .with([slate(chalked), languages.with([language_choices(words)])])
}
