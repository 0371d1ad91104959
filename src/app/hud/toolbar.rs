//! The row of buttons in the table's corner.

use bevy::prelude::*;

use crate::app::shell::{Dialog, Nav, Screen, Stage};
use crate::app::table::{Layout, Scene, at_table};
use crate::app::widgets::{El, Intent, Look, Panel, Ui, icon_button, plate};
use crate::app::words::say;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, (scene, layout, screen): (Res<Scene>, Res<Layout>, Res<State<Screen>>)) {
    let tool =
        |icon, tip, intent: Intent| icon_button(Look::Quiet, icon, intent).tip(say!(ui, tip));
    let open = |dialog| Intent::from(Nav::Open(dialog));
    let speaker = if ui.preferences.is_on(Toggle::Muted) { "muted" } else { "sound" };
    let log = if *screen == Screen::Match {
        ui.preferences.flip(Toggle::Log).into()
    } else {
        open(Dialog::Log)
    };
    let last_capture = Intent::when(scene.last_capture.is_some(), open(Dialog::LastCapture));
    let talk = (*screen == Screen::Match)
        .then(|| tool("talk", "tip-phrases", open(Dialog::Phrases)).key('t'));
    let tools = plate(El::row(4.0).pad(4.0, 3.0)).with(talk).with([
        tool("eye", "tip-last-capture", last_capture).key('v'),
        tool("log", "tip-log", log).key('l'),
        tool(speaker, "tip-mute", ui.preferences.flip(Toggle::Muted).into())
            .checked(speaker == "sound"),
        tool("help", "tip-help", open(Dialog::Help)),
        tool("menu", "tip-pause", open(Dialog::Pause)).key(KeyCode::Escape),
    ]);
    let corner = El::row(0.0).justify(JustifyContent::FlexEnd).at(layout.toolbar());
    ui.show(Panel::Toolbar, [corner.with([tools])]);
}
