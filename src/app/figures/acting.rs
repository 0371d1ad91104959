//! A figure goes through one gesture at a time, pose by pose, and then settles.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::chair::Chair;
use super::posture::Posture;
use crate::app::shell::{Ambience, Clock, Preferences, Screen, Tuning};
use crate::app::table::{Cards, Layout, Scene, Side, Zone, curve};
use crate::config::{Gesture, Mood, People};
use crate::store::Toggle;

/// A gesture cuts short one of no higher priority, and otherwise waits for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// What a figure does by itself. It asks for no frames, and moves in the café's own time.
    Fidget,
    /// Going back to rest, or to its cards in its turn.
    Settle,
    Reaction,
    /// What must keep time with the cards.
    Cards,
}

/// What an arm reaches or points towards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Zone(Zone),
    Face(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub gesture: Gesture,
    pub priority: Priority,
    pub aim: Option<Aim>,
}

#[derive(Component, Default)]
pub struct Acting {
    pub posture: Posture,
    playing: Option<Playing>,
    waiting: Option<Cue>,
    /// The gesture in whose last pose it stays, or to which it is on its way.
    settled_in: Option<Gesture>,
    /// A reaction's face outlasts its gesture.
    lingering: Option<Lingering>,
}

struct Playing {
    cue: Cue,
    /// Which of the gesture's keyframes it is on its way to, or holding.
    key: usize,
    elapsed: f32,
    from: Posture,
    /// Where its aim was last seen, in the figure's units. Cards may be carried off meanwhile.
    target: Option<Vec2>,
}

#[derive(Clone, Copy)]
struct Lingering {
    mood: Mood,
    until: f64,
}

impl Acting {
    pub fn cue(&mut self, cue: Cue) {
        let outranks = |other: Cue| cue.priority >= other.priority;
        if self.current().is_none_or(outranks) {
            self.start(cue);
        } else if cue.priority == Priority::Reaction {
            self.waiting = Some(cue);
        }
    }

    /// Wears a face until this time, whenever no gesture has another.
    pub fn linger(&mut self, mood: Mood, until: f64) {
        self.lingering = Some(Lingering { mood, until });
    }

    pub fn current(&self) -> Option<Cue> {
        self.playing.as_ref().map(|playing| playing.cue)
    }

    pub fn mood(&self, config: &People) -> Mood {
        let face_of = |gesture| config.gestures.get(gesture).face;
        match (self.current(), self.lingering) {
            (Some(cue), _) if cue.priority > Priority::Settle => face_of(cue.gesture),
            (_, Some(lingering)) => lingering.mood,
            (Some(cue), None) => face_of(cue.gesture),
            (None, None) => face_of(self.settled_in.unwrap_or(Gesture::Rest)),
        }
    }

    fn start(&mut self, cue: Cue) {
        self.playing =
            Some(Playing { cue, key: 0, elapsed: 0.0, from: self.posture, target: None });
    }

    /// Goes on by so many seconds. After its gesture it takes up the next, or settles in `base`.
    pub fn advance(&mut self, seconds: f32, base: Gesture, chair: Chair, config: &People) {
        let is_free = self.current().is_none_or(|cue| cue.priority <= Priority::Settle);
        if is_free && self.settled_in.is_some_and(|settled| settled != base) {
            self.start(Cue { gesture: base, priority: Priority::Settle, aim: None });
        }
        self.settled_in = Some(base);

        let Some(playing) = &mut self.playing else {
            self.posture = last_pose(base, chair, config);
            return;
        };
        let is_over = playing.advance(seconds, &mut self.posture, chair, config);
        if !is_over {
            return;
        }
        let ended = playing.cue;
        self.playing = None;
        if let Some(waiting) = self.waiting.take() {
            self.start(waiting);
        } else if ended.gesture != base {
            let priority = ended.priority.min(Priority::Settle);
            self.start(Cue { gesture: base, priority, aim: None });
        }
    }

    /// Drops whatever it is doing, and is at once in the last pose of `base`.
    fn keep_still(&mut self, base: Gesture, chair: Chair, config: &People) {
        self.playing = None;
        self.waiting = None;
        self.settled_in = Some(base);
        self.posture = last_pose(base, chair, config);
    }
}

impl Playing {
    /// Moves the posture on by so many seconds, and says whether the gesture is over.
    fn advance(
        &mut self,
        seconds: f32,
        posture: &mut Posture,
        chair: Chair,
        config: &People,
    ) -> bool {
        self.elapsed += seconds;
        while let Some(key) = config.gestures.get(self.cue.gesture).keys.get(self.key) {
            if let Some(stance) = chair.poses(config).get(&key.pose) {
                let goal = Posture::of(stance, chair, self.target);
                if self.elapsed < key.seconds.0 {
                    let progress = curve(key.easing).sample_clamped(self.elapsed / key.seconds.0);
                    *posture = self.from.towards(goal, progress);
                    return false;
                }
                *posture = goal;
                if self.elapsed < key.seconds.0 + key.hold.0 {
                    return false;
                }
                self.elapsed -= key.seconds.0 + key.hold.0;
                self.from = goal;
            }
            self.key += 1;
        }
        true
    }
}

/// The last pose of a gesture that this seat has, or else its first pose of all.
fn last_pose(gesture: Gesture, chair: Chair, config: &People) -> Posture {
    let poses = chair.poses(config);
    let mut keys = config.gestures.get(gesture).keys.iter().rev();
    let own = keys.find_map(|key| poses.get(&key.pose));
    let first = poses.iter().next().map(|(_, stance)| stance);
    own.or(first).map(|stance| Posture::of(stance, chair, None)).unwrap_or_default()
}

/// What a figure can see of the table.
#[derive(SystemParam)]
pub struct Surroundings<'w, 's> {
    pub layout: Res<'w, Layout>,
    scene: Res<'w, Scene>,
    cards: Cards<'w, 's>,
    screen: Res<'w, State<Screen>>,
}

impl Surroundings<'_, '_> {
    /// The side whose turn it is.
    pub fn turn(&self) -> Option<Side> {
        let seat = self.scene.turn.filter(|_| *self.screen == Screen::Table)?;
        Some(self.layout.side(seat))
    }

    pub fn holds_cards(&self, side: Side) -> bool {
        let has_cards = |seat| !self.cards.in_zone(Zone::Hand(seat)).is_empty();
        *self.screen == Screen::Table && self.layout.seat(side).is_some_and(has_cards)
    }

    /// Where an aim is on the canvas. An empty zone is nowhere.
    pub fn locate(&self, aim: Aim) -> Option<Vec2> {
        match aim {
            Aim::Face(side) => Some(self.layout.face(side).center()),
            Aim::Zone(zone) => Some(self.cards.places(zone).last()?.pose(&self.layout, 0.0).at),
        }
    }
}

pub fn act(
    mut figures: Query<(&Chair, &mut Acting)>,
    mut clock: ResMut<Clock>,
    surroundings: Surroundings,
    ambience: Res<Ambience>,
    tuning: Res<Tuning>,
    preferences: Res<Preferences>,
) {
    let config = &tuning.animation.people;
    for (&chair, mut acting) in &mut figures {
        acting.lingering = acting.lingering.filter(|lingering| clock.now < lingering.until);
        if let Some(lingering) = acting.lingering {
            clock.wake_at(lingering.until);
        }

        if preferences.is_on(Toggle::ReducedMotion) {
            acting.keep_still(Gesture::Rest, chair, config);
            continue;
        }
        let is_to_play = surroundings.turn() == Some(*chair);
        let base = if is_to_play { Gesture::Choose } else { Gesture::Rest };
        let is_fidgeting = acting.current().is_some_and(|cue| cue.priority == Priority::Fidget);
        if is_fidgeting && !ambience.is_awake() {
            // Nobody dozes with a glass at their lips.
            acting.keep_still(base, chair, config);
            clock.keep_awake();
            continue;
        }

        if let Some(playing) = &mut acting.playing
            && let Some(point) = playing.cue.aim.and_then(|aim| surroundings.locate(aim))
        {
            playing.target = Some(chair.in_figure(point, &surroundings.layout));
        }
        let seconds = if is_fidgeting { ambience.delta } else { clock.table_delta() };
        acting.advance(seconds, base, chair, config);
        if acting.current().is_some_and(|cue| cue.priority > Priority::Fidget) {
            clock.keep_awake();
        }
    }
}
