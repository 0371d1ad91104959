//! The pause menu.

use bevy::prelude::*;

use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, Nav, SaveState, SaveStatus, Screen, Stage};
use crate::app::widgets::{El, Look, Sheet, Type, Ui, button, main_button};
use crate::app::words::{Words, say};
use crate::notation::Occasion;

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
    // The daily deck is scored by its lead, which giving up would keep.
    let is_daily = matches!(rules.terms().occasion, Some(Occasion::Daily(_)));
    let can_give_up = rules.can_be_continued() && rules.is_playing() && !is_daily;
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
