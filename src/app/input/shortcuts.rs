//! The keys that work on every screen.

use bevy::prelude::*;

use super::keys::KeyPress;
use crate::app::shell::{Dialog, Dialogs, Nav, Preferences};
use crate::app::widgets::Key;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_observer(use_global_shortcut);
}

fn use_global_shortcut(
    press: On<KeyPress>,
    mut commands: Commands,
    preferences: Res<Preferences>,
    dialogs: Res<Dialogs>,
) {
    match press.key {
        Key::Code(KeyCode::F1) => {
            let is_help_open = dialogs.top() == Some(Dialog::Help);
            commands.trigger(if is_help_open { Nav::Close } else { Nav::Open(Dialog::Help) });
        }
        Key::Code(KeyCode::F11) => commands.trigger(preferences.flip(Toggle::FullScreen)),
        // A Mac's F11 belongs to the desktop.
        Key::Letter('f') if press.command => commands.trigger(preferences.flip(Toggle::FullScreen)),
        Key::Letter('m') if !press.command => commands.trigger(preferences.flip(Toggle::Muted)),
        // Only a printed Q quits, since the key at Q's place is an AZERTY keyboard's A.
        Key::Letter('q') if press.command && press.is_printed => commands.trigger(Nav::Quit),
        _ => {}
    }
}
