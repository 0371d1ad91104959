//! The set phrases, which are all that players can say to each other.

use bevy::prelude::*;

use crate::app::play::Rules;
use crate::app::shell::{Clock, Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Key, Look, Sheet, Type, Ui, control, key_cap, toggle};
use crate::app::words::say;
use crate::host::{Phrase, Request};
use crate::store::Toggle;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Say(pub Phrase);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Phrases)).in_set(Stage::Describe))
        .add_observer(speak);
}

pub(super) fn phrase_key(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Hello => "phrase-hello",
        Phrase::GoodLuck => "phrase-good-luck",
        Phrase::WellPlayed => "phrase-well-played",
        Phrase::Thanks => "phrase-thanks",
        Phrase::Oops => "phrase-oops",
        Phrase::Ouch => "phrase-ouch",
        Phrase::Laugh => "phrase-laugh",
        Phrase::Moment => "phrase-moment",
        Phrase::YourTurn => "phrase-your-turn",
        Phrase::GoodGame => "phrase-good-game",
    }
}

fn speak(say: On<Say>, mut commands: Commands, mut rules: ResMut<Rules>, clock: Res<Clock>) {
    rules.ask(Request::Say(say.0), &clock);
    commands.trigger(Nav::Drop(Dialog::Phrases));
}

fn describe(mut ui: Ui, rules: Res<Rules>) {
    let mut buttons = (1..).zip(Phrase::ALL).map(|(number, phrase): (u8, _)| {
        let label = El::prose(say!(ui, phrase_key(phrase)), Type::Body).grow();
        let button = control(Look::Plain, Say(phrase)).pad(10.0, 2.0).min_height(42.0);
        button.key(Key::Digit(number % 10)).with([key_cap(number % 10), label])
    });
    let first = El::column(6.0).grow().with(buttons.by_ref().take(Phrase::ALL.len() / 2));
    let columns = El::row(8.0).with([first, El::column(6.0).grow().with(buttons)]);
    let mute = rules.is_with_friends().then(|| {
        let which = Toggle::MutePhrases;
        toggle(say!(ui, "mute-phrases"), ui.preferences.is_on(which), ui.preferences.flip(which))
    });
    Sheet::new(say!(ui, "phrases"), 560.0, [columns].into_iter().chain(mute)).show(&mut ui);
}
