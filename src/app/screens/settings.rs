//! Settings, which apply at once and are kept.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::menu::languages;
use super::standing::Standing;
use crate::app::art::Themes;
use crate::app::shell::{Dialog, Dialogs, Nav, Set, Stage, Tuning, WriteConfig};
use crate::app::widgets::{Choice, El, Intent, Look, Sheet, Ui, button, choices, main_button};
use crate::app::widgets::{setting, stepper, steps, toggle};
use crate::app::words::say;
use crate::cafe::Tour;
use crate::store::{Change, Settings, Talk, Toggle};

const TOGGLES: [[(Toggle, &str); 2]; 5] = [
    [(Toggle::FullScreen, "setting-full-screen"), (Toggle::CapturePreview, "setting-preview")],
    [(Toggle::Muted, "setting-muted"), (Toggle::AnnounceForMe, "setting-announce")],
    [
        (Toggle::ReducedMotion, "setting-reduced-motion"),
        (Toggle::PlayLastCard, "setting-last-card"),
    ],
    [(Toggle::LargeText, "setting-large-text"), (Toggle::RankCounter, "setting-counter")],
    [(Toggle::Log, "setting-log"), (Toggle::Trail, "setting-trail")],
];
/// The lengths of the challenge window that are on offer, in seconds, beside the one in force.
const WINDOWS: [u8; 7] = [1, 2, 3, 5, 8, 15, 30];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (dialogs, themes, tuning, standing): (Res<Dialogs>, Res<Themes>, Res<Tuning>, Res<Standing>),
) {
    if dialogs.top() != Some(Dialog::Settings) {
        return;
    }
    let preferences = &ui.preferences;
    let percent = |value: u16| say!(ui, "percent", value = value);
    let is_of_a_cafe = |id: &str| Tour::built_in().cafes.iter().any(|cafe| cafe.id == id);
    let is_earned = |id: &str| {
        id == preferences.theme
            || !is_of_a_cafe(id)
            || standing.won(Tour::built_in()).any(|cafe| cafe.id == id)
    };
    let backs = standing
        .won(Tour::built_in())
        .map(|cafe| (ui.name("theme", &cafe.id), Some(cafe.id.clone())));
    let backs =
        [(say!(ui, "back-of-the-table"), None)].into_iter().chain(backs).map(|(name, back)| {
            Choice::new(name, back == preferences.card_back, Set(Change::CardBack(back)))
        });
    let backs = standing
        .won(Tour::built_in())
        .next()
        .map(|_| setting(say!(ui, "setting-back"), stepper(&ui, backs)));
    let talks =
        [(Talk::Off, "talk-off"), (Talk::Little, "talk-little"), (Talk::Lively, "talk-lively")];
    let talks = talks.map(|(talk, key)| {
        Choice::new(say!(ui, key), talk == preferences.talk, Set(Change::Talk(talk)))
    });
    let cloths = themes.iter().filter(|theme| is_earned(&theme.id)).map(|theme| {
        let is_chosen = theme.id == themes.get(&preferences.theme).id;
        Choice::new(ui.name("theme", &theme.id), is_chosen, Set(Change::Theme(theme.id.clone())))
    });
    let nearest = Settings::SPEEDS.into_iter().min_by_key(|s| s.abs_diff(preferences.speed));
    let speeds = Settings::SPEEDS.map(|speed| {
        Choice::new(percent(speed), Some(speed) == nearest, Set(Change::Speed(speed)))
    });
    let usual = tuning.animation.player.challenge_window.0.round() as u8;
    let window = preferences.challenge_window.unwrap_or(usual);
    let windows: BTreeSet<_> = WINDOWS.into_iter().chain([window]).collect();
    let windows = windows.into_iter().map(|seconds| {
        let label = say!(ui, "seconds", count = seconds);
        Choice::new(label, seconds == window, Set(Change::ChallengeWindow(seconds)))
    });
    let volume = preferences.volume;
    let turn = |to: u16| Intent::when(to != volume, Set(Change::Volume(to)));
    let (quieter, louder) = (turn(volume.saturating_sub(10)), turn((volume + 10).min(100)));
    let rows = El::column(2.0)
        .pad(10.0, 0.0)
        .with([
            setting(say!(ui, "setting-language"), languages(&ui)),
            setting(say!(ui, "setting-theme"), choices(&ui, cloths)),
        ])
        .with(backs)
        .with([
            setting(say!(ui, "setting-talk"), choices(&ui, talks)),
            setting(say!(ui, "setting-speed"), stepper(&ui, speeds)),
            setting(say!(ui, "setting-window"), stepper(&ui, windows)),
            setting(say!(ui, "setting-volume"), steps(&ui, &percent(volume), quieter, louder)),
        ]);
    let toggles = El::column(0.0).with(TOGGLES.map(|pair| {
        El::row(12.0).with(pair.map(|(which, key)| {
            toggle(say!(ui, key), preferences.is_on(which), preferences.flip(which)).grow()
        }))
    }));
    let buttons = [
        button(Look::Plain, say!(ui, "setting-config"), WriteConfig),
        El::spacer(),
        main_button(say!(ui, "done"), Nav::Close),
    ];
    Sheet::new(say!(ui, "settings"), 820.0, [rows, toggles]).footer(buttons).show(&mut ui);
}
