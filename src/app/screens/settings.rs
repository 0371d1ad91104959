//! Settings, which apply at once and are kept.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::shared_controls::language_choices;
use super::standing::CurrentStanding;
use crate::app::art::Themes;
use crate::app::shell::{CurrentTour, Dialog, Nav, Set, Stage, Tuning, WriteConfig, in_dialog};
use crate::app::widgets::{
    Choice, El, Intent, Look, Sheet, Ui, button, choices, main_button, setting, stepper, steps,
    toggle,
};
use crate::app::words::say;
use crate::cafe::Tour;
use crate::store::{Change, Settings, Talk, Toggle};

/// The lengths of the challenge window that are on offer, in seconds, beside the one in force.
const CHALLENGE_WINDOWS: [u8; 7] = [1, 2, 3, 5, 8, 15, 30];
/// In percent.
const VOLUME_STEP: u16 = 10;
const FULL_VOLUME: u16 = 100;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Settings)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    themes: Res<Themes>,
    tuning: Res<Tuning>,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
) {
    let language_row = setting(say!(ui, "setting-language"), language_choices(&ui));
    let rows = El::column(2.0)
        .pad(10.0, 0.0)
        .with([language_row, theme_row(&ui, &themes, &standing, &tour)])
        .with(card_back_row(&ui, &standing, &tour))
        .with([talk_row(&ui), speed_row(&ui), challenge_window_row(&ui, &tuning), volume_row(&ui)]);
    let body = [rows, toggles(&ui)];
    let buttons = [
        button(Look::Plain, say!(ui, "setting-config"), WriteConfig),
        El::spacer(),
        main_button(say!(ui, "done"), Nav::Close),
    ];
    Sheet::new(say!(ui, "settings"), 820.0, body).footer(buttons).show(&mut ui);
}

/// A café's theme is offered once that café is won.
fn theme_row(ui: &Ui, themes: &Themes, standing: &CurrentStanding, tour: &Tour) -> El {
    let is_offered = |id: &str| {
        let is_of_a_cafe = tour.cafes.iter().any(|cafe| cafe.id == id);
        let is_won = standing.won(tour).any(|cafe| cafe.id == id);
        !is_of_a_cafe || is_won || id == ui.preferences.theme
    };
    let chosen = themes.get(&ui.preferences.theme);
    let offered = themes.iter().filter(|theme| is_offered(&theme.id)).map(|theme| {
        let set = Set(Change::Theme(theme.id.clone()));
        Choice::new(ui.name("theme", &theme.id), theme.id == chosen.id, set)
    });
    setting(say!(ui, "setting-theme"), choices(ui, offered))
}

/// There is no such row until a café's back has been won.
fn card_back_row(ui: &Ui, standing: &CurrentStanding, tour: &Tour) -> Option<El> {
    let choice = |name, back: Option<String>| {
        let is_chosen = back == ui.preferences.card_back;
        Choice::new(name, is_chosen, Set(Change::CardBack(back)))
    };
    let mut backs = vec![choice(say!(ui, "back-of-the-table"), None)];
    for cafe in standing.won(tour) {
        backs.push(choice(ui.name("theme", &cafe.id), Some(cafe.id.clone())));
    }
    (backs.len() > 1).then(|| setting(say!(ui, "setting-back"), stepper(ui, backs)))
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
    let offered: BTreeSet<_> = CHALLENGE_WINDOWS.into_iter().chain([chosen]).collect();
    let lengths = offered.into_iter().map(|seconds| {
        let label = say!(ui, "seconds", count = seconds);
        Choice::new(label, seconds == chosen, Set(Change::ChallengeWindow(seconds)))
    });
    setting(say!(ui, "setting-window"), stepper(ui, lengths))
}

fn volume_row(ui: &Ui) -> El {
    let volume = ui.preferences.volume;
    let turn_to = |new: u16| Intent::when(new != volume, Set(Change::Volume(new)));
    let quieter = turn_to(volume.saturating_sub(VOLUME_STEP));
    let louder = turn_to((volume + VOLUME_STEP).min(FULL_VOLUME));
    let label = say!(ui, "percent", value = volume);
    setting(say!(ui, "setting-volume"), steps(ui, &label, quieter, louder))
}

fn toggles(ui: &Ui) -> El {
    let switch = |which: Toggle, key| {
        toggle(say!(ui, key), ui.preferences.is_on(which), ui.preferences.flip(which)).grow()
    };
    let pairs = [
        [
            switch(Toggle::FullScreen, "setting-full-screen"),
            switch(Toggle::CapturePreview, "setting-preview"),
        ],
        [switch(Toggle::Muted, "setting-muted"), switch(Toggle::AnnounceForMe, "setting-announce")],
        [
            switch(Toggle::ReducedMotion, "setting-reduced-motion"),
            switch(Toggle::PlayLastCard, "setting-last-card"),
        ],
        [
            switch(Toggle::LargeText, "setting-large-text"),
            switch(Toggle::RankCounter, "setting-counter"),
        ],
        [switch(Toggle::Log, "setting-log"), switch(Toggle::Trail, "setting-trail")],
    ];
    El::column(0.0).with(pairs.map(|pair| El::row(12.0).with(pair)))
}
