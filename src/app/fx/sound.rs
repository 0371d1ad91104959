//! Which sound goes with which event.

use std::collections::HashMap;
use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::speaker::{Cue, Speaker};
use super::synth::Sound;
use crate::app::input::Activated;
use crate::app::play::{Rejected, Rules};
use crate::app::shell::{Clock, Preferences, Set, Stage, TableKind, Tuning};
use crate::app::table::events::{
    CallMade, CallRevealed, CardDealt, CardLanded, CardsCollected, CardsCounted, CardsTaken,
    ChallengeMade, ContestDecided, DarbaMade, DealerCaptured, MatchWon, MissaMade, RunGathered,
    Scored, ShuffleBegan, TieChanged, TurnBegan,
};
use crate::rules::{Call, DarbaLevel, DealerVerdict};
use crate::store::{Change, Toggle};

/// A sound repeated within so many seconds, as at high speed, would only add up to clipping.
const LEAST_GAP: f64 = 0.045;
/// Leaves room for several sounds at once.
const HEADROOM: f32 = 0.7;
/// The speeds at which a card's sound is played, since no two cards fall quite alike.
const CARD_SPEEDS: Range<f32> = 0.95..1.05;

/// Plays a sound that goes with none of the table's events.
#[derive(Event, Clone, Copy, Debug)]
pub struct PlaySound(pub Sound);

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .init_resource::<LastPlayed>()
        .add_systems(Update, follow_packs.in_set(Stage::Act))
        .add_observer(play_on::<Activated>(Sound::Click))
        .add_observer(play_on::<Rejected>(Sound::Refused))
        .add_observer(play_on::<ShuffleBegan>(Sound::Shuffle))
        .add_observer(play_on::<CardDealt>(Sound::Deal))
        .add_observer(play_on::<CardLanded>(Sound::Lay))
        .add_observer(play_on::<CallRevealed>(Sound::Lay))
        .add_observer(play_on::<ContestDecided>(Sound::Darba))
        .add_observer(play_on::<RunGathered>(Sound::Gather))
        .add_observer(play_on::<CardsTaken>(Sound::Capture))
        .add_observer(play_on::<CardsCollected>(Sound::Capture))
        .add_observer(play_on::<MissaMade>(Sound::Missa))
        .add_observer(play_on::<CardsCounted>(Sound::Tick))
        .add_observer(play_on::<Scored>(Sound::Point))
        .add_observer(on_request)
        .add_observer(on_darba)
        .add_observer(on_call)
        .add_observer(on_challenge)
        .add_observer(on_tie)
        .add_observer(on_dealer_capture)
        .add_observer(on_win)
        .add_observer(on_turn)
        .add_observer(stop_when_muted);
}

/// When each sound was last played.
#[derive(Resource, Default, Deref, DerefMut)]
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
        let is_too_soon = self.last_played.get(&sound).is_some_and(|then| now - then < LEAST_GAP);
        let is_silenced = self.preferences.is_on(Toggle::Muted) || self.preferences.volume == 0;
        if is_too_soon || is_silenced {
            return;
        }
        self.last_played.insert(sound, now);

        let is_a_card = matches!(sound, Sound::Deal | Sound::Lay | Sound::Gather);
        let speed = if is_a_card { rand::random_range(CARD_SPEEDS) } else { 1.0 };
        let volume = loudness(self.preferences.volume);
        self.speaker.send(Cue::Play { sound, volume, speed });
    }
}

/// An observer for an event that always has the same sound.
fn play_on<E: Event>(sound: Sound) -> impl Fn(On<E>, Sounds) {
    move |_, mut sounds| sounds.play(sound)
}

fn on_request(request: On<PlaySound>, mut sounds: Sounds) {
    sounds.play(request.0);
    if request.0 == Sound::Radio {
        sounds.speaker.send(Cue::NextTrack);
    }
}

fn follow_packs(speaker: Res<Speaker>, tuning: Res<Tuning>, preferences: Res<Preferences>) {
    if tuning.is_changed() {
        speaker
            .send(Cue::Replace(tuning.packs.iter().flat_map(|pack| pack.sounds.clone()).collect()));
    }
    if tuning.is_changed() || preferences.is_changed() {
        let is_heard = !preferences.is_on(Toggle::Muted) && preferences.music_volume > 0;
        let tracks = tuning.packs.iter().filter(|_| is_heard).flat_map(|pack| pack.music.clone());
        speaker.send(Cue::Music {
            tracks: tracks.collect(),
            volume: loudness(preferences.music_volume),
        });
    }
}

fn loudness(percent: u16) -> f32 {
    HEADROOM * (f32::from(percent) / 100.0).powi(2)
}

fn on_darba(darba: On<DarbaMade>, mut sounds: Sounds) {
    let DarbaMade(darba) = *darba;
    sounds.play(match darba.level {
        DarbaLevel::One => Sound::Darba,
        DarbaLevel::Five => Sound::DarbaFive,
        DarbaLevel::Ten => Sound::DarbaTen,
    });
}

fn on_call(made: On<CallMade>, mut sounds: Sounds) {
    sounds.play(match made.call {
        Call::Ronda => Sound::Ronda,
        Call::Tringla => Sound::Tringla,
    });
}

fn on_challenge(challenge: On<ChallengeMade>, mut sounds: Sounds) {
    sounds.play(if challenge.is_right() { Sound::Caught } else { Sound::Refused });
}

fn on_tie(tie: On<TieChanged>, mut sounds: Sounds) {
    if let TieChanged(Some(_)) = *tie {
        sounds.play(Sound::Caught);
    }
}

fn on_dealer_capture(capture: On<DealerCaptured>, mut sounds: Sounds) {
    sounds.play(match capture.verdict {
        DealerVerdict::King => Sound::Tringla,
        _ => Sound::DarbaFive,
    });
}

fn on_win(won: On<MatchWon>, mut sounds: Sounds) {
    sounds.play(if won.is_ours { Sound::Win } else { Sound::Loss });
}

fn on_turn(turn: On<TurnBegan>, mut sounds: Sounds, rules: Res<Rules>, kind: Res<TableKind>) {
    if kind.is_match() && kind.is_playing() && turn.seat == rules.seat() {
        sounds.play(Sound::YourTurn);
    }
}

fn stop_when_muted(set: On<Set>, speaker: Res<Speaker>) {
    if set.0 == Change::Toggle(Toggle::Muted, true) {
        speaker.send(Cue::StopAll);
    }
}
