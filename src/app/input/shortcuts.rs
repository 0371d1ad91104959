//! The keys that work on every screen.

use bevy::prelude::*;

use super::keys::KeyPress;
use crate::app::shell::{Dialog, Dialogs, Nav, Preferences};
use crate::app::widgets::Key;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_observer(use_key);
}

fn use_key(
    press: On<KeyPress>,
    mut commands: Commands,
    (preferences, dialogs): (Res<Preferences>, Res<Dialogs>),
) {
    match (press.key, press.command) {
        (Key::Code(KeyCode::F1), _) if dialogs.top() == Some(Dialog::Help) => {
            commands.trigger(Nav::Close);
        }
        (Key::Code(KeyCode::F1), _) => commands.trigger(Nav::Open(Dialog::Help)),
        // A Mac's F11 belongs to the desktop.
        (Key::Code(KeyCode::F11), _) | (Key::Letter('f'), true) => {
            commands.trigger(preferences.flip(Toggle::FullScreen));
        }
        (Key::Letter('m'), false) => commands.trigger(preferences.flip(Toggle::Muted)),
        // The key at Q's place may well be another keyboard's A.
        (Key::Letter('q'), true) if press.is_printed => commands.trigger(Nav::Quit),
        _ => {}
    }
}
