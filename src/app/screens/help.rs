//! The list of keys.

use bevy::prelude::*;

use crate::app::shell::{Dialog, Dialogs, Nav, Stage};
use crate::app::widgets::{El, Look, Sheet, Type, Ui, button, key_cap, main_button};
use crate::app::words::{Words, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, dialogs: Res<Dialogs>) {
    if dialogs.top() == Some(Dialog::Help) {
        help(&ui).show(&mut ui);
    }
}

fn help(words: &Words) -> Sheet {
    let named = |key| say!(words, key);
    let caps = |keys: &str| keys.split(' ').map(String::from).collect::<Vec<_>>();
    let table = [
        (caps("1 2 3 4"), "help-play"),
        (vec![named("key-arrows"), named("key-enter")], "help-choose"),
        (caps("R"), "help-announce"),
        (caps("X C"), "help-challenge"),
        (caps("H"), "help-hint"),
        (vec![named("key-space")], "help-hurry"),
        (caps("V"), "help-last-capture"),
        (caps("L"), "help-log"),
        (caps("T"), "phrases"),
        (caps("A B S W N"), "help-read"),
    ];
    let anywhere = [
        (vec![named("key-escape")], "help-pause"),
        (vec!["Tab".into(), named("key-enter")], "help-buttons"),
        (caps("M"), "help-mute"),
        (caps("F11"), "help-full-screen"),
        (caps("F1"), "help"),
        (vec![named("key-arrows")], "help-replay-step"),
        (caps("PgUp PgDn"), "help-replay-award"),
        (caps("1 … 0"), "help-picker"),
    ];
    let column = |rows: &[(Vec<String>, &str)]| {
        El::column(6.0).grow().with(rows.iter().map(|(keys, about)| {
            let keys =
                El::row(4.0).unmirrored().with(keys.iter().map(key_cap)).spoken(keys.join(" "));
            let about = El::prose(say!(words, about), Type::Small).grow();
            El::row(12.0).min_height(44.0).with([El::row(0.0).width(190.0).with([keys]), about])
        }))
    };
    let buttons = [
        button(Look::Plain, say!(words, "rules"), Nav::Open(Dialog::Reference(0))),
        main_button(say!(words, "back"), Nav::Close),
    ];
    let columns =
        El::row(28.0).align(AlignItems::FlexStart).with([&table[..], &anywhere].map(column));
    Sheet::new(say!(words, "help"), 980.0, [columns]).footer(buttons)
}
