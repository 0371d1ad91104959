//! Notices, at the top of any screen.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::shell::{Clock, Dismiss, Notice, Notices, Stage, Tuning};
use crate::app::widgets::{El, Look, Panel, TextStyle, Ui, control};
use crate::app::words::{Words, say};
use crate::store::Trouble;

/// The room in which notices stand one above another, and its distance from the window's top.
const ROOM: Vec2 = Vec2::new(660.0, 600.0);
const MARGIN: f32 = 30.0;
/// The most characters of a detail that are shown.
const LONGEST_DETAIL: usize = 400;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (expire, describe).chain().in_set(Stage::Describe));
}

fn expire(mut notices: ResMut<Notices>, mut clock: ResMut<Clock>, tuning: Res<Tuning>) {
    notices.expire(&mut clock, tuning.animation.player.notice.0);
}

fn describe(mut ui: Ui, notices: Res<Notices>) {
    let boxes = notices.iter().enumerate().map(|(index, notice)| notice_box(&ui, notice, index));
    let corner = Vec2::new((ui.canvas.size.x - ROOM.x) / 2.0, MARGIN);
    let column = El::column(6.0).at(Rect::from_corners(corner, corner + ROOM)).with(boxes);
    ui.show(Panel::Notices, [column]);
}

fn notice_box(words: &Words, notice: &Notice, index: usize) -> El {
    let icon = match notice {
        Notice::ConfigWritten(_)
        | Notice::LogIsAt(_)
        | Notice::Copied
        | Notice::InvitationRenewed
        | Notice::CountdownDropped => El::icon("check", 26.0).ink(palette::US),
        _ => El::icon("warning", 26.0).ink(palette::THEM),
    };
    let headline = El::prose(say!(words, headline_key(notice)), TextStyle::Body);
    let detail = detail(notice).map(|detail| {
        let shown: String = words.letters.drawable(&detail).chars().take(LONGEST_DETAIL).collect();
        El::prose(shown, TextStyle::Small).muted().unmirrored()
    });
    let text = El::column(0.0).grow().with([headline]).with(detail);
    control(Look::Plain, Dismiss(index)).pad(14.0, 8.0).with([icon, text, El::icon("close", 22.0)])
}

fn headline_key(notice: &Notice) -> &'static str {
    match notice {
        Notice::Config(_) => "notice-config",
        Notice::Asset(_) => "notice-asset",
        Notice::LogIsAt(_) => "notice-log",
        Notice::Store(Trouble::SetAside { .. }) => "notice-damaged",
        Notice::Store(Trouble::Newer { .. }) => "notice-newer",
        Notice::Store(Trouble::CannotRead { .. }) => "notice-read",
        Notice::Store(Trouble::CannotWrite { .. }) => "notice-write",
        Notice::Store(Trouble::Mended { .. }) => "notice-mended",
        Notice::Store(Trouble::InUse { .. }) => "notice-in-use",
        Notice::Copied => "notice-copied",
        Notice::MatchAbandoned => "notice-abandoned",
        Notice::InvitationRenewed => "notice-renewed",
        Notice::NoClipboard => "notice-no-clipboard",
        Notice::CountdownDropped => "notice-no-countdown",
        Notice::NoRecord(_) => "notice-no-record",
        Notice::NothingToResume => "notice-nothing-saved",
        Notice::ConfigWritten(_) => "notice-config-written",
    }
}

/// The file and the cause, as the system or the parser gave them.
fn detail(notice: &Notice) -> Option<String> {
    match notice {
        Notice::Config(error) | Notice::Asset(error) => Some(error.to_string()),
        Notice::Store(
            Trouble::SetAside { aside: path, cause, .. }
            | Trouble::Mended { aside: path, cause, .. }
            | Trouble::CannotRead { path, cause }
            | Trouble::CannotWrite { path, cause },
        ) => Some(format!("{}: {cause}", path.display())),
        Notice::Store(Trouble::Newer { path })
        | Notice::ConfigWritten(path)
        | Notice::LogIsAt(path) => Some(path.display().to_string()),
        Notice::NoRecord(cause) => Some(cause.clone()),
        Notice::Store(Trouble::InUse { .. })
        | Notice::Copied
        | Notice::NoClipboard
        | Notice::MatchAbandoned
        | Notice::InvitationRenewed
        | Notice::CountdownDropped
        | Notice::NothingToResume => None,
    }
}
