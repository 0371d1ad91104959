//! The set phrases, which are all that players can say to each other.

use bevy::prelude::*;

use crate::app::play::{Friends, FriendsAction, SendRequest};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Key, Look, Sheet, TextStyle, Ui, control, key_cap, toggle};
use crate::app::words::say;
use crate::host::{Phrase, Request};
use crate::store::Toggle;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Say(pub Phrase);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Phrases)).in_set(Stage::Describe))
        .add_observer(speak);
}

pub fn phrase_key(phrase: Phrase) -> &'static str {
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

fn speak(say: On<Say>, mut commands: Commands, friends: Res<Friends>) {
    // In the lobby no table is set.
    if friends.is_at_a_table() {
        commands.trigger(FriendsAction::Say(say.0));
    } else {
        commands.trigger(SendRequest(Request::Say(say.0)));
    }
    commands.trigger(Nav::Drop(Dialog::Phrases));
    commands.trigger(Nav::Drop(Dialog::Pause));
}

fn describe(mut ui: Ui, friends: Res<Friends>) {
    let mut left: Vec<El> =
        (1..).zip(Phrase::ALL).map(|(number, phrase)| phrase_button(&ui, phrase, number)).collect();
    let right = left.split_off(left.len() / 2);
    let columns = [left, right].map(|buttons| El::column(6.0).grow().with(buttons));

    let mut body = vec![El::row(8.0).with(columns)];
    if friends.is_at_a_table() {
        let is_muted = ui.preferences.is_on(Toggle::MutePhrases);
        let flip = ui.preferences.flip(Toggle::MutePhrases);
        body.push(toggle(say!(ui, "mute-phrases"), is_muted, flip));
    }
    Sheet::new(say!(ui, "phrases"), 560.0, body).show(&mut ui);
}

/// The ten phrases lie on the keyboard's ten digits, from 1 to 0.
fn phrase_button(ui: &Ui, phrase: Phrase, number: u8) -> El {
    let digit = number % 10;
    let label = El::prose(say!(ui, phrase_key(phrase)), TextStyle::Body).grow();
    control(Look::Plain, Say(phrase))
        .pad(10.0, 2.0)
        .min_height(42.0)
        .key(Key::Digit(digit))
        .with([key_cap(digit), label])
}
