//! Settings in their groups, which apply at once and are kept.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::shared_controls::language_choices;
use crate::app::art::{Picture, Themes, palette};
use crate::app::shell::{ConfigAction, Dialog, Nav, Set, Stage, Tuning, in_dialog};
use crate::app::widgets::{
    Choice, El, Intent, Look, Sheet, TextStyle, Ui, button, choices, control, main_button, setting,
    stepper, steps, toggle,
};
use crate::app::words::{Words, say};
use crate::store::{Change, Settings, Talk, Toggle};

/// The lengths of the challenge window that are on offer, in seconds, beside the one in force.
const CHALLENGE_WINDOWS: [u8; 7] = [1, 2, 3, 5, 8, 15, 30];
/// In percent.
const VOLUME_STEP: u16 = 10;
const FULL_VOLUME: u16 = 100;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Settings)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, themes: Res<Themes>, tuning: Res<Tuning>) {
    let switch = |which: Toggle, key| {
        toggle(say!(ui, key), ui.preferences.is_on(which), ui.preferences.flip(which))
    };
    let screen = [
        switch(Toggle::LargeText, "setting-large-text"),
        switch(Toggle::FullScreen, "setting-full-screen"),
        switch(Toggle::ReducedMotion, "setting-reduced-motion"),
        tables_button(&ui, &themes),
    ];
    let mut sound = vec![volume_row(&ui, "setting-volume", ui.preferences.volume, Change::Volume)];
    if tuning.packs.iter().any(|pack| !pack.music.is_empty()) {
        sound.push(volume_row(
            &ui,
            "setting-music",
            ui.preferences.music_volume,
            Change::MusicVolume,
        ));
    }
    sound.extend([talk_row(&ui), switch(Toggle::Muted, "setting-muted")]);
    let pace = [
        speed_row(&ui),
        challenge_window_row(&ui, &tuning),
        switch(Toggle::NoCountdown, "setting-no-countdown"),
    ];
    let help = [
        switch(Toggle::CapturePreview, "setting-preview"),
        switch(Toggle::AnnounceForMe, "setting-announce"),
        switch(Toggle::PlayLastCard, "setting-last-card"),
        switch(Toggle::RankCounter, "setting-counter"),
        switch(Toggle::Log, "setting-log"),
        switch(Toggle::Trail, "setting-trail"),
    ];
    let columns = [
        [
            group(&ui, "eye", "settings-screen", screen),
            group(&ui, "sound", "settings-sound", sound),
        ],
        [group(&ui, "play", "settings-pace", pace), group(&ui, "hint", "settings-help", help)],
    ];
    let columns = columns.map(|groups| El::column(8.0).grow().with(groups));
    let body = [
        El::row(0.0).centred().grouped(say!(ui, "setting-language")).with([language_choices(&ui)]),
        El::row(28.0).align(AlignItems::FlexStart).with(columns),
    ];
    let buttons = [
        button(Look::Plain, say!(ui, "workshop"), Nav::Open(Dialog::Workshop)),
        button(Look::Plain, say!(ui, "setting-config"), ConfigAction::Open),
        El::spacer(),
        main_button(say!(ui, "done"), Nav::Close),
    ];
    Sheet::new(say!(ui, "settings"), 1000.0, body).footer(buttons).show(&mut ui);
}

fn group(words: &Words, icon: &'static str, key: &str, rows: impl IntoIterator<Item = El>) -> El {
    let name = say!(words, key);
    let line = El::spacer().height(1.5).filled(palette::EDGE, 1.0);
    let heading = El::row(8.0).min_height(32.0).ink(palette::BRASS).with([
        El::icon(icon, 22.0),
        El::label(&name, TextStyle::Strong),
        line,
    ]);
    El::column(0.0).grouped(name).with([heading]).with(rows)
}

/// It shows the table and the back that are in use, and leads to the others.
fn tables_button(ui: &Ui, themes: &Themes) -> El {
    control(Look::Plain, Nav::Open(Dialog::Tables)).pad(8.0, 5.0).with([
        El::picture(themes.postcard(&ui.preferences.theme), 88.0),
        El::picture(Picture::Back, 35.0),
        El::prose(say!(ui, "tables"), TextStyle::Body).grow(),
        El::icon(if ui.is_right_to_left() { "left" } else { "right" }, 22.0),
    ])
}

fn talk_row(ui: &Ui) -> El {
    let choice = |talk: Talk, key| {
        Choice::new(say!(ui, key), talk == ui.preferences.talk, Set(Change::Talk(talk)))
    };
    let amounts = [
        choice(Talk::Off, "talk-off"),
        choice(Talk::Little, "talk-little"),
        choice(Talk::Lively, "talk-lively"),
    ];
    setting(say!(ui, "setting-talk"), choices(ui, amounts))
}

fn speed_row(ui: &Ui) -> El {
    let distance = |speed: &u16| speed.abs_diff(ui.preferences.speed);
    let nearest = Settings::SPEEDS.into_iter().min_by_key(distance);
    let speeds = Settings::SPEEDS.map(|speed| {
        let label = say!(ui, "percent", value = speed);
        Choice::new(label, Some(speed) == nearest, Set(Change::Speed(speed)))
    });
    setting(say!(ui, "setting-speed"), stepper(ui, speeds))
}

fn challenge_window_row(ui: &Ui, tuning: &Tuning) -> El {
    let usual = tuning.animation.player.challenge_window.0.round() as u8;
    let chosen = ui.preferences.challenge_window.unwrap_or(usual);
    let offered: BTreeSet<_> = CHALLENGE_WINDOWS.into_iter().chain([usual, chosen]).collect();
    let lengths = offered.into_iter().map(|seconds| {
        let label = say!(ui, "seconds", count = seconds);
        Choice::new(label, seconds == chosen, Set(Change::ChallengeWindow(seconds)))
    });
    setting(say!(ui, "setting-window"), stepper(ui, lengths))
}

fn volume_row(ui: &Ui, key: &str, volume: u16, change: fn(u16) -> Change) -> El {
    let turn_to = |new: u16| Intent::when(new != volume, Set(change(new)));
    let quieter = turn_to(volume.saturating_sub(VOLUME_STEP));
    let louder = turn_to((volume + VOLUME_STEP).min(FULL_VOLUME));
    let label = say!(ui, "percent", value = volume);
    setting(say!(ui, key), steps(ui, &label, quieter, louder))
}
