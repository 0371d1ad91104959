//! Cards ease from where they are to the pose of their place, and turn over on the way.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::layout::Layout;
use super::marks::{Mark, Marks};
use super::place::{CARD_WIDTHS, Place, Pose};
use super::zones::{Arrival, CardFace, Motion};
use crate::app::shell::{Clock, Preferences, Tuning};
use crate::config::{AnimationConfig, Easing, Move};
use crate::rules::Card;
use crate::store::Toggle;

/// How far along its way a move is after so many seconds. Some curves pass 1 and come back.
pub fn ease(how: &Move, seconds: f32) -> f32 {
    if seconds >= how.seconds.0 {
        return 1.0;
    }
    let curve = match how.easing {
        Easing::Linear => EaseFunction::Linear,
        Easing::SineInOut => EaseFunction::SineInOut,
        Easing::QuadraticIn => EaseFunction::QuadraticIn,
        Easing::QuadraticOut => EaseFunction::QuadraticOut,
        Easing::CubicIn => EaseFunction::CubicIn,
        Easing::CubicOut => EaseFunction::CubicOut,
        Easing::CubicInOut => EaseFunction::CubicInOut,
        Easing::QuinticOut => EaseFunction::QuinticOut,
        Easing::BackOut => EaseFunction::BackOut,
        Easing::ElasticOut => EaseFunction::ElasticOut,
        Easing::BounceOut => EaseFunction::BounceOut,
    };
    curve.sample_clamped(seconds / how.seconds.0)
}

#[derive(Component, Default)]
pub struct Flight {
    from: Pose,
    /// `None` is a small shift.
    motion: Option<Motion>,
    seconds: f32,
    pub is_moving: bool,
    pub pose: Pose,
    /// The face that is drawn, which lags behind the card's by half a flip.
    pub drawn: Option<Card>,
    /// From 0 when flat to 1 when edge on.
    pub(super) edge_on: f32,
}

impl Flight {
    /// Only a card that is on its way to a pile by itself needs to be seen getting there.
    pub(super) fn is_flying_alone(&self) -> bool {
        self.is_moving && self.from.width > CARD_WIDTHS[0] && self.drawn.is_some()
    }

    fn take_off(&mut self, motion: Option<Motion>) {
        (self.from, self.seconds, self.motion) = (self.pose, 0.0, motion);
    }

    /// Sets off for a place that has shifted. A card in the air simply bends towards it.
    fn shift(&mut self) {
        if !(self.is_moving && self.motion.is_some()) {
            self.take_off(None);
        }
    }

    fn advance(&mut self, to: Pose, seconds: f32, config: &AnimationConfig, calm: bool) {
        let moves = &config.moves;
        let how = match self.motion {
            Some(Motion::Deal) => &moves.deal,
            Some(Motion::Play) => &moves.play,
            Some(Motion::Slap) => &moves.slap,
            Some(Motion::Gather) => &moves.gather,
            Some(Motion::Collect) => &moves.collect,
            None => &moves.shift,
        };
        self.seconds += seconds;
        self.is_moving = self.seconds < how.seconds.0;
        if !self.is_moving {
            (self.pose, self.seconds) = (to, f32::INFINITY);
            return;
        }
        let (from, done) = (self.from, ease(how, self.seconds));
        let swell = if calm { 0.0 } else { (PI * done.clamp(0.0, 1.0)).sin() };
        let way = to.at - from.at;
        let upwards = way.perp() * -way.x.signum();
        self.pose = Pose {
            at: from.at.lerp(to.at, done) + upwards * how.arc.0 * swell,
            // The higher its arc, the nearer it comes to the eye.
            width: from.width.lerp(to.width, done).max(1.0) * (1.0 + how.arc.0 * swell),
            angle: from.angle.lerp(to.angle, done)
                + how.spin.0.to_radians() * swell * way.x.signum(),
            depth: to.depth + if self.motion.is_some() { 20.0 } else { 0.0 },
        };
    }

    fn turn(&mut self, face: Option<Card>, share_of_flip: f32) {
        let turned = 2.0 * share_of_flip;
        if self.drawn == face {
            self.edge_on = (self.edge_on - turned).max(0.0);
        } else if self.edge_on + turned < 1.0 {
            self.edge_on += turned;
        } else {
            (self.drawn, self.edge_on) = (face, (2.0 - self.edge_on - turned).max(0.0));
        }
    }
}

type Goal<'a> = (Ref<'a, Arrival>, Ref<'a, Place>, Ref<'a, Mark>);

pub fn fly(
    mut cards: Query<(&CardFace, Goal, &mut Flight)>,
    mut clock: ResMut<Clock>,
    (marks, layout): (Res<Marks>, Res<Layout>),
    (tuning, preferences): (Res<Tuning>, Res<Preferences>),
) {
    let (config, calm) = (&tuning.animation, preferences.is_on(Toggle::ReducedMotion));
    for (&CardFace(face), (arrival, place, mark), mut flight) in &mut cards {
        let mut to = place.pose(&layout, config.cards.fan.0);
        to.at.y -= mark.lift() * config.cards.lift.0 * to.width / CARD_WIDTHS[2];
        to.angle += mark.tilt();

        let is_counted = place.is_changed() && matches!(*place, Place::Counted { .. });
        if flight.is_added() {
            flight.seconds = f32::INFINITY;
        } else if arrival.is_changed() || is_counted {
            flight.take_off(arrival.0);
        } else if place.is_changed() || mark.is_changed() {
            flight.shift();
        }
        if let Some(at) = marks.dragged_to.filter(|_| face.is_some() && face == marks.pointed) {
            // Let go, it shifts home from here.
            flight.pose = Pose { at, angle: 0.0, depth: 40.0, ..to };
            flight.take_off(None);
        } else {
            flight.advance(to, clock.table_delta(), config, calm);
        }
        let flip = config.cards.flip.0;
        flight.turn(face, if calm || flip == 0.0 { 1.0 } else { clock.table_delta() / flip });
        if flight.is_moving || flight.edge_on > 0.0 || flight.drawn != face {
            clock.keep_awake();
        }
    }
}
