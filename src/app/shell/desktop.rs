//! What the game asks of the desktop round it.

use std::path::Path;

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::notices::{Notice, Notices};

/// Puts text on the clipboard, and tells the player how that went.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyText(pub String);

/// What stands in for the desktop where the game must not touch the real one.
#[derive(Resource, Default)]
pub struct Pretend {
    pub clipboard: String,
    pub opened: Vec<std::path::PathBuf>,
}

#[derive(SystemParam)]
pub struct Desktop<'w> {
    clipboard: ResMut<'w, Clipboard>,
    pretend: Option<ResMut<'w, Pretend>>,
}

impl Desktop<'_> {
    /// Whether the clipboard took the text.
    pub fn copy(&mut self, text: String) -> bool {
        match &mut self.pretend {
            Some(pretend) => pretend.clipboard = text,
            None => return self.clipboard.set_text(text).is_ok(),
        }
        true
    }

    /// The clipboard's text, which is empty if it holds none.
    pub fn paste(&mut self) -> String {
        match &self.pretend {
            Some(pretend) => pretend.clipboard.clone(),
            None => {
                self.clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
            }
        }
    }

    /// Shows a folder, if the desktop can.
    pub fn open(&mut self, path: &Path) {
        match &mut self.pretend {
            Some(pretend) => pretend.opened.push(path.to_owned()),
            None => drop(open::that_detached(path)),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(copy);
}

fn copy(text: On<CopyText>, mut desktop: Desktop, mut notices: ResMut<Notices>) {
    notices.post(if desktop.copy(text.0.clone()) { Notice::Copied } else { Notice::NoClipboard });
}
