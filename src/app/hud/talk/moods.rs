//! The face that each seat makes.

use bevy::prelude::*;

use crate::app::art::Mood;
use crate::app::hud::faces::Faces;
use crate::app::hud::{Moment, Reacted};
use crate::app::play::TableSet;
use crate::app::shell::{Clock, Stage, Tuning};
use crate::app::table::Scene;
use crate::rules::{BySeat, Seat};

/// The moods that the latest moments have left.
#[derive(Resource, Default)]
struct Feelings(BySeat<Option<Feeling>>);

#[derive(Clone, Copy)]
struct Feeling {
    mood: Mood,
    until: f64,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Feelings>()
        .add_systems(Update, set_moods.in_set(Stage::Animate))
        .add_observer(feel)
        .add_observer(reset);
}

fn mood_of(moment: Moment) -> Option<Mood> {
    let mood = match moment {
        Moment::Deal | Moment::Wait | Moment::Agree => return None,
        Moment::Answered | Moment::Caught | Moment::Close | Moment::King { is_ours: false } => {
            Mood::Startled
        }
        Moment::Hit | Moment::Robbed | Moment::Console | Moment::Loss => Mood::Sorry,
        _ => Mood::Glad,
    };
    Some(mood)
}

fn feel(
    reacted: On<Reacted>,
    mut feelings: ResMut<Feelings>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
) {
    if let Some(mood) = mood_of(reacted.moment) {
        let until = clock.now + f64::from(tuning.animation.player.talk.0);
        feelings.0[reacted.seat] = Some(Feeling { mood, until });
    }
}

fn reset(_: On<TableSet>, mut feelings: ResMut<Feelings>) {
    *feelings = Feelings::default();
}

fn set_moods(
    mut faces: ResMut<Faces>,
    mut clock: ResMut<Clock>,
    feelings: Res<Feelings>,
    scene: Res<Scene>,
) {
    for seat in Seat::ALL {
        faces.moods[seat] = match feelings.0[seat] {
            Some(Feeling { mood, until }) if clock.now < until => {
                clock.wake_at(until);
                mood
            }
            _ if scene.turn == Some(seat) => Mood::Thinking,
            _ => Mood::Calm,
        };
    }
}
