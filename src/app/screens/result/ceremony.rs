//! Hands out a match's stars and prizes, one after another.

use bevy::prelude::*;

use crate::app::fx::{PlaySound, Sound};
use crate::app::screens::standing::LastReward;
use crate::app::shell::{Clock, Dialog, Preferences, Stage, Tuning, in_dialog};
use crate::app::table::events::MatchEnded;
use crate::app::widgets::Arrival;
use crate::cafe::Reward;
use crate::store::Toggle;

/// The table, the card back and the two partners.
pub const PRIZES: usize = 4;

/// How many turns have passed. Each star that was earned has one, and then each prize.
#[derive(Resource, Default)]
pub struct Ceremony(f32);

impl Ceremony {
    /// How far a star has come, from 0 to 1.
    pub fn star(&self, reward: Reward, star: usize) -> f32 {
        if reward.stars[star] { self.share_of_turn(count(&reward.stars[..star])) } else { 0.0 }
    }

    /// The same for a prize.
    pub fn prize(&self, reward: Reward, prize: usize) -> f32 {
        self.share_of_turn(count(&reward.stars) + prize)
    }

    fn share_of_turn(&self, turn: usize) -> f32 {
        (self.0 - turn as f32).clamp(0.0, 1.0)
    }
}

fn count(stars: &[bool]) -> usize {
    stars.iter().filter(|&&is_earned| is_earned).count()
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Ceremony>()
        .add_systems(Update, advance.run_if(in_dialog(Dialog::Result)).in_set(Stage::Act))
        .add_observer(begin);
}

fn begin(_: On<MatchEnded>, mut ceremony: ResMut<Ceremony>) {
    *ceremony = Ceremony::default();
}

fn advance(
    mut commands: Commands,
    mut ceremony: ResMut<Ceremony>,
    mut clock: ResMut<Clock>,
    reward: Res<LastReward>,
    arrival: Res<Arrival>,
    tuning: Res<Tuning>,
    preferences: Res<Preferences>,
) {
    let Some(reward) = reward.get() else { return };
    let stars = count(&reward.stars) as f32;
    let turns = stars + if reward.wins_cafe() { PRIZES as f32 } else { 0.0 };
    if ceremony.0 >= turns {
        return;
    }
    clock.keep_awake();
    let config = &tuning.animation.screens;
    if arrival.progress(config.arrive.0) < 1.0 {
        return;
    }
    let before = ceremony.0;
    let turn_takes = if before < stars { config.star.0 } else { config.prize.0 };
    let is_skipped = arrival.is_cut_short() || preferences.is_on(Toggle::ReducedMotion);
    ceremony.0 = if is_skipped {
        turns
    } else {
        turns.min(before + clock.delta / turn_takes.max(f32::EPSILON))
    };

    let has_landed = ceremony.0.floor() > before.floor();
    if has_landed {
        commands.trigger(PlaySound(if before < stars { Sound::Chime } else { Sound::Point }));
    }
}
