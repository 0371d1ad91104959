//! Cards ease from where they are to the pose of their place, and turn over on the way.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::cards::{Face, FollowScene, Halo, TokenId};
use super::place::{CARD_WIDTHS, Pose};
use super::scene::Motion;
use super::{Layout, Marks, Place, Scene};
use crate::app::shell::{Canvas, Clock, Preferences, Stage, Tuning};
use crate::app::theme::{Art, Picture, palette};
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
    /// The place, its arrival there, and whether it is lifted. A change starts a new flight.
    goal: Option<(Place, u32, bool)>,
    from: Pose,
    /// `None` is a small shift.
    motion: Option<Motion>,
    seconds: f32,
    pub is_moving: bool,
    pub pose: Pose,
    /// The face that is drawn, which lags behind the card's by half a flip.
    pub drawn: Option<Card>,
    /// From 0 when flat to 1 when edge on.
    tilt: f32,
}

impl Flight {
    fn aim(&mut self, goal: (Place, u32, bool), motion: Motion) {
        let Some(old) = self.goal.replace(goal) else {
            self.seconds = f32::INFINITY;
            return;
        };
        let is_new_move = old.1 != goal.1 || matches!(goal.0, Place::Counted { .. }) && old != goal;
        // A card in the air simply bends towards a place that has shifted.
        if is_new_move || old != goal && !(self.is_moving && self.motion.is_some()) {
            (self.from, self.seconds) = (self.pose, 0.0);
            self.motion = is_new_move.then_some(motion);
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
            self.tilt = (self.tilt - turned).max(0.0);
        } else if self.tilt + turned < 1.0 {
            self.tilt += turned;
        } else {
            (self.drawn, self.tilt) = (face, (2.0 - self.tilt - turned).max(0.0));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fly, draw).chain().after(FollowScene).in_set(Stage::Animate));
}

fn fly(
    mut cards: Query<(&TokenId, &Face, &mut Flight)>,
    mut clock: ResMut<Clock>,
    (scene, marks, layout): (Res<Scene>, Res<Marks>, Res<Layout>),
    (tuning, preferences): (Res<Tuning>, Res<Preferences>),
) {
    let (config, calm) = (&tuning.animation, preferences.is_on(Toggle::ReducedMotion));
    for (&TokenId(token), &Face(face), mut flight) in &mut cards {
        let place = scene.place(token);
        let mut to = place.pose(&layout, config.cards.fan.0);
        let is = |mark: Option<Card>| face.is_some() && face == mark;
        let is_taken = face.is_some_and(|card| marks.takes.contains(card));
        let is_lifted = is(marks.pointed) || is(marks.advised) || is_taken;
        if is_lifted {
            to.at.y -=
                config.cards.lift.0 * to.width / CARD_WIDTHS[2] / (1.0 + f32::from(is_taken));
        }
        flight.aim((place, scene.tokens[token].arrival, is_lifted), scene.tokens[token].motion);
        if let Some(at) = marks.dragged_to.filter(|_| is(marks.pointed)) {
            // Let go, it shifts home from here.
            let held = Pose { at, angle: 0.0, depth: 40.0, ..to };
            (flight.from, flight.pose, flight.seconds, flight.motion) = (held, held, 0.0, None);
        } else {
            flight.advance(to, clock.show, config, calm);
        }
        let flip = config.cards.flip.0;
        flight.turn(face, if calm || flip == 0.0 { 1.0 } else { clock.show / flip });
        if flight.is_moving || flight.tilt > 0.0 || flight.drawn != face {
            clock.keep_awake();
        }
    }
}

fn draw(
    mut cards: Query<(&Flight, &mut Sprite, &mut Transform, &mut Visibility, &Children)>,
    mut halos: Query<(&Halo, &mut Sprite, &mut Visibility), Without<Flight>>,
    mut art: ResMut<Art>,
    (canvas, marks): (Res<Canvas>, Res<Marks>),
) {
    let seen = |visible| if visible { Visibility::Inherited } else { Visibility::Hidden };
    for (flight, mut sprite, mut transform, mut visibility, children) in &mut cards {
        let Pose { at, width, angle, depth } = flight.pose;
        let is_buried = flight.goal.is_some_and(|(place, ..)| place.is_buried());
        // Only a card that is on its way to a pile by itself needs to be seen getting there.
        let in_sight =
            flight.is_moving && flight.from.width > CARD_WIDTHS[0] && flight.drawn.is_some();
        visibility.set_if_neq(seen(!is_buried || in_sight));

        let painted = CARD_WIDTHS.into_iter().find(|&painted| painted >= width * 0.95);
        let painted = painted.unwrap_or(CARD_WIDTHS[2]);
        let picture = flight.drawn.map_or(Picture::Back, Picture::Face);
        let Some(image) = art.get(picture, painted) else { continue };
        // A card at rest covers whole pixels, or it would be blurred.
        let size = canvas.pixels(picture.size(width)).as_vec2() / canvas.density;
        let corner = ((at - size / 2.0) * canvas.density).round() / canvas.density;
        *sprite = Sprite { image, custom_size: Some(size), ..default() };
        *transform = Transform {
            translation: canvas.world(corner + size / 2.0, depth),
            rotation: Quat::from_rotation_z(-angle),
            scale: Vec3::new((flight.tilt * PI / 2.0).cos().max(0.01), 1.0, 1.0),
        };

        let colour = flight.drawn.and_then(|card| match card {
            _ if marks.advised == Some(card) => Some(palette::US),
            _ if marks.pointed == Some(card) || marks.takes.contains(card) => {
                Some(palette::SAFFRON)
            }
            _ => None,
        });
        let Ok((_, mut halo, mut visibility)) = halos.get_mut(children[0]) else { continue };
        let light = colour.zip(art.get(Picture::Halo, painted));
        visibility.set_if_neq(seen(light.is_some()));
        if let Some((color, image)) = light {
            *halo = Sprite { image, color, custom_size: Some(size), ..default() };
        }
    }
}
