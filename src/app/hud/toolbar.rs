//! The row of buttons in the table's corner.

use bevy::prelude::*;

use crate::app::shell::{Dialog, Nav, Stage, TableKind, at_table};
use crate::app::table::{Layout, Scene};
use crate::app::widgets::{El, Intent, Look, Panel, Ui, icon_button, plate};
use crate::app::words::say;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, scene: Res<Scene>, layout: Res<Layout>, kind: Res<TableKind>) {
    let tool =
        |icon, tip, intent: Intent| icon_button(Look::Quiet, icon, intent).tip(say!(ui, tip));
    let open = |dialog| Intent::from(Nav::Open(dialog));
    let flip = |toggle| Intent::from(ui.preferences.flip(toggle));

    let is_match = kind.is_match();
    let has_sound = !ui.preferences.is_on(Toggle::Muted);
    let sound_icon = if has_sound { "sound" } else { "muted" };
    // Only a match has the list of moves as a panel.
    let show_moves = if is_match { flip(Toggle::Log) } else { open(Dialog::Log) };
    let show_last_capture = Intent::when(scene.last_capture.is_some(), open(Dialog::LastCapture));

    let mut tools = Vec::new();
    if is_match {
        tools.push(tool("talk", "tip-phrases", open(Dialog::Phrases)).key('t'));
    }
    tools.extend([
        tool("eye", "tip-last-capture", show_last_capture).key('v'),
        tool("log", "tip-log", show_moves).key('l'),
        tool(sound_icon, "tip-mute", flip(Toggle::Muted)).checked(has_sound),
        tool("help", "tip-help", open(Dialog::Help)),
        tool("menu", "tip-pause", open(Dialog::Pause)).key(KeyCode::Escape),
    ]);
    let bar = plate(El::row(4.0).pad(4.0, 3.0)).with(tools);
    let corner = El::row(0.0).justify(JustifyContent::FlexEnd).at(layout.toolbar());
    ui.show(Panel::Toolbar, [corner.with([bar])]);
}
