//! Settings, which apply at once and are kept.

use bevy::prelude::*;

use super::menu::languages;
use crate::app::shell::{Dialog, Dialogs, Intent, Preferences, Stage};
use crate::app::theme::widgets::{Choice, button, choices, dialog, footer, main_button};
use crate::app::theme::widgets::{setting, stepper, steps, toggle};
use crate::app::theme::{El, Look, Panel, Themes, Ui, say};
use crate::store::{Change, Settings, Toggle};

const TOGGLES: [[(Toggle, &str); 2]; 4] = [
    [(Toggle::FullScreen, "setting-full-screen"), (Toggle::CapturePreview, "setting-preview")],
    [(Toggle::Muted, "setting-muted"), (Toggle::AnnounceForMe, "setting-announce")],
    [(Toggle::ReducedMotion, "setting-reduced-motion"), (Toggle::RankCounter, "setting-counter")],
    [(Toggle::LargeText, "setting-large-text"), (Toggle::Log, "setting-log")],
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (dialogs, preferences, themes): (Res<Dialogs>, Res<Preferences>, Res<Themes>),
) {
    if dialogs.top() != Some(Dialog::Settings) {
        return;
    }
    let percent = |value: u16| say!(ui, "percent", value = value);
    let cloths = themes.iter().map(|theme| Choice {
        label: ui.name("theme", &theme.id),
        chosen: theme.id == themes.get(&preferences.theme).id,
        intent: Intent::Set(Change::Theme(theme.id.clone())),
    });
    let nearest = Settings::SPEEDS.into_iter().min_by_key(|s| s.abs_diff(preferences.speed));
    let speeds = Settings::SPEEDS.map(|speed| Choice {
        label: percent(speed),
        chosen: Some(speed) == nearest,
        intent: Intent::Set(Change::Speed(speed)),
    });
    let volume = preferences.volume;
    let turn = |to: u16| (to != volume).then_some(Intent::Set(Change::Volume(to)));
    let (quieter, louder) = (turn(volume.saturating_sub(10)), turn((volume + 10).min(100)));
    let rows = El::column(4.0).pad(10.0, 0.0).with([
        setting(say!(ui, "setting-language"), languages(&ui)),
        setting(say!(ui, "setting-theme"), choices(&ui, cloths)),
        setting(say!(ui, "setting-speed"), stepper(&ui, speeds)),
        setting(say!(ui, "setting-volume"), steps(&ui, &percent(volume), quieter, louder)),
    ]);
    let toggles = El::column(2.0).with(TOGGLES.map(|pair| {
        El::row(12.0).with(pair.map(|(which, key)| {
            toggle(say!(ui, key), preferences.is_on(which), preferences.flip(which)).grow()
        }))
    }));
    let buttons = footer([
        button(Look::Plain, say!(ui, "setting-config"), Intent::WriteConfig),
        El::spacer(),
        main_button(say!(ui, "done"), Intent::Close),
    ]);
    let shown = dialog(say!(ui, "settings"), 820.0, Intent::Close, [rows, toggles, buttons]);
    ui.show(Panel::Dialog, [shown]);
}
