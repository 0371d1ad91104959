//! A thing that has a sound answers a click.

use bevy::prelude::*;

use super::things::Living;
use crate::app::art::{Life, ThingSound, scene_origin};
use crate::app::fx::{PlaySound, Sound};
use crate::app::input::ScenePress;
use crate::app::shell::{Canvas, Clock, Preferences, Tuning};
use crate::app::table::Flight;
use crate::store::Toggle;

pub fn answer_click(
    press: On<ScenePress>,
    mut commands: Commands,
    mut things: Query<&mut Living>,
    cards: Query<(&Flight, &InheritedVisibility)>,
    canvas: Res<Canvas>,
) {
    let ScenePress(at) = *press;
    if cards.iter().any(|(card, visibility)| visibility.get() && card.pose.contains(at)) {
        return;
    }
    let point = at - scene_origin(canvas.size);
    let there = things.iter_mut().filter(|one| one.thing.sound.is_some() && one.covers(point));
    let Some(mut frontmost) = there.max_by(|one, other| one.depth.total_cmp(&other.depth)) else {
        return;
    };
    frontmost.answering_for = Some(0.0);
    if let Some(sound) = frontmost.thing.sound {
        commands.trigger(PlaySound(sound_of(sound)));
    }
}

fn sound_of(sound: ThingSound) -> Sound {
    match sound {
        ThingSound::Chime => Sound::Chime,
        ThingSound::Drum => Sound::Drum,
        ThingSound::Clink => Sound::Clink,
        ThingSound::Purr => Sound::Purr,
        ThingSound::Chirp => Sound::Chirp,
        ThingSound::Radio => Sound::Radio,
    }
}

/// An answer runs by the player's time, so it ends even if the café dozes meanwhile.
pub fn time_answers(
    mut things: Query<&mut Living>,
    mut clock: ResMut<Clock>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
) {
    let config = &tuning.animation.room;
    for mut one in &mut things {
        let Some(so_far) = one.answering_for else { continue };
        let so_far = so_far + clock.delta;
        let length = match one.thing.life {
            Life::Wake => config.awake.0,
            _ if preferences.is_on(Toggle::ReducedMotion) => 0.0,
            _ => config.answer.0,
        };
        one.answering_for = (so_far < length).then_some(so_far);
        clock.keep_awake();
    }
}
