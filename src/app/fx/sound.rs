//! Which sound goes with what, and playing it.

use std::collections::{HashMap, VecDeque};

use bevy::audio::Volume;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::synth::Sound;
use crate::app::play::{Performed, Refusal};
use crate::app::shell::{Clock, Flags, Preferences, Screen, Stage};
use crate::app::table::{PLAYER, Step};
use crate::app::theme::Activated;
use crate::rules::{Call, DarbaLevel};
use crate::store::Toggle;

/// The most sounds at once. It also bounds the entities where no device ever finishes one.
const VOICES: usize = 8;
/// Sounds closer together than this, as at high speed, would only add up to clipping.
const LEAST_GAP: f64 = 0.045;
/// Leaves room for several sounds at once.
const HEADROOM: f32 = 0.7;

#[derive(Resource, Default)]
struct Band {
    rehearsal: Option<Task<[Vec<u8>; Sound::ALL.len()]>>,
    sounds: HashMap<Sound, Handle<AudioSource>>,
    playing: VecDeque<(Entity, Sound, f64)>,
}

#[derive(SystemParam)]
struct Speaker<'w, 's> {
    commands: Commands<'w, 's>,
    band: ResMut<'w, Band>,
    clock: Res<'w, Clock>,
    preferences: Res<'w, Preferences>,
}

impl Speaker<'_, '_> {
    fn play(&mut self, sound: Sound) {
        let (band, now) = (&mut *self.band, self.clock.now);
        let echoes = band.playing.iter().any(|&(_, s, when)| s == sound && now - when < LEAST_GAP);
        let is_silent = self.preferences.is_on(Toggle::Muted) || self.preferences.volume == 0;
        let Some(source) = band.sounds.get(&sound).filter(|_| !echoes && !is_silent) else {
            return;
        };
        // No two cards fall quite alike.
        let varies = matches!(sound, Sound::Deal | Sound::Lay | Sound::Gather);
        let speed = if varies { rand::random_range(0.95..1.05) } else { 1.0 };
        let volume =
            Volume::Linear(HEADROOM * (f32::from(self.preferences.volume) / 100.0).powi(2));
        let settings = PlaybackSettings::DESPAWN.with_volume(volume).with_speed(speed);
        let voice = self.commands.spawn((AudioPlayer(source.clone()), settings)).id();
        band.playing.push_back((voice, sound, now));
        self.stop_all_but(VOICES);
    }

    fn stop_all_but(&mut self, newest: usize) {
        let extra = self.band.playing.len().saturating_sub(newest);
        for (voice, ..) in self.band.playing.drain(..extra) {
            if let Ok(mut voice) = self.commands.get_entity(voice) {
                voice.try_despawn();
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Band>()
        .add_systems(OnExit(Screen::Loading), rehearse)
        .add_systems(Update, (take_sounds, fall_silent).in_set(Stage::Prepare))
        .add_observer(accompany)
        .add_observer(|_: On<Activated>, mut speaker: Speaker| speaker.play(Sound::Click))
        .add_observer(|_: On<Refusal>, mut speaker: Speaker| speaker.play(Sound::Refused));
}

fn rehearse(mut band: ResMut<Band>) {
    band.rehearsal = Some(AsyncComputeTaskPool::get().spawn(async { Sound::ALL.map(Sound::wav) }));
}

fn take_sounds(mut band: ResMut<Band>, mut sources: ResMut<Assets<AudioSource>>) {
    if let Some(files) = band.rehearsal.as_mut().and_then(check_ready) {
        let handles = files.map(|wav| sources.add(AudioSource { bytes: wav.into() }));
        (band.sounds, band.rehearsal) = (Sound::ALL.into_iter().zip(handles).collect(), None);
    }
}

fn fall_silent(mut speaker: Speaker) {
    if speaker.preferences.is_on(Toggle::Muted) {
        speaker.stop_all_but(0);
    }
}

fn accompany(
    step: On<Performed>,
    mut speaker: Speaker,
    (screen, flags): (Res<State<Screen>>, Res<Flags>),
) {
    let player_is_called = *screen == Screen::Match && !flags.autoplay;
    speaker.play(match step.0 {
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
        Step::Won(team) if team == PLAYER.team() => Sound::Win,
        Step::Won(_) => Sound::Loss,
        Step::Rest(ref board) if player_is_called && board.turn() == Some(PLAYER) => {
            Sound::YourTurn
        }
        _ => return,
    });
}
