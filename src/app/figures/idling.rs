//! What a figure does by itself: it blinks, sips its tea, looks at its cards and grows restless.

use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::acting::{Acting, Cue, Priority, Surroundings};
use super::chair::Chair;
use crate::app::shell::{Ambience, Tuning};
use crate::app::table::Side;
use crate::config::Gesture;

/// A figure that is kept waiting fidgets so many times as often.
const RESTLESSNESS: f32 = 2.5;

/// All its times are the café's own.
#[derive(Component)]
pub struct Idling {
    /// Seeded by the chair alone, so that it tells nothing of the cards.
    rng: ChaCha8Rng,
    /// How far it is to the next blink and the next fidget, in their usual intervals.
    until_blink: f32,
    until_fidget: f32,
    /// The seconds for which its eyes stay shut.
    eyes_shut_for: f32,
    turn: Option<Side>,
    turn_lasted: f32,
}

impl Idling {
    pub fn new(chair: Chair) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(*chair as u64);
        let until_blink = rng.random_range(0.2..1.0);
        let until_fidget = rng.random_range(0.2..1.0);
        Self { rng, until_blink, until_fidget, eyes_shut_for: 0.0, turn: None, turn_lasted: 0.0 }
    }

    pub fn is_blinking(&self) -> bool {
        self.eyes_shut_for > 0.0
    }

    fn next_interval(&mut self) -> f32 {
        self.rng.random_range(0.5..1.5)
    }
}

pub fn blink(mut figures: Query<&mut Idling>, ambience: Res<Ambience>, tuning: Res<Tuning>) {
    let config = &tuning.animation.people;
    for mut idling in &mut figures {
        if !ambience.is_awake() {
            idling.eyes_shut_for = 0.0;
            continue;
        }
        idling.eyes_shut_for -= ambience.delta;
        idling.until_blink -= ambience.delta / config.blink_every.0.max(f32::EPSILON);
        if idling.until_blink <= 0.0 {
            idling.until_blink = idling.next_interval();
            idling.eyes_shut_for = config.blink.0;
        }
    }
}

pub fn fidget(
    mut figures: Query<(&Chair, &mut Idling, &mut Acting)>,
    surroundings: Surroundings,
    ambience: Res<Ambience>,
    tuning: Res<Tuning>,
) {
    let config = &tuning.animation.people;
    let turn = surroundings.turn();
    for (&chair, mut idling, mut acting) in &mut figures {
        if idling.turn != turn {
            idling.turn = turn;
            idling.turn_lasted = 0.0;
        }
        idling.turn_lasted += ambience.delta;
        let is_own_turn = turn == Some(*chair);
        let is_restless = turn.is_some() && idling.turn_lasted > config.restless_after.0;
        let hurry = if is_restless || is_own_turn { RESTLESSNESS } else { 1.0 };
        idling.until_fidget -= hurry * ambience.delta / config.fidget_every.0.max(f32::EPSILON);

        // While cards are flying, a sip would soon be cut short.
        let is_quiet = turn.is_none() || turn == Some(Side::Bottom) || idling.turn_lasted > 2.0;
        if idling.until_fidget > 0.0 || !is_quiet || acting.current().is_some() {
            continue;
        }
        idling.until_fidget = idling.next_interval();
        let choices: &[Gesture] = if is_own_turn {
            &[Gesture::Think]
        } else if is_restless {
            &[Gesture::Drum, Gesture::Drum, Gesture::Think, Gesture::Sip]
        } else if surroundings.holds_cards(*chair) {
            &[Gesture::Sip, Gesture::Sip, Gesture::Peek]
        } else {
            &[Gesture::Sip]
        };
        let gesture = choices[idling.rng.random_range(0..choices.len())];
        acting.cue(Cue { gesture, priority: Priority::Fidget, aim: None });
    }
}
