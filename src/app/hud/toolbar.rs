//! Help and the menu, in the window's corner, and the table's other tools, which are in that menu.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::input::KeyPress;
use crate::app::shell::{Dialog, Nav, Preferences, Stage, TableKind, at_table, no_dialog};
use crate::app::table::{Layout, Scene};
use crate::app::widgets::{El, Intent, Key, Look, Panel, Ui, icon_button};
use crate::app::words::say;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe))
        .add_observer(use_key.run_if(at_table).run_if(no_dialog));
}

fn describe(mut ui: Ui, layout: Res<Layout>) {
    let tool = |icon, tip, dialog| {
        let button = icon_button(Look::Plain, icon, Nav::Open(dialog));
        button.filled(palette::RAISED, 19.0).tip(say!(ui, tip))
    };
    let tools = [
        tool("help", "tip-help", Dialog::Help),
        tool("menu", "tip-pause", Dialog::Pause).key(KeyCode::Escape),
    ];
    let corner = El::row(6.0).justify(JustifyContent::FlexEnd).at(layout.toolbar());
    ui.show(Panel::Toolbar, [corner.with(tools)]);
}

/// Something that a key does at the table, and a button in its menu.
struct Tool {
    icon: &'static str,
    /// The key of the message that names it.
    name: &'static str,
    key: char,
    intent: Intent,
}

/// Those that can be used now.
fn tools(scene: &Scene, kind: TableKind, preferences: &Preferences) -> Vec<Tool> {
    let open = |dialog| Intent::from(Nav::Open(dialog));
    let mut tools = Vec::new();
    if kind.is_match() && !scene.is_watching {
        tools.push(Tool {
            icon: "talk",
            name: "tip-phrases",
            key: 't',
            intent: open(Dialog::Phrases),
        });
    }
    if scene.last_capture.is_some() {
        let intent = open(Dialog::LastCapture);
        tools.push(Tool { icon: "eye", name: "tip-last-capture", key: 'v', intent });
    }
    // Only a match has the list of moves as a panel.
    let intent =
        if kind.is_match() { preferences.flip(Toggle::Log).into() } else { open(Dialog::Log) };
    tools.push(Tool { icon: "log", name: "tip-log", key: 'l', intent });
    tools
}

/// The tools as a row of buttons, for the table's menu.
pub fn table_tools(ui: &Ui, scene: &Scene, kind: TableKind) -> El {
    let button = |tool: Tool| {
        // In the menu the panel could not be seen to open.
        let intent = if tool.key == 'l' { Nav::Open(Dialog::Log).into() } else { tool.intent };
        icon_button(Look::Ink, tool.icon, intent).key(tool.key).tip(say!(ui, tool.name))
    };
    let has_sound = !ui.preferences.is_on(Toggle::Muted);
    let sound_icon = if has_sound { "sound" } else { "muted" };
    let sound = icon_button(Look::Ink, sound_icon, ui.preferences.flip(Toggle::Muted));
    El::row(10.0)
        .centred()
        .with(tools(scene, kind, &ui.preferences).into_iter().map(button))
        .with([sound.checked(has_sound).tip(say!(ui, "tip-mute"))])
}

fn use_key(
    press: On<KeyPress>,
    mut commands: Commands,
    scene: Res<Scene>,
    kind: Res<TableKind>,
    preferences: Res<Preferences>,
) {
    let is_pressed = |tool: &Tool| press.key == Key::Letter(tool.key) && !press.command;
    if let Some(Tool { intent, .. }) =
        tools(&scene, *kind, &preferences).into_iter().find(is_pressed)
    {
        commands.queue(move |world: &mut World| intent.trigger(world));
    }
}
