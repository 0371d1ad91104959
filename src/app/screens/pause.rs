//! The pause menu, and the list of keys.

use bevy::prelude::*;

use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, Nav, SaveState, SaveStatus, Screen, Stage};
use crate::app::widgets::{El, Look, Sheet, Type, Ui, button, key_cap, main_button};
use crate::app::words::{Words, say};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GiveUp;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe)).add_observer(give_up);
}

fn give_up(_: On<GiveUp>, mut commands: Commands, mut rules: ResMut<Rules>) {
    rules.give_up();
    commands.trigger(Nav::Go(Screen::Match));
}

fn describe(
    mut ui: Ui,
    (dialogs, screen): (Res<Dialogs>, Res<State<Screen>>),
    (rules, status): (Res<Rules>, Res<SaveStatus>),
) {
    let sheet = match dialogs.top() {
        Some(Dialog::Pause) => pause(&ui, *screen.get(), &rules, status.state()),
        Some(Dialog::GiveUp) => {
            let body = [El::prose(say!(ui, "give-up-about"), Type::Body).centred()];
            let buttons = [
                button(Look::Plain, say!(ui, "give-up"), GiveUp),
                main_button(say!(ui, "continue"), Nav::Close),
            ];
            Sheet::new(say!(ui, "give-up"), 520.0, body).footer(buttons)
        }
        Some(Dialog::Help) => help(&ui),
        _ => return,
    };
    sheet.show(&mut ui);
}

fn pause(words: &Words, screen: Screen, rules: &Rules, saved: SaveState) -> Sheet {
    let plain = |key, nav| button(Look::Plain, say!(words, key), nav);
    let mut entries = vec![
        main_button(say!(words, "continue"), Nav::Close),
        plain("rules", Nav::Open(Dialog::Reference(0))),
        plain("help", Nav::Open(Dialog::Help)),
        plain("settings", Nav::Open(Dialog::Settings)),
    ];
    if rules.is_with_friends() {
        entries.push(plain("leave-table", Nav::Open(Dialog::Leave)));
        entries.push(El::prose(say!(words, "pause-friends"), Type::Small).muted().centred());
        return Sheet::new(say!(words, "pause-menu"), 420.0, entries);
    }
    let can_give_up = rules.can_be_continued() && rules.is_playing();
    entries.extend(can_give_up.then(|| plain("give-up", Nav::Open(Dialog::GiveUp))));
    entries.extend([
        match screen {
            Screen::Puzzle => plain("puzzles", Nav::Open(Dialog::Today)),
            Screen::Lesson => plain("learn", Nav::Open(Dialog::Lessons)),
            Screen::Replay => plain("history", Nav::Open(Dialog::History)),
            _ => plain("menu-setup", Nav::Open(Dialog::Setup)),
        },
        plain("main-menu", Nav::Go(Screen::Menu)),
    ]);
    let key = if saved == SaveState::Failed { "pause-unsaved" } else { "pause-saved" };
    let note = || El::prose(say!(words, key), Type::Small).muted().centred();
    entries.extend(rules.can_be_continued().then(note));
    Sheet::new(say!(words, "pause"), 420.0, entries)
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
