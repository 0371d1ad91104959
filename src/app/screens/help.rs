//! The list of keys.

use bevy::prelude::*;

use self::Cap::{Fixed, Named};
use crate::app::shell::{Dialog, Nav, ShowLog, Stage, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, button, key_cap, main_button};
use crate::app::words::{Words, say};

/// What is written on a key.
#[derive(Clone, Copy)]
enum Cap {
    /// The same in every language.
    Fixed(&'static str),
    /// The key of the message that names it.
    Named(&'static str),
}

struct Shortcut {
    caps: &'static [Cap],
    /// The key of the message that says what it does.
    about: &'static str,
}

const IN_PLAY: &[Shortcut] = &[
    Shortcut { caps: &[Fixed("1"), Fixed("2"), Fixed("3"), Fixed("4")], about: "help-play" },
    Shortcut { caps: &[Named("key-arrows"), Named("key-enter")], about: "help-choose" },
    Shortcut { caps: &[Fixed("R")], about: "help-announce" },
    Shortcut { caps: &[Fixed("X"), Fixed("C")], about: "help-challenge" },
    Shortcut { caps: &[Fixed("H")], about: "help-hint" },
    Shortcut { caps: &[Named("key-space")], about: "help-hurry" },
    Shortcut { caps: &[Fixed("V")], about: "help-last-capture" },
    Shortcut { caps: &[Fixed("L")], about: "help-log" },
    Shortcut { caps: &[Fixed("T")], about: "phrases" },
    Shortcut {
        caps: &[Fixed("A"), Fixed("B"), Fixed("S"), Fixed("W"), Fixed("N")],
        about: "help-read",
    },
];

const ELSEWHERE: &[Shortcut] = &[
    Shortcut { caps: &[Named("key-escape")], about: "help-pause" },
    Shortcut { caps: &[Fixed("Tab"), Named("key-enter")], about: "help-buttons" },
    Shortcut { caps: &[Fixed("M")], about: "help-mute" },
    Shortcut { caps: &[Fixed("F11")], about: "help-full-screen" },
    Shortcut { caps: &[Fixed("F1")], about: "help" },
    Shortcut { caps: &[Named("key-arrows")], about: "help-replay-step" },
    Shortcut { caps: &[Fixed("PgUp"), Fixed("PgDn")], about: "help-replay-award" },
    Shortcut { caps: &[Fixed("1"), Fixed("…"), Fixed("0")], about: "help-picker" },
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Help)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui) {
    let columns = [IN_PLAY, ELSEWHERE].map(|shortcuts| {
        El::column(6.0).grow().with(shortcuts.iter().map(|shortcut| shortcut_row(&ui, shortcut)))
    });
    let body = El::row(28.0).align(AlignItems::FlexStart).with(columns);
    let buttons = [
        button(Look::Plain, say!(ui, "help-show-log"), ShowLog),
        El::spacer(),
        button(Look::Plain, say!(ui, "rules"), Nav::Open(Dialog::Reference(0))),
        main_button(say!(ui, "back"), Nav::Close),
    ];
    Sheet::new(say!(ui, "help"), 980.0, [body]).footer(buttons).show(&mut ui);
}

fn shortcut_row(words: &Words, shortcut: &Shortcut) -> El {
    let label = |cap: &Cap| match *cap {
        Fixed(text) => text.to_owned(),
        Named(key) => say!(words, key),
    };
    let labels: Vec<_> = shortcut.caps.iter().map(label).collect();
    let caps = El::row(4.0).unmirrored().with(labels.iter().map(key_cap)).spoken(labels.join(" "));
    let about = El::prose(say!(words, shortcut.about), TextStyle::Small).grow();
    El::row(12.0).min_height(44.0).with([El::row(0.0).width(190.0).with([caps]), about])
}
