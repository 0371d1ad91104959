//! The pause menu.

use bevy::prelude::*;

use crate::app::hud::table_tools;
use crate::app::play::Rules;
use crate::app::shell::{
    Dialog, Nav, PlayedBy, SaveState, SaveStatus, Screen, Stage, TableKind, in_dialog,
};
use crate::app::table::Scene;
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::{Words, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Pause)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    kind: Res<TableKind>,
    rules: Res<Rules>,
    scene: Res<Scene>,
    status: Res<SaveStatus>,
) {
    let mut entries = vec![
        main_button(say!(ui, "continue"), Nav::Close),
        table_tools(&ui, &scene, *kind),
        dialog_button(&ui, "rules", Dialog::Reference(0)),
        dialog_button(&ui, "help", Dialog::Help),
        dialog_button(&ui, "settings", Dialog::Settings),
    ];
    let title = if kind.is_with_friends() {
        entries.push(dialog_button(&ui, "leave-table", Dialog::Leave));
        entries.push(footnote(&ui, "pause-friends"));
        "pause-menu"
    } else {
        entries.extend(ways_out(&ui, *kind, &rules, status.state()));
        "pause"
    };
    Sheet::new(say!(ui, title), 420.0, entries).show(&mut ui);
}

/// The ways to leave a table at which nobody else is waiting.
fn ways_out(words: &Words, kind: TableKind, rules: &Rules, saved: SaveState) -> Vec<El> {
    let mut entries = Vec::new();
    let can_be_continued = rules.can_be_continued(kind);
    // The daily deck is scored by its lead, which giving up would keep.
    if can_be_continued && kind == TableKind::Alone(PlayedBy::Person) {
        entries.push(dialog_button(words, "give-up", Dialog::GiveUp));
    }
    entries.push(match kind {
        TableKind::Puzzle => dialog_button(words, "puzzles", Dialog::Today),
        TableKind::Lesson => dialog_button(words, "learn", Dialog::Lessons),
        TableKind::Replay => dialog_button(words, "history", Dialog::History),
        _ => dialog_button(words, "menu-setup", Dialog::Setup),
    });
    entries.push(button(Look::Plain, say!(words, "main-menu"), Nav::Go(Screen::Menu)));
    if can_be_continued {
        let key = if saved == SaveState::Failed { "pause-unsaved" } else { "pause-saved" };
        entries.push(footnote(words, key));
    }
    entries
}

fn dialog_button(words: &Words, key: &str, dialog: Dialog) -> El {
    button(Look::Plain, say!(words, key), Nav::Open(dialog))
}

fn footnote(words: &Words, key: &str) -> El {
    El::prose(say!(words, key), TextStyle::Small).muted().centred()
}
