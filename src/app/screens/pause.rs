//! The pause menu, and the list of keys.

use bevy::prelude::*;

use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, Intent, Screen, Stage};
use crate::app::theme::widgets::{button, dialog, footer, key_cap, main_button};
use crate::app::theme::{El, Look, Panel, Type, Ui, Words, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, (dialogs, screen, rules): (Res<Dialogs>, Res<State<Screen>>, Res<Rules>)) {
    let shown = match dialogs.top() {
        Some(Dialog::Pause) => pause(&ui, *screen.get(), &rules),
        Some(Dialog::Help) => help(&ui),
        _ => return,
    };
    ui.show(Panel::Dialog, [shown]);
}

fn pause(words: &Words, screen: Screen, rules: &Rules) -> El {
    let plain = |key, intent| button(Look::Plain, say!(words, key), intent);
    let mut entries = vec![
        main_button(say!(words, "continue"), Intent::Close),
        plain("rules", Intent::Open(Dialog::Reference(0))),
        plain("help", Intent::Open(Dialog::Help)),
        plain("settings", Intent::Open(Dialog::Settings)),
        match screen {
            Screen::Lesson => plain("learn", Intent::Open(Dialog::Lessons)),
            Screen::Replay => plain("history", Intent::Open(Dialog::History(0))),
            _ => plain("menu-setup", Intent::Open(Dialog::Setup)),
        },
        plain("main-menu", Intent::Go(Screen::Menu)),
    ];
    let key = if rules.is_only_in_memory() { "pause-unsaved" } else { "pause-saved" };
    let saved = || El::prose(say!(words, key), Type::Small).muted().centred();
    entries.extend((screen == Screen::Match).then(saved));
    dialog(say!(words, "pause"), 420.0, Intent::Close, entries)
}

fn help(words: &Words) -> El {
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
    let column = |rows: [(Vec<String>, &str); 8]| {
        El::column(6.0).grow().with(rows.map(|(keys, about)| {
            let keys = El::row(4.0).unmirrored().with(keys.into_iter().map(key_cap));
            let about = El::prose(say!(words, about), Type::Small).grow();
            El::row(12.0).min_height(44.0).with([El::row(0.0).width(160.0).with([keys]), about])
        }))
    };
    let buttons = footer([
        button(Look::Plain, say!(words, "rules"), Intent::Open(Dialog::Reference(0))),
        main_button(say!(words, "back"), Intent::Close),
    ]);
    let columns = El::row(28.0).align(AlignItems::FlexStart).with([table, anywhere].map(column));
    dialog(say!(words, "help"), 980.0, Intent::Close, [columns, buttons])
}
