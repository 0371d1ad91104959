//! Notices, at the top of any screen.

use std::path::Path;

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::shell::{Clock, Dismiss, Notice, Notices, Stage, Tuning};
use crate::app::widgets::{El, Look, Panel, Type, Ui, control};
use crate::app::words::{Words, say};
use crate::store::Trouble;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
    tuning: Res<Tuning>,
) {
    notices.expire(&mut clock, tuning.animation.player.notice.0);
    let boxes = notices.iter().enumerate().map(|(place, notice)| {
        let (headline, detail) = words(&ui, notice);
        let (icon, colour) = match notice {
            Notice::ConfigWritten(_) | Notice::Copied => ("check", palette::US),
            _ => ("warning", palette::THEM),
        };
        let text = El::column(0.0).grow().with([El::prose(headline, Type::Body)]);
        control(Look::Plain, Dismiss(place)).pad(14.0, 8.0).with([
            El::icon(icon, 26.0).ink(colour),
            text.with(detail.map(|detail| El::prose(detail, Type::Small).muted().unmirrored())),
            El::icon("close", 22.0),
        ])
    });
    let top = Vec2::new(ui.canvas.size.x / 2.0, 30.0);
    let room = Rect::from_corners(top - Vec2::X * 330.0, top + Vec2::new(330.0, 600.0));
    let shown = El::column(6.0).at(room).with(boxes);
    ui.show(Panel::Notices, [shown]);
}

/// What happened, and the file and cause as the system or the parser gave them.
fn words(words: &Words, notice: &Notice) -> (String, Option<String>) {
    const LONGEST: usize = 400;
    let at = |path: &Path, cause: &str| Some(format!("{}: {cause}", path.display()));
    let (key, detail) = match notice {
        Notice::Config(error) => ("notice-config", Some(error.to_string())),
        Notice::Store(Trouble::SetAside { aside, cause, .. }) => {
            ("notice-damaged", at(aside, cause))
        }
        Notice::Store(Trouble::Newer { path }) => {
            ("notice-newer", Some(path.display().to_string()))
        }
        Notice::Store(Trouble::CannotRead { path, cause }) => ("notice-read", at(path, cause)),
        Notice::Store(Trouble::CannotWrite { path, cause }) => ("notice-write", at(path, cause)),
        Notice::Store(Trouble::Mended { aside, cause, .. }) => ("notice-mended", at(aside, cause)),
        Notice::Store(Trouble::InUse { .. }) => ("notice-in-use", None),
        Notice::Copied => ("notice-copied", None),
        Notice::NoClipboard => ("notice-no-clipboard", None),
        Notice::NoRecord(cause) => ("notice-no-record", Some(cause.clone())),
        Notice::NothingToResume => ("notice-nothing-saved", None),
        Notice::ConfigWritten(dir) => ("notice-config-written", Some(dir.display().to_string())),
    };
    (
        say!(words, key),
        detail.map(|detail| words.letters.drawable(&detail).chars().take(LONGEST).collect()),
    )
}
