//! Which sound goes with what, and playing it.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::speaker::{Cue, Speaker};
use super::synth::Sound;
use crate::app::input::Activated;
use crate::app::play::{Performed, Refusal, Rules};
use crate::app::shell::{Clock, Preferences, Screen, Set};
use crate::app::table::Step;
use crate::rules::{Call, DarbaLevel, DealerVerdict};
use crate::store::{Change, Toggle};

/// Sounds closer together than this, as at high speed, would only add up to clipping.
const LEAST_GAP: f64 = 0.045;
/// Leaves room for several sounds at once.
const HEADROOM: f32 = 0.7;

#[derive(Resource, Default)]
struct LastPlayed(HashMap<Sound, f64>);

#[derive(SystemParam)]
struct Sounds<'w> {
    speaker: Res<'w, Speaker>,
    last_played: ResMut<'w, LastPlayed>,
    clock: Res<'w, Clock>,
    preferences: Res<'w, Preferences>,
}

impl Sounds<'_> {
    fn play(&mut self, sound: Sound) {
        let now = self.clock.now;
        let echoes = self.last_played.0.get(&sound).is_some_and(|then| now - then < LEAST_GAP);
        if echoes || self.preferences.is_on(Toggle::Muted) || self.preferences.volume == 0 {
            return;
        }
        self.last_played.0.insert(sound, now);
        // No two cards fall quite alike.
        let varies = matches!(sound, Sound::Deal | Sound::Lay | Sound::Gather);
        let speed = if varies { rand::random_range(0.95..1.05) } else { 1.0 };
        let volume = HEADROOM * (f32::from(self.preferences.volume) / 100.0).powi(2);
        self.speaker.0.send(Cue::Play { sound, volume, speed }).ok();
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .init_resource::<LastPlayed>()
        .add_observer(accompany)
        .add_observer(fall_silent)
        .add_observer(|_: On<Activated>, mut sounds: Sounds| sounds.play(Sound::Click))
        .add_observer(|_: On<Refusal>, mut sounds: Sounds| sounds.play(Sound::Refused));
}

fn fall_silent(set: On<Set>, speaker: Res<Speaker>) {
    if set.0 == Change::Toggle(Toggle::Muted, true) {
        speaker.0.send(Cue::Hush).ok();
    }
}

fn accompany(
    step: On<Performed>,
    mut sounds: Sounds,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
) {
    let is_called = |seat| *screen == Screen::Match && rules.is_playing() && seat == rules.seat();
    sounds.play(match step.0 {
        Step::Cut { first: true, .. } => Sound::Shuffle,
        Step::Deal { .. } => Sound::Deal,
        Step::Touch { .. } | Step::Reveal { .. } => Sound::Lay,
        Step::Gather { .. } => Sound::Gather,
        Step::Take { .. } | Step::Collect => Sound::Capture,
        Step::Shout(darba) => match darba.level {
            DarbaLevel::One => Sound::Darba,
            DarbaLevel::Five => Sound::DarbaFive,
            DarbaLevel::Ten => Sound::DarbaTen,
        },
        Step::Missa => Sound::Missa,
        Step::Call { call: Call::Ronda, .. } => Sound::Ronda,
        Step::Call { call: Call::Tringla, .. } => Sound::Tringla,
        Step::Challenge { caught, .. } if caught.is_empty() => Sound::Refused,
        Step::Challenge { .. } | Step::Tie(Some(_)) => Sound::Caught,
        Step::Count(_) => Sound::Tick,
        Step::Score(_) => Sound::Point,
        Step::Flourish(DealerVerdict::King) => Sound::Tringla,
        Step::Flourish(_) => Sound::DarbaFive,
        Step::Won(true) => Sound::Win,
        Step::Won(false) => Sound::Loss,
        Step::Turn(seat) if is_called(seat) => Sound::YourTurn,
        _ => return,
    });
}
