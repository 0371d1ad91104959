//! The pause, on the café's menu card.

use bevy::prelude::*;

use crate::app::art::Prop;
use crate::app::art::palette::{FADED_INK, RED_INK, RULED};
use crate::app::hud::table_tools;
use crate::app::play::{Friends, FriendsAction, Rules};
use crate::app::shell::{
    Dialog, Nav, PlayedBy, SaveState, SaveStatus, Screen, Stage, TableKind, in_dialog,
};
use crate::app::table::Scene;
use crate::app::widgets::{El, Frame, Intent, Look, Sheet, TextStyle, Ui, control, main_button};
use crate::app::words::{Words, say};
use crate::net::GuestRequest;
use crate::net::Lobby;

const TEA: Prop = Prop::new("tea-break", 220, 130);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeBreak;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Pause)).in_set(Stage::Describe))
        .add_observer(take_break);
}

fn take_break(_: On<TakeBreak>, mut commands: Commands) {
    commands.trigger(FriendsAction::Guest(GuestRequest::Break(true)));
    commands.trigger(Nav::Close);
}

fn describe(
    mut ui: Ui,
    kind: Res<TableKind>,
    rules: Res<Rules>,
    scene: Res<Scene>,
    status: Res<SaveStatus>,
    friends: Res<Friends>,
) {
    let mut lines = vec![
        line(&ui, "rules", "book", Nav::Open(Dialog::Reference(0))),
        line(&ui, "help", "help", Nav::Open(Dialog::Help)),
        line(&ui, "settings", "gear", Nav::Open(Dialog::Settings)),
    ];
    let title = if kind.is_with_friends() {
        lines.push(line(&ui, "people", "friends", Nav::Open(Dialog::People)));
        let has_breaks = friends.table.lobby.as_ref().is_some_and(Lobby::has_evening);
        if has_breaks && kind.is_playing() {
            lines.push(line(&ui, "break-take", "stand-in", TakeBreak));
        }
        lines.push(line(&ui, "leave-table", "exit", Nav::Open(Dialog::Leave)));
        lines.push(footnote(&ui, "pause-friends"));
        "pause-menu"
    } else {
        lines.extend(ways_out(&ui, *kind, &rules, status.state()));
        "pause"
    };
    let body = [
        main_button(say!(ui, "continue"), Nav::Close),
        table_tools(&ui, &scene, *kind),
        El::column(0.0).with(lines),
    ];
    Sheet::new(say!(ui, title), 420.0, body).framed(Frame::Card(TEA)).show(&mut ui);
}

/// The ways to leave a table at which nobody else is waiting.
fn ways_out(words: &Words, kind: TableKind, rules: &Rules, saved: SaveState) -> Vec<El> {
    let mut lines = Vec::new();
    let can_be_continued = rules.can_be_continued(kind);
    // The daily deck is scored by its lead, which giving up would keep.
    if can_be_continued && kind == TableKind::Alone(PlayedBy::Person) {
        lines.push(line(words, "give-up", "close", Nav::Open(Dialog::GiveUp)));
    }
    lines.push(match kind {
        TableKind::Puzzle | TableKind::Solution => {
            line(words, "puzzles", "hint", Nav::Open(Dialog::Puzzles))
        }
        TableKind::Lesson => line(words, "learn", "cards", Nav::Open(Dialog::Lessons)),
        TableKind::Workshop { .. } => line(words, "workshop", "tools", Nav::Open(Dialog::Workshop)),
        TableKind::Replay => line(words, "history", "chart", Nav::Open(Dialog::History)),
        _ => line(words, "menu-setup", "cards", Nav::MenuWith(Dialog::Setup)),
    });
    lines.push(line(words, "main-menu", "exit", Nav::Go(Screen::Menu)));
    if can_be_continued {
        let key = if saved == SaveState::Failed { "pause-unsaved" } else { "pause-saved" };
        lines.push(footnote(words, key));
    }
    lines
}

/// A name, and a rule that leads to an icon where a menu has the price.
fn line(words: &Words, key: &str, icon: &'static str, intent: impl Into<Intent>) -> El {
    let leader = El::row(0.0).grow().height(2.0).filled(RULED, 1.0).moved(Vec2::Y * 6.0);
    control(Look::QuietInk, intent).pad(12.0, 2.0).min_height(44.0).with([
        El::label(say!(words, key), TextStyle::Strong),
        leader,
        El::icon(icon, 22.0).ink(RED_INK),
    ])
}

fn footnote(words: &Words, key: &str) -> El {
    let text = El::prose(say!(words, key), TextStyle::Small).ink(FADED_INK).centred();
    text.style(|node| node.margin.top = px(8))
}
