//! Notices, at the top of any screen.

use bevy::prelude::*;

use super::file_error::file_error;
use crate::app::art::palette;
use crate::app::shell::{Clock, Dismiss, Notice, Notices, Stage, Tuning};
use crate::app::widgets::{El, Look, Panel, TextStyle, Ui, control, pill};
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
    let boxes =
        notices.in_sight().enumerate().map(|(index, notice)| notice_box(&ui, notice, index));
    let more = (notices.waiting() > 0).then(|| {
        El::row(0.0).centred().with([pill().with([El::label(
            say!(ui, "notice-more", count = notices.waiting()),
            TextStyle::Small,
        )])])
    });
    let corner = Vec2::new((ui.canvas.size.x - ROOM.x) / 2.0, MARGIN);
    let column =
        El::column(6.0).at(Rect::from_corners(corner, corner + ROOM)).with(boxes).with(more);
    ui.show(Panel::Notices, [column]);
}

fn notice_box(words: &Words, notice: &Notice, index: usize) -> El {
    let icon = match notice {
        Notice::ConfigWritten(_)
        | Notice::LogIsAt(_)
        | Notice::Copied
        | Notice::InvitationRenewed
        | Notice::ConfigReset(_)
        | Notice::Reloaded(_)
        | Notice::PackInstalled(_)
        | Notice::PackExported(_)
        | Notice::CountdownDropped => El::icon("check", 26.0).ink(palette::US),
        _ => El::icon("warning", 26.0).ink(palette::THEM),
    };
    let detail = detail(notice).map(|detail| {
        let shown: String = words.letters.drawable(&detail).chars().take(LONGEST_DETAIL).collect();
        El::prose(shown, TextStyle::Small).muted().unmirrored()
    });
    if let Notice::Reloaded(names) = notice {
        // It is small, since it comes at each save and must not hide what that has changed.
        let text = say!(words, "notice-reloaded", names = words.letters.drawable(names));
        return El::row(0.0)
            .centred()
            .with([pill().with([icon, El::label(text, TextStyle::Small).truncated(400.0)])]);
    }
    let headline = El::prose(say!(words, headline_key(notice)), TextStyle::Body);
    let error = notice.config_error().map(|error| file_error(words, error));
    let text = El::column(0.0).grow().with([headline]).with(detail).with(error);
    control(Look::Plain, Dismiss(index)).pad(14.0, 8.0).with([icon, text, El::icon("close", 22.0)])
}

fn headline_key(notice: &Notice) -> &'static str {
    match notice {
        Notice::Config(_) => "notice-config",
        Notice::Asset(_) => "notice-asset",
        Notice::ConfigReset(_) => "notice-reset",
        Notice::Reloaded(_) => "notice-reloaded",
        Notice::PackInstalled(_) => "notice-installed",
        Notice::PackExported(_) => "notice-exported",
        Notice::PackRefused(_) => "notice-pack-refused",
        Notice::PackNotExported(_) => "notice-not-exported",
        Notice::RegularGone(_) => "notice-regular-gone",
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
        Notice::Store(
            Trouble::SetAside { aside: path, cause, .. }
            | Trouble::Mended { aside: path, cause, .. }
            | Trouble::CannotRead { path, cause }
            | Trouble::CannotWrite { path, cause },
        ) => Some(format!("{}: {cause}", path.display())),
        Notice::Store(Trouble::Newer { path })
        | Notice::ConfigWritten(path)
        | Notice::ConfigReset(path)
        | Notice::PackExported(path)
        | Notice::LogIsAt(path) => Some(path.display().to_string()),
        Notice::NoRecord(text) | Notice::PackInstalled(text) | Notice::RegularGone(text) => {
            Some(text.clone())
        }
        Notice::Store(Trouble::InUse { .. })
        | Notice::Config(_)
        | Notice::Asset(_)
        | Notice::PackRefused(_)
        | Notice::PackNotExported(_)
        | Notice::Reloaded(_)
        | Notice::Copied
        | Notice::NoClipboard
        | Notice::MatchAbandoned
        | Notice::InvitationRenewed
        | Notice::CountdownDropped
        | Notice::NothingToResume => None,
    }
}
