//! The keys, as a page of notes.

use bevy::prelude::*;

use self::Cap::{Fixed, Named};
use super::things::{faces, fan};
use crate::app::art::palette::{INK, RED_INK, RULED};
use crate::app::shell::{Dialog, Nav, ShowLog, Stage, in_dialog};
use crate::app::widgets::{El, Frame, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::{Words, say};
use crate::rules::Suit;

/// The hand under which the keys that play it are drawn.
const HAND: [(u8, Suit); 4] =
    [(5, Suit::Cups), (7, Suit::Coins), (11, Suit::Clubs), (12, Suit::Swords)];
const CARD_WIDTH: f32 = 66.0;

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

const PLAYING: &[Shortcut] = &[
    Shortcut { caps: &[Named("key-arrows"), Named("key-enter")], about: "help-choose" },
    Shortcut { caps: &[Named("key-backspace")], about: "help-take-back" },
    Shortcut { caps: &[Fixed("R")], about: "help-announce" },
];

const AT_THE_TABLE: &[Shortcut] = &[
    Shortcut { caps: &[Fixed("X"), Fixed("C")], about: "help-challenge" },
    Shortcut { caps: &[Fixed("1"), Fixed("…"), Fixed("0")], about: "help-picker" },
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
    Shortcut { caps: &[Fixed("Ctrl+Q")], about: "quit" },
    Shortcut { caps: &[Fixed("F1")], about: "help" },
    Shortcut { caps: &[Named("key-arrows")], about: "help-replay-step" },
    Shortcut { caps: &[Fixed("PgUp"), Fixed("PgDn")], about: "help-replay-award" },
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Help)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui) {
    let notes = |shortcuts: &[Shortcut]| -> Vec<El> {
        shortcuts.iter().map(|shortcut| note(&ui, shortcut)).collect()
    };
    let columns = [
        column(&ui, "help-playing").with([hand(&ui)]).with(notes(PLAYING)),
        column(&ui, "help-at-the-table").with(notes(AT_THE_TABLE)),
        column(&ui, "help-elsewhere").with(notes(ELSEWHERE)),
    ];
    let body = El::row(26.0).align(AlignItems::FlexStart).with(columns);
    let buttons = [
        button(Look::Ink, say!(ui, "help-show-log"), ShowLog),
        El::spacer(),
        button(Look::Ink, say!(ui, "rules"), Nav::Open(Dialog::Reference(0))),
        main_button(say!(ui, "back"), Nav::Close),
    ];
    let sheet = Sheet::new(say!(ui, "help"), 1100.0, [body]);
    sheet.framed(Frame::Notebook).footer(buttons).show(&mut ui);
}

fn column(words: &Words, heading: &str) -> El {
    let heading = El::prose(say!(words, heading), TextStyle::Strong).ink(RED_INK);
    El::column(6.0).grow().with([heading, El::row(0.0).height(2.0).filled(RULED, 1.0)])
}

/// Four cards, each over the key that plays it.
fn hand(words: &Words) -> El {
    let cards = faces(&HAND).into_iter().zip(1..).map(|(card, number): (_, u8)| {
        let card = fan(vec![card], CARD_WIDTH);
        let parts = [card, key(&number.to_string())];
        El::column(6.0).centred().width(CARD_WIDTH).with(parts)
    });
    let cards = El::row(8.0).centred().unmirrored().spoken("1 2 3 4").with(cards);
    let about = El::prose(say!(words, "help-play"), TextStyle::Small).centred();
    El::column(4.0).pad(0.0, 4.0).with([cards, about])
}

fn note(words: &Words, shortcut: &Shortcut) -> El {
    let label = |cap: &Cap| match *cap {
        Fixed(text) => text.to_owned(),
        Named(key) => say!(words, key),
    };
    let labels: Vec<_> = shortcut.caps.iter().map(label).collect();
    let keys = labels.iter().map(|label| key(label));
    let keys = El::row(3.0).unshrinkable().unmirrored().with(keys).spoken(labels.join(" "));
    let about = El::prose(say!(words, shortcut.about), TextStyle::Small).grow();
    El::row(10.0).min_height(46.0).with([keys, about])
}

/// A key as it stands on a keyboard.
fn key(label: &str) -> El {
    El::row(0.0)
        .centred()
        .pad(6.0, 1.0)
        .filled(Color::WHITE, 7.0)
        .edged(INK, 2.0)
        .style(|node| {
            node.min_width = px(30);
            node.border.bottom = px(5);
        })
        .with([El::label(label, TextStyle::Small)])
}
