//! Cards ease from where they are to the pose of their place, and turn over on the way.

use std::f32::consts::PI;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::grips::Grips;
use super::layout::Layout;
use super::marks::{Mark, Marks};
use super::place::Place;
use super::pose::{HAND_CARD, Pose};
use super::zones::{Arrival, CardFace, Motion};
use crate::app::shell::{Clock, Preferences, Tuning};
use crate::app::widgets::SMALL_CARD;
use crate::config::{AnimationConfig, Easing, Move};
use crate::rules::Card;
use crate::store::Toggle;

/// What is added to a card's depth while it flies to another zone, so that it passes over the rest.
const FLYING_DEPTH: f32 = 20.0;
const DRAGGED_DEPTH: f32 = 40.0;

/// How far along its way a move is after so many seconds. Some curves pass 1 and come back.
pub fn ease(how: &Move, seconds: f32) -> f32 {
    if seconds >= how.seconds.0 {
        return 1.0;
    }
    curve(how.easing).sample_clamped(seconds / how.seconds.0)
}

pub fn curve(easing: Easing) -> EaseFunction {
    match easing {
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
    }
}

/// How a card is drawn now, on its way to its place or at rest there.
#[derive(Component)]
pub struct Flight {
    from: Pose,
    /// `None` is a small shift within a zone.
    motion: Option<Motion>,
    /// A point towards which its way bends.
    by_way_of: Option<Vec2>,
    /// Seconds since it set off. At rest they are infinite, so no change of config restarts it.
    elapsed: f32,
    pub is_moving: bool,
    pub pose: Pose,
    /// The face that is drawn, which lags behind the card's by half a flip.
    pub drawn: Option<Card>,
    /// From 0 when flat to 1 when edge on.
    pub(super) edge_on: f32,
}

impl Default for Flight {
    fn default() -> Self {
        Self {
            from: Pose::default(),
            motion: None,
            by_way_of: None,
            elapsed: f32::INFINITY,
            is_moving: false,
            pose: Pose::default(),
            drawn: None,
            edge_on: 0.0,
        }
    }
}

impl Flight {
    /// Whether it is on its way from the row or a hand, with its face still showing.
    pub(super) fn is_flying_face_up(&self) -> bool {
        self.is_moving && self.from.width > SMALL_CARD && self.drawn.is_some()
    }

    fn take_off(&mut self, motion: Option<Motion>) {
        self.from = self.pose;
        self.elapsed = 0.0;
        self.motion = motion;
        self.by_way_of = None;
    }

    /// Sets off for a place that has shifted. A card in the air simply bends towards it.
    fn shift(&mut self) {
        let is_in_the_air = self.is_moving && self.motion.is_some();
        if !is_in_the_air {
            self.take_off(None);
        }
    }

    /// Holds it under the pointer. Let go, it shifts home from there.
    fn drag(&mut self, at: Vec2, width: f32) {
        self.pose = Pose { at, width, angle: 0.0, depth: DRAGGED_DEPTH };
        self.take_off(None);
    }

    fn advance(&mut self, to: Pose, seconds: f32, config: &AnimationConfig, reduces_motion: bool) {
        let how = move_of(self.motion, config);
        self.elapsed += seconds;
        self.is_moving = self.elapsed < how.seconds.0;
        if self.is_moving {
            self.pose = self.pose_on_the_way(to, how, reduces_motion);
        } else {
            self.pose = to;
            self.elapsed = f32::INFINITY;
        }
    }

    fn pose_on_the_way(&self, to: Pose, how: &Move, reduces_motion: bool) -> Pose {
        let from = self.from;
        let progress = ease(how, self.elapsed);
        // From 0 at both ends of the arc to 1 at its top.
        let height = if reduces_motion { 0.0 } else { (PI * progress.clamp(0.0, 1.0)).sin() };
        let way = to.at - from.at;
        let upwards = way.perp() * -way.x.signum();
        // The higher its arc, the nearer it comes to the eye.
        let nearness = 1.0 + how.arc.0 * height;
        let spin = how.spin.0.to_radians() * height * way.x.signum();
        let bend = self.by_way_of.unwrap_or(from.at.midpoint(to.at));
        let on_curve = from.at.lerp(bend, progress).lerp(bend.lerp(to.at, progress), progress);
        Pose {
            at: on_curve + upwards * how.arc.0 * height,
            width: from.width.lerp(to.width, progress).max(1.0) * nearness,
            angle: from.angle.lerp(to.angle, progress) + spin,
            depth: if self.motion.is_some() { to.depth + FLYING_DEPTH } else { to.depth },
        }
    }

    /// Turns it over towards this face: up onto its edge, where the face changes, and down again.
    fn flip(&mut self, face: Option<Card>, share_of_flip: f32) {
        let turned = 2.0 * share_of_flip;
        if self.drawn == face {
            self.edge_on = (self.edge_on - turned).max(0.0);
        } else if self.edge_on + turned < 1.0 {
            self.edge_on += turned;
        } else {
            self.drawn = face;
            self.edge_on = (2.0 - self.edge_on - turned).max(0.0);
        }
    }
}

fn move_of(motion: Option<Motion>, config: &AnimationConfig) -> &Move {
    let moves = &config.moves;
    match motion {
        Some(Motion::Deal) => &moves.deal,
        Some(Motion::Play) => &moves.play,
        Some(Motion::Slap) => &moves.slap,
        Some(Motion::Gather) => &moves.gather,
        Some(Motion::Collect | Motion::Rake(_)) => &moves.collect,
        None => &moves.shift,
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct FlyingCard {
    face: &'static CardFace,
    arrival: Ref<'static, Arrival>,
    place: Ref<'static, Place>,
    mark: Ref<'static, Mark>,
    flight: &'static mut Flight,
}

pub fn fly(
    mut cards: Query<FlyingCard>,
    mut clock: ResMut<Clock>,
    marks: Res<Marks>,
    layout: Res<Layout>,
    grips: Res<Grips>,
    tuning: Res<Tuning>,
    preferences: Res<Preferences>,
) {
    let config = &tuning.animation;
    let reduces_motion = preferences.is_on(Toggle::ReducedMotion);
    let seconds = clock.table_delta();
    let flips_at_once = reduces_motion || config.cards.flip.0 == 0.0;
    let share_of_flip = if flips_at_once { 1.0 } else { seconds / config.cards.flip.0 };

    for mut card in &mut cards {
        card.set_off_if_moved(&layout);
        let CardFace(face) = *card.face;
        let at_rest = marked_pose(*card.place, *card.mark, &layout, config);
        let goal = grips.carry(*card.place, at_rest, &layout);
        let is_pointed_at = face.is_some() && face == marks.pointed;
        let flight = &mut card.flight;
        match marks.dragged_to {
            Some(at) if is_pointed_at => flight.drag(at, goal.width),
            _ => flight.advance(goal, seconds, config, reduces_motion),
        }
        flight.flip(face, share_of_flip);

        let is_flipping = flight.edge_on > 0.0 || flight.drawn != face;
        if flight.is_moving || is_flipping {
            clock.keep_awake();
        }
    }
}

impl FlyingCardItem<'_, '_> {
    fn set_off_if_moved(&mut self, layout: &Layout) {
        // At launch every card is simply in its place.
        if self.flight.is_added() {
            return;
        }
        // A card that is counted flies out of its pile, though it stays in that zone.
        let is_counted = self.place.is_changed() && matches!(*self.place, Place::Counted { .. });
        if self.arrival.is_changed() || is_counted {
            self.flight.take_off(self.arrival.0);
            if let Some(Motion::Rake(seat)) = self.arrival.0
                && !is_counted
            {
                self.flight.by_way_of = Some(layout.in_front_of(seat));
            }
        } else if self.place.is_changed() || self.mark.is_changed() {
            self.flight.shift();
        }
    }
}

/// The pose of a place, lifted and tilted as the mark says.
fn marked_pose(place: Place, mark: Mark, layout: &Layout, config: &AnimationConfig) -> Pose {
    let mut pose = place.pose(layout, config.cards.fan.0);
    pose.at.y -= mark.lift() * config.cards.lift.0 * pose.width / HAND_CARD;
    pose.angle += mark.tilt();
    pose
}
