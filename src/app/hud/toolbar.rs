//! The row of buttons in the table's corner, and the keys that work everywhere.

use bevy::prelude::*;

use crate::app::shell::{Dialog, Dialogs, Intent, Preferences, Screen, Stage};
use crate::app::table::{Layout, Scene, at_table};
use crate::app::theme::widgets::{icon_button, plate};
use crate::app::theme::{El, Key, KeyPress, Look, Panel, Ui, say};
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe))
        .add_observer(use_global_key);
}

fn describe(
    mut ui: Ui,
    (scene, layout): (Res<Scene>, Res<Layout>),
    (preferences, screen): (Res<Preferences>, Res<State<Screen>>),
) {
    let tool = |icon, tip, intent: Option<Intent>| {
        icon_button(Look::Quiet, icon, intent).tip(say!(ui, tip))
    };
    let open = |dialog| Some(Intent::Open(dialog));
    let speaker = if preferences.is_on(Toggle::Muted) { "muted" } else { "sound" };
    let log = (*screen != Screen::Replay).then(|| preferences.flip(Toggle::Log));
    let tools = plate(El::row(4.0).pad(4.0, 3.0)).with([
        tool("eye", "tip-last-capture", scene.last_capture.and(open(Dialog::LastCapture))).key('v'),
        tool("log", "tip-log", log.or(open(Dialog::Log(0)))).key('l'),
        tool(speaker, "tip-mute", Some(preferences.flip(Toggle::Muted))),
        tool("help", "tip-help", open(Dialog::Help)),
        tool("menu", "tip-pause", open(Dialog::Pause)).key(KeyCode::Escape),
    ]);
    let corner = El::row(0.0).justify(JustifyContent::FlexEnd).at(layout.toolbar());
    ui.show(Panel::Toolbar, [corner.with([tools])]);
}

fn use_global_key(
    press: On<KeyPress>,
    mut commands: Commands,
    (preferences, dialogs): (Res<Preferences>, Res<Dialogs>),
) {
    commands.trigger(match (press.key, press.command) {
        (Key::Code(KeyCode::F1), _) if dialogs.top() == Some(Dialog::Help) => Intent::Close,
        (Key::Code(KeyCode::F1), _) => Intent::Open(Dialog::Help),
        // A Mac's F11 belongs to the desktop.
        (Key::Code(KeyCode::F11), _) | (Key::Letter('f'), true) => {
            preferences.flip(Toggle::FullScreen)
        }
        (Key::Letter('m'), false) => preferences.flip(Toggle::Muted),
        (Key::Letter('q'), true) => Intent::Quit,
        _ => return,
    });
}
