//! What the game asks of the desktop round it.

use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::disk::Disk;
use super::notices::{Notice, Notices};
use crate::log;

/// Puts text on the clipboard, and tells the player how that went.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyText(pub String);

/// Opens the log in the desktop's text viewer.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShowLog;

/// What stands in for the desktop where the game must not touch the real one.
#[derive(Resource, Default)]
pub struct FakeDesktop {
    pub clipboard: String,
    pub opened: Vec<PathBuf>,
}

#[derive(SystemParam)]
pub struct Desktop<'w> {
    clipboard: ResMut<'w, Clipboard>,
    fake: Option<ResMut<'w, FakeDesktop>>,
}

impl Desktop<'_> {
    /// Whether the clipboard took the text.
    pub fn copy(&mut self, text: String) -> bool {
        if let Some(fake) = &mut self.fake {
            fake.clipboard = text;
            return true;
        }
        let copied = self.clipboard.set_text(text);
        if let Err(error) = &copied {
            warn!("the clipboard took no text: {error}");
        }
        copied.is_ok()
    }

    /// The clipboard's text, which is empty if it holds none.
    pub fn paste(&mut self) -> String {
        if let Some(fake) = &self.fake {
            return fake.clipboard.clone();
        }
        let fetched = self.clipboard.fetch_text().poll_result();
        fetched.and_then(Result::ok).unwrap_or_default()
    }

    /// Shows a folder or a file, if the desktop can.
    pub fn open(&mut self, path: &Path) {
        if let Some(fake) = &mut self.fake {
            fake.opened.push(path.to_owned());
            return;
        }
        let opened = open::that_detached(path);
        if let Err(error) = opened {
            warn!("the desktop could not open {}: {error}", path.display());
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(show_log);
}

fn copy(text: On<CopyText>, mut desktop: Desktop, mut notices: ResMut<Notices>) {
    let is_copied = desktop.copy(text.0.clone());
    notices.post(if is_copied { Notice::Copied } else { Notice::NoClipboard });
}

fn show_log(_: On<ShowLog>, mut desktop: Desktop, mut notices: ResMut<Notices>, disk: Res<Disk>) {
    let path = log::path(disk.store.dir(), log::GAME);
    desktop.open(&path);
    // The notice names the file, to be attached to a report or found by hand.
    notices.post(Notice::LogIsAt(path));
}
